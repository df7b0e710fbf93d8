//! The range of each value, checked as it is read so that an error has its line.

use std::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer};
use tetris_logic::{Buffering, Handling};

pub(super) const MAX_DAS: u16 = 1000;
pub(super) const MAX_ARR: u16 = 500;
pub(super) const MAX_SDF: u16 = 1000;
pub(super) const MAX_DCD: u16 = 500;
pub(super) const MAX_GUARD: u16 = 500;
pub(super) const MAX_VOLUME: u16 = 100;
pub(super) const MAX_PREVIEWS: u16 = 5;

pub(super) const BUFFERINGS: [(&str, Buffering); 3] = [
    ("Off", Buffering::Off),
    ("Tap", Buffering::Tap),
    ("Held", Buffering::Held),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct WrittenHandling {
    das: Option<UpTo<MAX_DAS>>,
    arr: Option<UpTo<MAX_ARR>>,
    sdf: Option<UpTo<MAX_SDF>>,
    dcd: Option<UpTo<MAX_DCD>>,
    guard: Option<UpTo<MAX_GUARD>>,
    #[serde(default, deserialize_with = "buffering")]
    buffering: Option<Buffering>,
}

pub(super) fn handling<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Handling, D::Error> {
    let written = WrittenHandling::deserialize(deserializer)?;
    let mut handling = Handling::default();
    handling.das = written.das.map_or(handling.das, |das| das.0);
    handling.arr = written.arr.map_or(handling.arr, |arr| arr.0);
    handling.sdf = written.sdf.map_or(handling.sdf, |sdf| sdf.0);
    handling.dcd = written.dcd.map_or(handling.dcd, |dcd| dcd.0);
    handling.guard = written.guard.map_or(handling.guard, |guard| guard.0);
    handling.buffering = written.buffering.unwrap_or(handling.buffering);
    Ok(handling)
}

fn buffering<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Buffering>, D::Error> {
    let word = String::deserialize(deserializer)?;
    let mut choices = BUFFERINGS.iter();
    match choices.find(|(name, _)| name.eq_ignore_ascii_case(word.trim())) {
        Some(&(_, buffering)) => Ok(Some(buffering)),
        None => Err(Error::custom(format!("{word:?} is not off, tap or held"))),
    }
}

pub(super) fn up_to<'de, D: Deserializer<'de>, T: TryFrom<u16>, const MAX: u16>(
    deserializer: D,
) -> Result<T, D::Error> {
    let UpTo(number) = UpTo::<MAX>::deserialize(deserializer)?;
    T::try_from(number).map_err(|_| Error::custom("out of range"))
}

/// A whole number from 0 to `MAX`.
struct UpTo<const MAX: u16>(u16);

impl<'de, const MAX: u16> Deserialize<'de> for UpTo<MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Self(0))
    }
}

impl<const MAX: u16> Visitor<'_> for UpTo<MAX> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from 0 to {MAX}")
    }

    fn visit_i128<E: Error>(self, number: i128) -> Result<Self, E> {
        let in_range = u16::try_from(number).ok().filter(|number| *number <= MAX);
        let refuse = || E::custom(format!("{number} is out of range; use 0 to {MAX}"));
        in_range.map(Self).ok_or_else(refuse)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self, E> {
        self.visit_i128(number.into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self, E> {
        self.visit_i128(number.into())
    }
}
