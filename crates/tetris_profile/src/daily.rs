//! The Daily mode's seed.

use jiff::Timestamp;
use jiff::tz::TimeZone;

pub(crate) const MODE: &str = "daily";

/// The UTC date as a number, such as 20261225.
pub(crate) fn seed(now: Timestamp) -> u64 {
    let date = now.to_zoned(TimeZone::UTC).date();
    let year = u64::from(date.year().unsigned_abs());
    year * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_seed_changes_at_midnight_utc() {
        let seed = |time: &str| super::seed(time.parse().unwrap());
        assert_eq!(seed("2026-03-01T00:59:59+01:00"), 20260228);
        assert_eq!(seed("2026-02-28T19:00:00-05:00"), 20260301);
    }
}
