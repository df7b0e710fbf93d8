//! The gravity phase.

use super::active::LockReason;
use super::{Game, Report};
use crate::ruleset::spec::LockRule;
use crate::{Call, Cause, Event};

impl Game {
    #[inline]
    pub(super) fn gravity_phase(&mut self, mut report: impl FnMut(Event)) {
        if self.runs_frame() && !self.now.fell && !self.gravity_off {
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
        if !near
            || active.must_lock.is_some()
            || !matrix.fits(active.cells.map(|c| c.moved(right, up)))
        {
            return false;
        }
        active.place(&self.rules, matrix, active.pose.moved(right, up));
        self.note(|| Call::Nudge(right, up));
        let cause = Cause::Gravity;
        report(Event::Moved { right, up, cause });
        true
    }

    /// Takes the gravity of the level and the time. It holds until the next lock or spawn.
    pub(super) fn update_fall_rate(&mut self) {
        let spec = self.rules.spec();
        self.fall_rate = spec.fall_rate(self.position.tally.level, self.clock.frame());
    }

    #[inline]
    pub(super) fn run_gravity_timer(&mut self, gain: u64, report: Report) {
        let Some(active) = &mut self.active else {
            return;
        };
        if active.height == 0 && self.rules.spec().lock.rule != LockRule::Gravity {
            return;
        }
        let row_cost = self.fall_rate.1;
        active.gravity_timer = active.gravity_timer.saturating_add(gain);
        if active.gravity_timer < row_cost {
            return;
        }
        let rows = (active.gravity_timer / row_cost).min(i32::MAX as u64) as i32;
        active.gravity_timer %= row_cost;
        if active.height == 0 {
            active.must_lock.get_or_insert(LockReason::TimedOut);
        } else if self.keys.soft_drop.is_some() {
            self.fall(rows, Cause::SoftDrop, report);
        } else {
            self.fall(rows, Cause::Gravity, report);
        }
    }

    pub(super) fn fall(&mut self, rows: i32, cause: Cause, report: Report) {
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
