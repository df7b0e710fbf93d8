//! The end of one piece and the start of the next.

use tetris_logic::{Key, Piece, ScriptStep};

use super::piece::Falling;
use super::{Flow, Model, Placement, Stop};
use crate::file::Objective;
use crate::{Error, limits};

impl Model<'_> {
    pub(super) fn lock(&mut self) -> Flow {
        let count = self.placements.len() + 1;
        Error::at_most(count, limits::PIECES, "pieces on a board").map_err(Stop::Refused)?;
        let (options, spin) = (self.options, self.piece.spin);
        let cells = self.shapes.cells(self.pose(self.piece));
        let (lines, dug) = self.stack.lock(cells);
        self.figures.pieces += 1;
        let attack = (lines > 0).then(|| self.score_clear(lines, dug));
        // Where TETR.IO counts no attack, Wallkick counts its own, as in its other solo games.
        let attack = attack.filter(|_| options.attack.counted);
        self.script.push(ScriptStep::Lock(spin, attack));
        if lines == 0 {
            self.combo = 0;
            let holes = self.garbage.rise();
            self.raise(&holes);
        }
        self.count_towards_level(lines);
        self.show_waiting();
        self.placements.push(Placement {
            piece: self.piece.kind,
            cells,
            spin,
            lines,
            attack,
            hold: self.hold,
            next: self.queue.upcoming()[0],
            waiting: self.garbage.waiting_lines(),
        });

        let out_of_view = cells.iter().all(|cell| cell.y >= options.height as i32);
        if options.lock_out && out_of_view && !(lines > 0 && options.clutch) {
            return Err(Stop::LockOut);
        }
        if matches!(options.objective, Objective::Lines(goal) if self.figures.lines >= goal) {
            return Err(Stop::Over);
        }
        self.next_piece()
    }

    pub(super) fn next_piece(&mut self) -> Flow {
        self.may_hold = true;
        let kind = self.queue.take();
        self.spawn(kind)?;
        self.script.push(ScriptStep::Deal(self.box_row()));
        self.script.end_tick();
        self.land_if_instant();
        let handling = &self.options.handling;
        if handling.held_hold_applies && self.keys.is_down(Key::Hold) {
            self.swap_hold()?;
        }
        if let Some(turn) = self.keys.held_turn().filter(|_| handling.held_turns_apply) {
            self.turn(turn);
        }
        Ok(())
    }

    pub(super) fn swap_hold(&mut self) -> Flow {
        if !std::mem::take(&mut self.may_hold) {
            return Ok(());
        }
        let held = self.hold.replace(self.piece.kind);
        let kind = held.unwrap_or_else(|| self.queue.take());
        let spawned = self.spawn(kind);
        self.script.push(ScriptStep::Hold(self.box_row()));
        spawned?;
        self.land_if_instant();
        Ok(())
    }

    fn spawn(&mut self, kind: Piece) -> Flow {
        self.cut_charge();
        self.piece = Falling::new(kind);
        // A clutch clear: after a clear, a piece with no room moves up until it has some.
        let lifts = self.options.version >= 19 && self.options.clutch && self.combo > 0;
        while !self.fits(self.piece) {
            if !lifts || self.piece.y < 0.0 {
                return Err(Stop::Over);
            }
            self.piece.y -= 1.0;
            self.piece.lowest -= 1.0;
        }
        Ok(())
    }

    fn box_row(&self) -> u8 {
        self.pose(self.piece).corner.y as u8
    }

    fn raise(&mut self, holes: &[u8]) {
        if !holes.is_empty() {
            holes.iter().for_each(|hole| self.stack.raise(*hole));
            self.script.push(ScriptStep::Rise(holes.into()));
        }
    }

    /// Continuous entry: one row rises while a piece is in play, and may push it up.
    pub(super) fn raise_under_piece(&mut self, hole: u8) -> Flow {
        self.raise(&[hole]);
        self.show_waiting();
        if !self.fits(self.piece) {
            self.piece.y -= 1.0;
        }
        if !self.fits(self.piece) {
            return Err(Stop::Over);
        }
        self.script.end_tick();
        Ok(())
    }

    fn count_towards_level(&mut self, lines: u32) {
        let Some(levels) = self.options.levels else {
            return;
        };
        self.lines_in_level += lines;
        while let Some(spare) = self.lines_in_level.checked_sub(levels.lines(self.level)) {
            (self.level, self.lines_in_level) = (self.level + 1, spare);
            self.gravity = levels.gravity(self.level);
            self.script.push(ScriptStep::Level(self.level));
        }
    }
}
