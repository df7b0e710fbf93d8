//! Edits, undo and redo.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Game, Position, Report};
use crate::queue::MAX_GIVEN;
use crate::{Edit, Event, Piece};

/// Older steps are forgotten, so that memory is bounded.
const MAX_UNDO: usize = 1000;

/// Each position is one just before a piece is dealt.
#[derive(Clone, Debug)]
pub(super) struct History {
    past: VecDeque<Arc<Position>>,
    present: Arc<Position>,
    future: Vec<Arc<Position>>,
}

impl History {
    pub fn new(position: &Position) -> Self {
        Self {
            past: VecDeque::new(),
            present: Arc::new(position.clone()),
            future: Vec::new(),
        }
    }
}

impl Game {
    /// How many steps can be undone, and how many redone.
    pub fn undo_depth(&self) -> (usize, usize) {
        let history = self.history.as_ref();
        history.map_or((0, 0), |history| (history.past.len(), history.future.len()))
    }

    /// Whether gravity and the lock delay run. In a sandbox they may not.
    pub fn has_gravity(&self) -> bool {
        !self.weightless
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

    pub(super) fn remember(&mut self) {
        let Some(history) = &mut self.history else {
            return;
        };
        let mut position = self.position.clone();
        if let Some(active) = &self.active {
            position.queue.given.push_front(active.pose.piece);
        }
        if history.past.len() == MAX_UNDO {
            history.past.pop_front();
        }
        let before = std::mem::replace(&mut history.present, Arc::new(position));
        history.past.push_back(before);
        history.future.clear();
    }

    pub(super) fn edit(&mut self, edit: Edit, report: Report) {
        if !self.mode.sandbox {
            return;
        }
        let position = &mut self.position;
        match edit {
            Edit::Gravity(on) => {
                self.weightless = !on;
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
                position.queue.given = pieces.into_iter().take(MAX_GIVEN).collect();
                (position.hold, position.hold_spent) = (hold, false);
                self.active = None;
                self.now.input_ended = true;
            }
        }
        self.make_room(report);
        self.remember();
        report(Event::Rearranged);
    }

    pub(super) fn undo(&mut self, report: Report) {
        if let Some(history) = &mut self.history
            && let Some(earlier) = history.past.pop_back()
        {
            history
                .future
                .push(std::mem::replace(&mut history.present, earlier));
            self.restore(report);
        }
    }

    pub(super) fn redo(&mut self, report: Report) {
        if let Some(history) = &mut self.history
            && let Some(later) = history.future.pop()
        {
            history
                .past
                .push_back(std::mem::replace(&mut history.present, later));
            self.restore(report);
        }
    }

    fn restore(&mut self, report: Report) {
        if let Some(history) = &self.history {
            self.position = Position::clone(&history.present);
            self.fall_rate = self.rules.spec().fall_rate(self.position.tally.level);
            (self.active, self.delay) = (None, 0);
            (self.now.input_ended, self.now.drop_points) = (true, 0);
            report(Event::Rearranged);
        }
    }
}
