//! Durations as TETR.IO's players give them.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer};

const MAX_TENTHS: u32 = 600;

/// A duration in frames of 1/60 s, to a tenth of a frame. It reads and prints as `7` or `7.3`.
///
/// A tenth is longer than a millisecond, so each value comes back unchanged from [`Frames::ms`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frames(u16);

/// Text that is not a number of frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a number of frames from 0 to 60, such as 7.3")]
pub struct FramesError;

impl Frames {
    /// This many tenths of a frame.
    pub const fn from_tenths(tenths: u16) -> Self {
        Self(tenths)
    }

    /// The nearest tenth of a frame.
    pub const fn from_ms(ms: u16) -> Self {
        Self(((ms as u32 * 6 + 5) / 10) as u16)
    }

    /// Its tenths of a frame.
    pub const fn tenths(self) -> u16 {
        self.0
    }

    /// The nearest millisecond.
    pub fn ms(self) -> u16 {
        u16::try_from((u32::from(self.0) * 10 + 3) / 6).unwrap_or(u16::MAX)
    }
}

impl fmt::Display for Frames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 10, self.0 % 10) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, tenths) => write!(f, "{whole}.{tenths}"),
        }
    }
}

/// Takes a decimal point or a comma, and rounds to the nearest tenth.
impl FromStr for Frames {
    type Err = FramesError;

    fn from_str(text: &str) -> Result<Self, FramesError> {
        let text = text.trim();
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let digits = format!("{whole}{fraction}");
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(FramesError);
        }
        let hundredths = format!("{whole}{fraction:0<2.2}").parse::<u16>();
        let tenths = (u32::from(hundredths.map_err(|_| FramesError)?) + 5) / 10;
        (tenths <= MAX_TENTHS)
            .then_some(Self(tenths as u16))
            .ok_or(FramesError)
    }
}

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Number)
    }
}

/// Reads a number through its digits, so that no floating point arithmetic is done.
struct Number;

impl Number {
    fn read<E: de::Error>(number: impl fmt::Display) -> Result<Frames, E> {
        number.to_string().parse().map_err(E::custom)
    }
}

impl Visitor<'_> for Number {
    type Value = Frames;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number of frames")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Frames, E> {
        Self::read(number)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Frames, E> {
        Self::read(number)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Frames, E> {
        Self::read(number)
    }
}
