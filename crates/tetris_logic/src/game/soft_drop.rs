//! The soft drop keys, which run the gravity timer faster.

use super::active::LockReason;
use super::{Game, Report};
use crate::ruleset::spec::LockRule;
use crate::{Cause, Key};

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

    /// One frame of a held soft drop.
    pub(super) fn soft_drop_frame(&mut self, report: Report) {
        let factor = self.soft_drop_factor();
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
            Some(factor) => {
                let least = 1000 * u64::from(self.handling.sdf_min_gravity);
                let gain = gain.max(spec.gain_at_speed(least, row_cost));
                gain.saturating_mul(factor.max(1).into())
            }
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
