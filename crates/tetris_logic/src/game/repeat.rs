//! Held directions: the first shift, DAS and auto-repeat.

use super::keys::Charge;
use super::{Game, Report};
use crate::{DasCut, DirectionChange};

impl Game {
    pub(super) fn press_direction(&mut self, step: i32, report: Report) {
        if self.keys.direction == -step {
            self.keys.other_charge = self.keys.charge;
        }
        self.start_charge(step);
        let fixed = &self.rules.spec().handling;
        let wall_charges = fixed.fixed && fixed.wall_charges;
        if self.active.is_some() && !self.shift_by_key(report) && wall_charges {
            self.keys.charge.frames_left = 0;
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
        if !self.charges() {
            return;
        }
        if self.keys.charge.frames_left == 0 && self.keys.cut_left == 0 && !self.now.input_ended {
            let arr = self.arr();
            let shifted = self.shift_by_key(report);
            while shifted && arr == 0 && self.shift_by_key(report) {}
            self.keys.charge.repeating = true;
            // Otherwise a blocked repeat keeps its charge, and goes the moment that the way is free.
            if shifted || self.own_handling().is_some_and(|own| own.steady_repeat) {
                self.keys.charge.frames_left = arr;
            }
        }
        self.keys.charge.frames_left = self.keys.charge.frames_left.saturating_sub(1);
    }

    /// Postpones the repeat, after a spawn or a turn.
    pub(super) fn cut_repeat(&mut self) {
        let Some(own) = self.own_handling() else {
            return;
        };
        let frames = self.frames(own.dcd);
        match own.das_cut {
            DasCut::Always => self.keys.cut_left = frames,
            DasCut::WhenBlocked if self.keys.blocked && frames > 0 => {
                self.keys.charge.cut(frames);
                self.keys.other_charge.cut(frames);
            }
            DasCut::WhenBlocked => {}
        }
    }

    pub(super) fn das(&self) -> u32 {
        match &self.rules.spec().handling {
            fixed if fixed.fixed => fixed.das.at(self.position.tally.level),
            _ => self.frames(self.handling.das),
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
            fixed if fixed.fixed => fixed.arr,
            _ => self.frames(self.handling.arr),
        }
    }

    /// Whether the repeat's charge runs just now. The countdown charges under any rules.
    fn charges(&self) -> bool {
        let fixed = &self.rules.spec().handling;
        let paused = fixed.clears_pause_charge && self.clock.frame() <= self.clear_ends;
        let frozen = fixed.fixed && self.active.is_none() && (paused || !fixed.delays_charge);
        !frozen || self.clock.countdown_left() > 0
    }

    fn frames(&self, milliseconds: u16) -> u32 {
        self.rules.spec().frames(milliseconds.into())
    }
}
