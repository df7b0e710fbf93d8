//! Edits, undo and redo.

use super::{Game, History, Position, Report};
use crate::given::{GivenPieces, MAX_GIVEN};
use crate::{Edit, Event, Piece};

impl Game {
    /// How many steps can be undone, and how many redone.
    pub fn undo_depth(&self) -> (usize, usize) {
        self.history.as_ref().map_or((0, 0), History::depth)
    }

    /// Whether gravity and the lock delay run. In a sandbox they may not.
    pub fn has_gravity(&self) -> bool {
        !self.gravity_off
    }

    /// The pieces that the player knows will come: the previews, and in a sandbox all of a set queue.
    pub fn foreseen(&self) -> impl Iterator<Item = Piece> + '_ {
        let queue = &self.position.queue;
        let set = if self.mode.sandbox {
            queue.given.len()
        } else {
            0
        };
        queue.upcoming().take(set.max(self.rules.previews()))
    }

    pub(super) fn save_undo_step(&mut self) {
        let Some(history) = &mut self.history else {
            return;
        };
        let mut position = self.position.clone();
        if let Some(active) = &self.active {
            position.queue.given.push_front(active.pose.piece);
        }
        history.push(position);
    }

    pub(super) fn edit(&mut self, edit: Edit, report: Report) {
        if !self.mode.sandbox {
            return;
        }
        let position = &mut self.position;
        match edit {
            Edit::Gravity(on) => {
                self.gravity_off = !on;
                return;
            }
            Edit::Paint(cells, tile) => cells
                .into_iter()
                .for_each(|cell| position.matrix.set(cell, tile)),
            Edit::Board(rows) => match position.matrix.with_picture(&rows) {
                Ok(matrix) => position.matrix = matrix,
                Err(_) => return,
            },
            Edit::Queue(pieces, hold) => {
                position.queue.given =
                    GivenPieces::new(pieces.into_iter().take(MAX_GIVEN).collect());
                (position.hold, position.hold_spent) = (hold, false);
                self.active = None;
                self.now.input_ended = true;
            }
        }
        self.lift_clear_of_stack(report);
        self.save_undo_step();
        report(Event::Rearranged);
    }

    pub(super) fn undo(&mut self, report: Report) {
        if let Some(earlier) = self.history.as_mut().and_then(History::undo) {
            self.restore(earlier, report);
        }
    }

    pub(super) fn redo(&mut self, report: Report) {
        if let Some(later) = self.history.as_mut().and_then(History::redo) {
            self.restore(later, report);
        }
    }

    fn restore(&mut self, position: Position, report: Report) {
        self.position = position;
        self.update_fall_rate();
        (self.active, self.delay) = (None, 0);
        (self.now.input_ended, self.now.drop_points) = (true, 0);
        report(Event::Rearranged);
    }
}
