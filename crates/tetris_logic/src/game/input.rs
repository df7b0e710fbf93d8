//! The input phase: commands in the order they came, then auto-repeat, then soft drop.

use super::keys::direction;
use super::{Game, Report};
use crate::{Buffering, Command, Ending, Event, Key, Move};

impl Game {
    #[inline]
    pub(super) fn input_phase(&mut self, mut report: impl FnMut(Event)) {
        if !self.runs_frame() {
            return;
        }
        self.soft_drop_first(&mut report);
        let has_new_commands = !self.commands.is_empty() && !self.keys.commands_wait;
        if has_new_commands {
            self.repeat_before_keys(&mut report);
        }
        if self.keys.soft_drop.is_some() {
            self.soft_drop_step(has_new_commands, &mut report);
        }
        if !self.commands.is_empty() {
            self.run_commands(&mut report);
        }
        if self.keys.direction != 0 {
            self.repeat(&mut report);
        }
        self.keys.cut_left = self.keys.cut_left.saturating_sub(1);
        if self.keys.soft_drop.is_some() && !self.now.input_ended {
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
                Command::Script(_) => {}
                Command::Forfeit => self.end(Ending::Forfeit, &mut *report),
            }
        }
        self.keys.commands_wait = !self.commands.is_empty();
    }

    fn press(&mut self, key: Key, report: Report) {
        self.count_key(key.tap());
        self.keys.set(key, true);
        let fixed = &self.rules.spec().handling;
        if let Some((step, _)) = direction(key) {
            self.press_direction(step, report);
        } else if matches!(key, Key::SoftDrop | Key::SoftDrop2) {
            self.press_soft_drop(key, report);
        } else if self.active.is_some() || !fixed.fixed || fixed.buffering != Buffering::Held {
            self.step(key.tap(), report);
        }
    }

    fn release(&mut self, key: Key) {
        self.keys.set(key, false);
        self.keys.release_soft_drop(key);
        if let Some((step, opposite)) = direction(key) {
            self.release_direction(step, self.keys.is_down(opposite));
        }
    }

    /// Makes one move while the clock runs, or keeps it for the next piece.
    fn step(&mut self, step: Move, report: Report) {
        if self.active.is_none() {
            self.keys.buffered_hold |=
                step == Move::Hold && self.hold_buffering() != Buffering::Off;
            if self.turn_buffering() != Buffering::Off {
                self.keys.buffered_turn = step.turn().or(self.keys.buffered_turn);
            }
        } else if step != Move::Drop {
            self.make_move(step, report);
        } else if self.clock.ticks() >= self.keys.guard_ends {
            self.hard_drop(self.rules.spec().drop.hard, report);
        }
    }

    pub(super) fn count_key(&mut self, step: Move) {
        let steers = !matches!(step, Move::Down | Move::Floor | Move::Hold | Move::Drop);
        if let Some(active) = &mut self.active {
            active.presses = active.presses.saturating_add(steers.into());
        }
        let keys = &mut self.position.tally.keys;
        *keys = keys.saturating_add((self.clock.countdown_left() == 0).into());
    }

    pub(super) fn turn_buffering(&self) -> Buffering {
        let fixed = self.rules.spec().handling.buffering;
        self.own_handling().map_or(fixed, |own| own.buffering)
    }

    pub(super) fn hold_buffering(&self) -> Buffering {
        let own = self.own_handling().and_then(|own| own.hold_buffering);
        own.unwrap_or(self.turn_buffering())
    }
}
