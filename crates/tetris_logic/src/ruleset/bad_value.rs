//! Why a value of a ruleset is refused.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// An impossible value: its dotted name, and the rest of the sentence.
#[derive(Debug, thiserror::Error)]
#[error("{key} {problem}")]
pub(super) struct BadValue {
    pub key: String,
    pub problem: String,
}

impl BadValue {
    pub fn new(key: impl Into<String>, problem: impl Into<String>) -> Self {
        let (key, problem) = (key.into(), problem.into());
        Self { key, problem }
    }
}

pub(super) fn within<T: PartialOrd + Display>(
    key: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), BadValue> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(BadValue::new(
        key,
        format!("is {value}; it must be {least} to {most}"),
    ))
}
