//! The spawn phase: the delay after a lock, hold, and the next piece.

use std::mem::take;

use super::active::Active;
use super::{Game, Locked, Report};
use crate::given::MAX_GIVEN;
use crate::{Buffering, Call, Cell, Ending, Event, Key, Piece, Turn};

impl Game {
    #[inline]
    pub(super) fn spawn_phase(&mut self, mut report: impl FnMut(Event)) {
        if self.active.is_none() && self.over.is_none() {
            self.wait_for_piece(&mut report);
        }
    }

    /// Holds the next piece back for at least this many more of the ruleset's frames.
    pub fn delay_spawn(&mut self, frames: u32) {
        if self.active.is_none() {
            self.note(|| Call::DelaySpawn(frames));
            self.delay = self.delay.max(frames);
        }
    }

    /// Adds a piece to those that are dealt ahead of the randomizer's.
    ///
    /// A mod's own randomizer keeps [`Game::given`] above the number of previews.
    pub fn give(&mut self, piece: Piece) {
        if self.given() < MAX_GIVEN && self.over.is_none() {
            self.note(|| Call::Give(piece));
            self.position.queue.given.push_back(piece);
        }
    }

    /// How many pieces are still to be dealt ahead of the randomizer's.
    pub fn given(&self) -> usize {
        self.position.queue.given.len()
    }

    fn wait_for_piece(&mut self, report: Report) {
        if let Some(locked) = self.now.locked {
            let (clear, entry) = self.delays_after(locked);
            self.delay = self.delay.max(clear + entry);
            self.clear_ends = self.clock.frame() + i64::from(clear);
            self.finish_turn(locked, report);
        }
        match self.clock.countdown_left() {
            0 if !self.clock.on_frame() => {}
            0 if self.delay > 0 => self.delay -= 1,
            0 | 1 => self.deal(report),
            _ => {}
        }
    }

    /// The clear delay, and the entry delay that follows it.
    fn delays_after(&self, locked: Locked) -> (u32, u32) {
        let (delays, level) = (&self.rules.spec().delays, self.position.tally.level);
        let by_row = delays.entry_by_row.at(locked.pivot_row);
        if self.now.lines == 0 {
            return (0, delays.entry.at(level) + by_row);
        }
        let beat = (-self.clock.frame() - 1).rem_euclid(delays.clear_beat.into()) as u32;
        let entry = delays.entry_after_clear.at(level) + by_row;
        (beat + delays.clear.at(level), entry)
    }

    pub(super) fn finish_turn(&mut self, locked: Locked, report: Report) {
        if locked.lowest_row >= self.rules.visible_rows() && self.rules.locks_out(self.now.lines) {
            self.lose(Ending::LockOut, report);
        }
        self.save_undo_step();
    }

    /// Takes the next piece from the queue, and applies a buffered hold and then a turn.
    pub(super) fn deal(&mut self, report: Report) {
        if self.over.is_some() {
            return;
        }
        self.delay = 0;
        if !self.rules.spec().drop.soft_carries {
            self.keys.end_soft_drop();
        }
        self.level_for_piece(report);
        let (mut hold, mut turn) = (
            take(&mut self.keys.buffered_hold),
            self.keys.buffered_turn.take(),
        );
        hold |= self.hold_buffering() == Buffering::Held && self.keys.is_down(Key::Hold);
        if self.turn_buffering() == Buffering::Held {
            turn = turn.or(self.keys.held_turn());
        }
        let mut piece = self.position.queue.take();
        if hold && self.can_hold() {
            piece = self.put_in_hold(piece, report);
        }
        self.spawn_piece(piece, turn, report);
    }

    /// Returns the piece to play instead.
    pub(super) fn put_in_hold(&mut self, piece: Piece, report: Report) -> Piece {
        report(Event::Held { piece });
        self.position.hold_spent = true;
        let held = self.position.hold.replace(piece);
        held.unwrap_or_else(|| self.position.queue.take())
    }

    pub(super) fn spawn_piece(&mut self, piece: Piece, turn: Option<Turn>, report: Report) {
        self.update_fall_rate();
        let (matrix, spawn) = (&self.position.matrix, &self.rules.spec().spawn);
        let mut rows = u64::from(spawn.falls);
        if spawn.gravity && !self.gravity_off {
            rows += self.fall_rate.0 / self.fall_rate.1;
        }
        let mut pose = self.rules.spawn_after(matrix, piece, self.position.chain);
        let turned = turn.and_then(|turn| {
            Some((
                turn,
                self.rules.turn_with(matrix, pose, turn, |_| spawn.kicks)?,
            ))
        });
        if let Some((_, turned)) = turned {
            pose = turned.pose;
        } else if !matrix.fits(self.rules.cells(pose)) {
            self.lose(Ending::BlockOut, report);
            if self.over.is_some() {
                return;
            }
        }

        let matrix = &self.position.matrix;
        let mut active = Active::new(&self.rules, matrix, pose, self.clock.frame());
        active.spin = turned.map(|(_, turned)| turned.spin).unwrap_or_default();
        let rows = rows.min(active.height as u64) as i32;
        if rows > 0 {
            active.place(&self.rules, matrix, pose.moved(0, -rows));
        }
        let head_start = u64::from(self.rules.spec().spawn.head_start_percent);
        active.gravity_timer = self.fall_rate.1 * head_start / 100;
        self.active = Some(active);
        self.cut_repeat();
        self.keys.blocked = false;
        report(Event::Spawned { piece });
        if let Some((turn, turned)) = turned {
            let (kicked, spin) = (turned.kick != Cell::default(), active.spin);
            report(Event::Turned { turn, kicked, spin });
        }
    }

    /// Lifts the piece in play until it is clear of a stack that has changed.
    pub(super) fn lift_clear_of_stack(&mut self, report: Report) {
        let matrix = &self.position.matrix;
        let Some(active) = &mut self.active else {
            return;
        };
        let mut lifted = (0..matrix.height()).map(|up| active.pose.moved(0, up));
        match lifted.find(|pose| matrix.fits(self.rules.cells(*pose))) {
            Some(pose) => active.place(&self.rules, matrix, pose),
            None => {
                self.lose(Ending::TopOut, report);
                self.lift_clear_of_stack(report);
            }
        }
    }
}
