//! The input phase: commands in the order they came, then auto-repeat, then soft drop.

use super::keys::direction;
use super::{Game, Report};
use crate::{Buffering, Command, Ending, Event, Key, Move};

impl Game {
    /// Runs the queued commands, auto-repeat and soft drop.
    ///
    /// It stops at a hard drop. The commands after that act in the next frame, on the next piece.
    #[inline]
    pub fn input(&mut self, mut report: impl FnMut(Event)) {
        if !self.runs_frame() {
            return;
        }
        if !self.commands.is_empty() {
            self.run_commands(&mut report);
        }
        if self.keys.direction != 0 {
            self.repeat(&mut report);
        }
        self.keys.cut_left = self.keys.cut_left.saturating_sub(1);
        if self.keys.soft_dropping && !self.now.input_ended {
            self.soft_drop_frame(&mut report);
        }
    }

    fn run_commands(&mut self, report: Report) {
        while !self.now.input_ended
            && self.over.is_none()
            && let Some(command) = self.commands.pop_front()
        {
            match command {
                Command::Press(key) => self.press(key, report),
                Command::Release(key) => self.release(key),
                Command::Step(step) => {
                    self.count_key(step);
                    self.step(step, report);
                }
                Command::Handling(handling) => self.handling = handling,
                Command::Edit(edit) => self.edit(*edit, report),
                Command::Undo => self.undo(report),
                Command::Redo => self.redo(report),
                Command::Forfeit => self.end(Ending::Forfeit, &mut *report),
            }
        }
    }

    fn press(&mut self, key: Key, report: Report) {
        self.count_key(key.tap());
        self.keys.set(key, true);
        let fixed = &self.rules.spec().handling;
        if let Some((step, _)) = direction(key) {
            let wall_charges = fixed.fixed && fixed.wall_charges;
            self.head(step);
            if self.active.is_some() && !self.shift(step, report) && wall_charges {
                self.keys.charge_left = 0;
            }
        } else if key == Key::SoftDrop {
            self.keys.soft_dropping = true;
            self.keys.soft_drop_wait = match fixed.soft_drop {
                1 => 0,
                frames => frames,
            };
            // An instant soft drop takes its turn among the commands, so that a tuck can follow it.
            if !fixed.fixed && self.handling.sdf == 0 {
                self.soft_drop(i32::MAX, report);
            }
        } else if self.active.is_some() || !fixed.fixed || fixed.buffering != Buffering::Held {
            self.step(key.tap(), report);
        }
    }

    /// Makes this the direction that repeats, after a fresh charge if the charge is running.
    fn head(&mut self, step: i32) {
        self.keys.direction = step;
        if self.charges() {
            self.keys.charge_left = self.das();
        }
    }

    fn release(&mut self, key: Key) {
        self.keys.set(key, false);
        if key == Key::SoftDrop {
            self.keys.soft_dropping = false;
        }
        if let Some((step, opposite)) = direction(key)
            && step == self.keys.direction
        {
            self.keys.direction = 0;
            if self.keys.is_down(opposite) {
                self.head(-step);
            }
        }
    }

    /// Makes one move while the clock runs, or keeps it for the next piece.
    fn step(&mut self, step: Move, report: Report) {
        if self.active.is_none() {
            if self.buffering() != Buffering::Off {
                self.keys.buffered_hold |= step == Move::Hold;
                self.keys.buffered_turn = step.turn().or(self.keys.buffered_turn);
            }
        } else if step != Move::Drop {
            self.make_move(step, report);
        } else if self.clock.ticks() >= self.keys.guard_ends {
            self.hard_drop(self.rules.spec().drop.hard, report);
        }
    }

    fn repeat(&mut self, report: Report) {
        if !self.charges() {
            return;
        }
        if self.keys.charge_left == 0 && self.keys.cut_left == 0 && !self.now.input_ended {
            // A blocked repeat keeps its charge, and goes the moment that the way is free.
            let arr = self.arr();
            while self.shift(self.keys.direction, report) {
                self.keys.charge_left = arr;
                if arr > 0 {
                    break;
                }
            }
        }
        self.keys.charge_left = self.keys.charge_left.saturating_sub(1);
    }

    fn count_key(&mut self, step: Move) {
        let steers = !matches!(step, Move::Down | Move::Floor | Move::Hold | Move::Drop);
        if let Some(active) = &mut self.active {
            active.presses = active.presses.saturating_add(steers.into());
        }
        let keys = &mut self.position.tally.keys;
        *keys = keys.saturating_add((self.clock.countdown_left() == 0).into());
    }

    /// Postpones the repeat, after a spawn or a turn.
    pub(super) fn cut_repeat(&mut self) {
        if !self.rules.fixes_handling() {
            self.keys.cut_left = self.frames(self.handling.dcd);
        }
    }

    pub(super) fn buffering(&self) -> Buffering {
        match &self.rules.spec().handling {
            fixed if fixed.fixed => fixed.buffering,
            _ => self.handling.buffering,
        }
    }

    pub(super) fn das(&self) -> u32 {
        match &self.rules.spec().handling {
            fixed if fixed.fixed => fixed.das.at(self.position.tally.level),
            _ => self.frames(self.handling.das),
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

    /// The player's milliseconds, as the nearest number of the ruleset's frames that is not 0.
    fn frames(&self, milliseconds: u16) -> u32 {
        let [frames, seconds] = self.rules.spec().frame_rate.map(u64::from);
        let nearest = (u64::from(milliseconds) * frames + 500 * seconds) / (1000 * seconds);
        (nearest as u32).max(milliseconds.min(1).into())
    }
}
