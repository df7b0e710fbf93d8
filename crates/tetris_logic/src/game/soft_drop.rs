//! The soft drop keys, which run the gravity timer faster.

use super::active::LockReason;
use super::{Game, Report};
use crate::ruleset::spec::LockRule;
use crate::{Cause, Key};

/// The rate of the steps in which the least soft drop moves.
const STEPS_PER_SECOND: u64 = 60;

impl Game {
    pub(super) fn press_soft_drop(&mut self, key: Key, report: Report) {
        self.keys.press_soft_drop(key);
        self.keys.soft_drop_wait = match self.rules.spec().handling.soft_drop {
            1 => 0,
            frames => frames,
        };
        // An instant soft drop takes its turn among the commands, so that a tuck can follow it.
        if self.soft_drop_factor() == Some(0) {
            self.soft_drop(i32::MAX, report);
        }
    }

    /// Lands the piece before it can shift any further, if the player's handling asks for that.
    #[inline]
    pub(super) fn soft_drop_first(&mut self, report: Report) {
        if self.handling.soft_drop_first && self.soft_drop_factor() == Some(0) {
            self.soft_drop(i32::MAX, report);
        }
    }

    /// The piece is leaving play, and the player may want a new press for the next.
    pub(super) fn end_soft_drop_with_piece(&mut self) {
        if self
            .own_handling()
            .is_some_and(|own| !own.soft_drop_carries)
        {
            self.keys.end_soft_drop();
        }
    }

    /// The least soft drop moves as TETR.IO's does: a step at every 1/60 s, and before every key.
    /// Its players time their spins by that, as each turn on the way down gains them a step.
    pub(super) fn soft_drop_step(&mut self, before_key: bool, report: Report) {
        // Each step comes in the millisecond that is nearest to it.
        let phase = u64::from(self.clock.time_ms()) * STEPS_PER_SECOND + STEPS_PER_SECOND / 2;
        let is_time = before_key || phase % 1000 < STEPS_PER_SECOND;
        if let Some(factor) = self.soft_drop_factor().filter(|factor| *factor > 0)
            && is_time
            && self.soft_drop_moves_in_steps()
        {
            let rows_a_second = u64::from(self.handling.sdf_min_gravity) * u64::from(factor);
            let gain = self.fall_rate.1.saturating_mul(rows_a_second);
            self.run_gravity_timer(gain.div_ceil(STEPS_PER_SECOND), report);
        }
    }

    /// A ruleset with frames of its own has no ticks to step in, and falls evenly at that speed.
    fn soft_drop_moves_in_steps(&self) -> bool {
        self.least_gain() > self.fall_rate.0 && self.rules.spec().counts_milliseconds()
    }

    fn least_gain(&self) -> u64 {
        let least = 1000 * u64::from(self.handling.sdf_min_gravity);
        self.rules.spec().gain_at_speed(least, self.fall_rate.1)
    }

    /// One frame of a held soft drop.
    pub(super) fn soft_drop_frame(&mut self, report: Report) {
        let factor = self.soft_drop_factor();
        let (least_gain, in_steps) = (self.least_gain(), self.soft_drop_moves_in_steps());
        let Some(active) = &mut self.active else {
            return;
        };
        let spec = self.rules.spec();
        let (gain, row_cost) = self.fall_rate;
        active.soft_frames = active.soft_frames.saturating_add(1);
        let gain = match factor {
            None if self.keys.soft_drop_wait > 0 => {
                self.keys.soft_drop_wait -= 1;
                return;
            }
            None => {
                self.keys.soft_drop_wait = spec.handling.soft_drop - 1;
                // One row, or as many as gravity alone would give.
                gain.max(row_cost.saturating_sub(active.gravity_timer))
            }
            Some(_) if active.height == 0 && !spec.drop.soft_locks => return,
            Some(0) if active.height > 0 => {
                self.now.fell = true;
                return self.soft_drop(i32::MAX, report);
            }
            Some(_) if in_steps => 0,
            Some(factor) => gain.max(least_gain).saturating_mul(factor.max(1).into()),
        };
        self.now.fell = true;
        // A soft drop that locks cuts the lock delay short. With no delay, it takes a failed step.
        let (locks, has_delay) = (spec.drop.soft_locks, spec.lock.rule != LockRule::Gravity);
        let step_fails = active.height == 0;
        self.run_gravity_timer(gain, report);
        if let Some(active) = &mut self.active
            && locks
            && (step_fails || has_delay && active.height == 0)
        {
            active.must_lock = Some(LockReason::Dropped);
        }
    }

    /// Lowers the piece by up to this many rows, each of which scores.
    pub(super) fn soft_drop(&mut self, rows: i32, report: Report) {
        self.fall(rows, Cause::SoftDrop, report);
    }

    /// The player's factor for the soft drop key that acts, unless the ruleset fixes the speed.
    fn soft_drop_factor(&self) -> Option<u16> {
        let (key, own) = (self.keys.soft_drop?, self.own_handling()?);
        Some(if key == Key::SoftDrop {
            own.sdf
        } else {
            own.sdf2
        })
    }
}
