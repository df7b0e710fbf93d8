//! The moves that a player can make with the piece in play.

use super::active::LockReason;
use super::{Game, Report, ThisTick};
use crate::ruleset::spec::HardDrop;
use crate::{Cause, Event, Move, Turn};

impl Game {
    pub(super) fn play_move(&mut self, step: Move, mut report: impl FnMut(Event)) {
        if self.over.is_some() {
            return;
        }
        if self.active.is_none() {
            self.deal(&mut report);
        }
        if let Some(active) = &mut self.active {
            active.lifts_left = active.lifts_left.max(1);
            self.make_move(step, &mut report);
        }
        if step == Move::Drop {
            self.lock_piece(&mut report);
            self.clear(&mut report);
        }
        self.score(&mut report);
        self.garbage(&mut report);
        self.goal(&mut report);
        if let Some(locked) = self.now.locked {
            self.finish_turn(locked, &mut report);
            self.deal(&mut report);
        }
        self.now = ThisTick::default();
    }

    pub(super) fn make_move(&mut self, step: Move, report: Report) {
        match step {
            Move::Left => _ = self.shift(-1, report),
            Move::Right => _ = self.shift(1, report),
            Move::WallLeft => while self.shift(-1, report) {},
            Move::WallRight => while self.shift(1, report) {},
            Move::Down => self.soft_step(report),
            Move::Floor => self.soft_drop(i32::MAX, report),
            Move::Clockwise => self.turn(Turn::Clockwise, report),
            Move::Anticlockwise => self.turn(Turn::Anticlockwise, report),
            Move::Flip => self.turn(Turn::Half, report),
            Move::Hold => self.swap_hold(report),
            Move::Drop => self.hard_drop(HardDrop::Lock, report),
        }
    }

    /// Returns whether the piece moved.
    pub(super) fn shift(&mut self, right: i32, report: Report) -> bool {
        let matrix = &self.position.matrix;
        let Some(active) = &mut self.active else {
            return false;
        };
        if !matrix.fits(active.cells.map(|cell| cell.moved(right, 0))) {
            return false;
        }
        active.move_by_player(&self.rules, matrix, active.pose.moved(right, 0));
        report(Event::Moved {
            right,
            up: 0,
            cause: Cause::Shift,
        });
        true
    }

    fn turn(&mut self, turn: Turn, report: Report) {
        let matrix = &self.position.matrix;
        let Some(active) = &mut self.active else {
            return;
        };
        let may_lift = active.lifts_left > 0;
        let turned = self
            .rules
            .turn_with(matrix, active.pose, turn, |kick| may_lift || kick.y <= 0);
        let Some(turned) = turned else {
            return;
        };
        active.lifts_left -= u32::from(turned.kick.y > 0);
        active.move_by_player(&self.rules, matrix, turned.pose);
        active.spin = turned.spin;
        self.cut_repeat();
        report(Event::Turned {
            turn,
            kicked: turned.kick != Default::default(),
            spin: turned.spin,
        });
    }

    fn soft_step(&mut self, report: Report) {
        let Some(active) = &mut self.active else {
            return;
        };
        active.soft_frames = active.soft_frames.saturating_add(1);
        if active.height == 0 && self.rules.spec().drop.soft_locks {
            active.must_lock = Some(LockReason::Dropped);
        }
        self.soft_drop(1, report);
    }

    pub(super) fn hard_drop(&mut self, kind: HardDrop, report: Report) {
        let Some(active) = self.active.as_mut().filter(|_| kind != HardDrop::Off) else {
            return;
        };
        let rows = active.height;
        if rows > 0 {
            active.place(
                &self.rules,
                &self.position.matrix,
                active.pose.moved(0, -rows),
            );
            active.hard_rows = active.hard_rows.max(rows as u32);
            self.now.drop_points += rows as u64 * u64::from(self.rules.spec().score.hard_drop);
        }
        if kind == HardDrop::Lock {
            active.must_lock = Some(LockReason::Dropped);
            self.now.input_ended = true;
        }
        report(Event::HardDropped {
            piece: active.pose.piece,
            cells: active.cells,
            rows,
        });
    }

    fn swap_hold(&mut self, report: Report) {
        if let Some(active) = self.active
            && self.can_hold()
        {
            let piece = self.put_in_hold(active.pose.piece, report);
            self.end_soft_drop_with_piece();
            self.spawn_piece(piece, None, report);
            self.soft_drop_first(report);
        }
    }
}
