//! Held directions: the first shift, DAS and auto-repeat.

use super::keys::Charge;
use super::{Game, Report};
use crate::{DasCut, DirectionChange, Frames};

impl Game {
    pub(super) fn press_direction(&mut self, step: i32, report: Report) {
        if self.keys.direction == -step {
            self.keys.other_charge = self.keys.charge;
        }
        self.start_charge(step);
        let fixed = &self.rules.spec().handling;
        let wall_charges = fixed.fixed && fixed.wall_charges;
        if self.active.is_some() && !self.shift_by_key(report) && wall_charges {
            self.keys.charge = Charge::new(0);
        }
    }

    pub(super) fn release_direction(&mut self, step: i32, other_is_down: bool) {
        let was_latest = step == self.keys.direction;
        if !other_is_down {
            self.keys.direction = if was_latest { 0 } else { self.keys.direction };
            return;
        }
        match self.own_handling().map(|own| own.direction_change) {
            Some(DirectionChange::Cancel) => self.start_charge(-step),
            _ if !was_latest => {}
            Some(DirectionChange::Keep) => {
                (self.keys.direction, self.keys.charge) = (-step, self.keys.other_charge);
            }
            Some(DirectionChange::Restart) | None => self.start_charge(-step),
        }
    }

    /// One frame of a held direction.
    pub(super) fn repeat(&mut self, report: Report) {
        if self.charges() {
            self.repeat_if_due(report);
            self.keys.charge.run_frame();
        }
    }

    /// A steady repeat that falls due in the frame of a key acts before that key.
    pub(super) fn repeat_before_keys(&mut self, report: Report) {
        if self.keys.direction != 0 && self.repeat_is_steady() {
            self.repeat_if_due(report);
        }
    }

    fn repeat_if_due(&mut self, report: Report) {
        if !self.keys.charge.is_due() || self.keys.cut_left > 0 || self.now.input_ended {
            return;
        }
        let arr = self.arr();
        let shifted = self.shift_by_key(report);
        while shifted && arr == 0 && self.shift_by_key(report) {}
        // Otherwise a blocked repeat keeps its charge, and goes the moment that the way is free.
        let waits = shifted || self.repeat_is_steady();
        self.keys.charge.repeat_after(if waits { arr } else { 0 });
    }

    /// Postpones the repeat, after a spawn or a turn.
    pub(super) fn cut_repeat(&mut self) {
        let Some(own) = self.own_handling() else {
            return;
        };
        match own.das_cut {
            DasCut::Always => self.keys.cut_left = self.rules.spec().frames(own.dcd.into()),
            DasCut::WhenBlocked if self.keys.blocked && own.dcd > 0 => {
                // After a lock, the charge has already run for this frame.
                let run = u32::from(self.now.locked.is_some()) * Charge::FRAME;
                let thirds = self.thirds(own.dcd) - run;
                self.keys.charge.cut(thirds);
                self.keys.other_charge.cut(thirds);
            }
            DasCut::WhenBlocked => {}
        }
    }

    /// In thirds of a frame.
    pub(super) fn das(&self) -> u32 {
        match &self.rules.spec().handling {
            fixed if fixed.fixed => fixed.das.at(self.position.tally.level) * Charge::FRAME,
            _ => self.thirds(self.handling.das),
        }
    }

    /// Shifts once in the direction that is held, and returns whether the piece moved.
    fn shift_by_key(&mut self, report: Report) -> bool {
        let shifted = self.shift(self.keys.direction, report);
        if self.active.is_some() {
            self.keys.blocked = !shifted;
        }
        if shifted {
            self.soft_drop_first(report);
        }
        shifted
    }

    /// Makes this the direction that repeats, after a fresh charge if the charge is running.
    fn start_charge(&mut self, step: i32) {
        self.keys.direction = step;
        if self.charges() {
            self.keys.charge = Charge::new(self.das());
        }
    }

    fn arr(&self) -> u32 {
        match &self.rules.spec().handling {
            fixed if fixed.fixed => fixed.arr * Charge::FRAME,
            _ => self.thirds(self.handling.arr),
        }
    }

    /// Whether the repeat's charge runs just now. The countdown charges under any rules.
    fn charges(&self) -> bool {
        let fixed = &self.rules.spec().handling;
        let paused = fixed.clears_pause_charge && self.clock.frame() <= self.clear_ends;
        let frozen = fixed.fixed && self.active.is_none() && (paused || !fixed.delays_charge);
        !frozen || self.clock.countdown_left() > 0
    }

    fn repeat_is_steady(&self) -> bool {
        self.own_handling().is_some_and(|own| own.steady_repeat)
    }

    /// The player's milliseconds in thirds of the ruleset's frames: 0, or at least a whole frame.
    fn thirds(&self, milliseconds: u16) -> u32 {
        let spec = self.rules.spec();
        if !self.handling.steady_repeat || milliseconds == 0 {
            return spec.frames(milliseconds.into()) * Charge::FRAME;
        }
        let thirds_of_ms = 5 * u32::from(Frames::from_ms(milliseconds).tenths());
        spec.frames(thirds_of_ms).max(Charge::FRAME)
    }
}
