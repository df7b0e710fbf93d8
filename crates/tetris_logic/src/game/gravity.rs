//! The gravity phase, and soft drop, which runs the same timer faster.

use super::active::Doom;
use super::{Game, Report};
use crate::ruleset::spec::LockRule;
use crate::{Cause, Event};

impl Game {
    /// Runs the gravity timer, and lets the piece fall as many rows as it has earned.
    #[inline]
    pub fn gravity(&mut self, mut report: impl FnMut(Event)) {
        if self.runs_frame() && !self.now.fell && !self.weightless {
            self.run_gravity_timer(self.fall_rate.0, &mut report);
        }
    }

    /// Pushes the piece that far to the right and up if the place is free, and says if it was.
    ///
    /// It is for a mod's own gravity: it spends no lock restart and scores nothing.
    pub fn nudge(&mut self, right: i32, up: i32, mut report: impl FnMut(Event)) -> bool {
        let matrix = &self.position.matrix;
        let Some(active) = &mut self.active else {
            return false;
        };
        let near = right.unsigned_abs().max(up.unsigned_abs()) < matrix.height() as u32;
        if !near || active.doom.is_some() || !matrix.fits(active.cells.map(|c| c.moved(right, up)))
        {
            return false;
        }
        active.place(&self.rules, matrix, active.pose.moved(right, up));
        let cause = Cause::Gravity;
        report(Event::Moved { right, up, cause });
        true
    }

    /// Takes the gravity of the level and the time. It holds until the next lock or spawn.
    pub(super) fn update_fall_rate(&mut self) {
        let spec = self.rules.spec();
        self.fall_rate = spec.fall_rate(self.position.tally.level, self.clock.frame());
    }

    /// One frame of a held soft drop.
    pub(super) fn soft_drop_frame(&mut self, report: Report) {
        let Some(active) = &mut self.active else {
            return;
        };
        let spec = self.rules.spec();
        let (gain, row_cost) = self.fall_rate;
        active.soft_frames = active.soft_frames.saturating_add(1);
        let gain = if spec.handling.fixed {
            if self.keys.soft_drop_wait > 0 {
                self.keys.soft_drop_wait -= 1;
                return;
            }
            self.keys.soft_drop_wait = spec.handling.soft_drop - 1;
            // One row, or as many as gravity alone would give.
            gain.max(row_cost.saturating_sub(active.gravity_timer))
        } else if active.height == 0 && !spec.drop.soft_locks {
            return;
        } else if self.handling.sdf == 0 && active.height > 0 {
            self.now.fell = true;
            return self.soft_drop(i32::MAX, report);
        } else {
            gain * u64::from(self.handling.sdf.max(1))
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
            active.doom = Some(Doom::Dropped);
        }
    }

    /// Lowers the piece by up to this many rows, each of which scores.
    pub(super) fn soft_drop(&mut self, rows: i32, report: Report) {
        self.fall(rows, Cause::SoftDrop, report);
    }

    #[inline]
    fn run_gravity_timer(&mut self, gain: u64, report: Report) {
        let Some(active) = &mut self.active else {
            return;
        };
        if active.height == 0 && self.rules.spec().lock.rule != LockRule::Gravity {
            return;
        }
        let row_cost = self.fall_rate.1;
        active.gravity_timer += gain;
        if active.gravity_timer < row_cost {
            return;
        }
        let rows = (active.gravity_timer / row_cost).min(i32::MAX as u64) as i32;
        active.gravity_timer %= row_cost;
        if active.height == 0 {
            active.doom.get_or_insert(Doom::TimedOut);
        } else if self.keys.soft_dropping {
            self.fall(rows, Cause::SoftDrop, report);
        } else {
            self.fall(rows, Cause::Gravity, report);
        }
    }

    fn fall(&mut self, rows: i32, cause: Cause, report: Report) {
        let Some(active) = self.active.as_mut().filter(|active| active.height > 0) else {
            return;
        };
        let rows = rows.min(active.height);
        active.place(
            &self.rules,
            &self.position.matrix,
            active.pose.moved(0, -rows),
        );
        if cause == Cause::SoftDrop {
            self.now.drop_points += rows as u64 * u64::from(self.rules.spec().score.soft_drop);
        }
        report(Event::Moved {
            right: 0,
            up: -rows,
            cause,
        });
    }
}
