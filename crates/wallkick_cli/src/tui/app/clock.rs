//! Real time, as the whole milliseconds that screens are given.

use std::time::{Duration, Instant};

/// A machine that stalls must not cost the player more than this much of the game.
const MAX_LATE: Duration = Duration::from_millis(100);

/// The moment that the screens have been brought up to.
pub struct Clock(Instant);

impl Clock {
    pub fn now() -> Self {
        Self(Instant::now())
    }

    pub fn after(&self, ms: u32) -> Instant {
        self.0 + Duration::from_millis(ms.into())
    }

    /// The whole milliseconds that count on the way to `now`. A fraction is kept for next time.
    pub fn advance(&mut self, now: Instant, wake: Option<Instant>) -> u32 {
        let until = wake.map_or(self.0, |wake| now.min(wake + MAX_LATE));
        let ms = until.saturating_duration_since(self.0).as_millis() as u32;
        self.0 = match until < now {
            true => self.0.max(now),
            false => self.after(ms),
        };
        ms
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_past_a_planned_wake_up_counts_as_100_ms_at_most() {
        let mut clock = Clock(Instant::now());
        let (wake, late) = (clock.after(700), clock.after(60_000));
        assert_eq!(clock.advance(late, Some(wake)), 800);
        assert_eq!(clock.advance(clock.after(5), Some(clock.after(9))), 5);
        assert_eq!(clock.advance(clock.after(5000), None), 0);
    }

    #[test]
    fn fractions_of_a_millisecond_add_up() {
        let start = Instant::now();
        let mut clock = Clock(start);
        let wake = Some(clock.after(1000));
        let steps = (1..=100).map(|step| start + Duration::from_micros(700 * step));
        assert_eq!(steps.map(|now| clock.advance(now, wake)).sum::<u32>(), 70);
    }
}
