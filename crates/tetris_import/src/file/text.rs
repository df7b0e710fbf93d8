//! From a file's bytes to JSON, within the limits.

use encoding_rs::UTF_8;
use serde_json::Value;

use crate::{Error, limits};

pub fn parse(bytes: &[u8]) -> Result<Value, Error> {
    Error::at_most(bytes.len(), limits::BYTES as usize, "bytes")?;
    // A byte-order mark overrides UTF-8, and is dropped.
    let (text, encoding, malformed) = UTF_8.decode(bytes);
    if !text.trim_start().starts_with('{') {
        return Err(Error::NotAReplay);
    }
    if malformed {
        let cause = format!("it is not valid {} text", encoding.name());
        return Err(Error::Damaged(cause));
    }
    check_brackets(&text)?;
    serde_json::from_str(&text).map_err(|error| match error.is_eof() {
        true => Error::Damaged("it is cut short".into()),
        false => Error::Damaged(error.to_string()),
    })
}

/// Counts before parsing, which would spend the memory first.
fn check_brackets(text: &str) -> Result<(), Error> {
    let (mut depth, mut deepest, mut containers) = (0_usize, 0, 0);
    let mut in_string = false;
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'{' | b'[', false) => {
                depth += 1;
                deepest = deepest.max(depth);
                containers += 1;
            }
            (b'}' | b']', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Error::at_most(deepest, limits::NESTING, "levels of nesting")?;
    Error::at_most(containers, limits::CONTAINERS, "lists and objects")
}

/// A whole number that is not negative. JSON does not tell 3 from 3.0.
pub fn whole(value: &Value) -> Option<u32> {
    let number = value.as_f64()?;
    let exact = number as u32;
    (f64::from(exact) == number).then_some(exact)
}
