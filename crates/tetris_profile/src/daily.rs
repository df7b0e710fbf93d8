//! The Daily mode's seed, and the day that a game belongs to.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

/// What a game of a [daily](tetris_logic::Mode::daily) mode competes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Daily {
    /// The game of this day in UTC, even if it ended on a later one.
    Day(Date),
    /// Nothing, as the player chose its seed.
    ChosenSeed,
}

impl Daily {
    /// The seed of the day's game: the UTC date as a number, such as 20261225.
    pub fn seed(now: Timestamp) -> u64 {
        let date = now.to_zoned(TimeZone::UTC).date();
        let year = u64::from(date.year().unsigned_abs());
        year * 10_000 + date.month() as u64 * 100 + date.day() as u64
    }

    /// The day whose game has this seed.
    pub(crate) fn of_seed(seed: u64) -> Self {
        let (month, day) = ((seed / 100 % 100) as i8, (seed % 100) as i8);
        let year = i16::try_from(seed / 10_000).ok();
        let date = year.and_then(|year| Date::new(year, month, day).ok());
        date.map_or(Self::ChosenSeed, Self::Day)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_seed_changes_at_midnight_utc() {
        let seed = |time: &str| super::Daily::seed(time.parse().unwrap());
        assert_eq!(seed("2026-03-01T00:59:59+01:00"), 20260228);
        assert_eq!(seed("2026-02-28T19:00:00-05:00"), 20260301);
    }
}
