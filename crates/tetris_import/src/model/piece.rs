//! The piece in play: where it is, and how it shifts and turns.

use tetris_logic::{Cell, Facing, Piece, Pose, ScriptStep, Spin, Turn};

use super::Model;
use crate::file::Spins;

/// A T that faces north points between the first two, and so on clockwise.
const CORNERS: [(i32, i32); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];

#[derive(Clone, Copy)]
pub struct Falling {
    pub kind: Piece,
    pub facing: Facing,
    /// The left column of its box.
    pub x: i32,
    /// Rows down from the top of the matrix. The second row of its box is this, rounded up.
    pub y: f64,
    pub lowest: f64,
    /// The frames for which it has failed to fall.
    pub resting: f64,
    /// Its shifts and turns since it reached its lowest row.
    pub resets: u32,
    /// Its turns since then.
    pub turns: u32,
    pub all_turns: u32,
    pub spin: Spin,
    /// Whether its last shift failed.
    pub blocked: bool,
    /// Whether it has used up its resets on the ground, and must lock when it next lands.
    pub forced: bool,
}

impl Falling {
    pub fn new(kind: Piece) -> Self {
        Self {
            kind,
            facing: Facing::North,
            x: if kind == Piece::O { 4 } else { 3 },
            y: 20.0 - 2.04,
            lowest: 18.0,
            resting: 0.0,
            resets: 0,
            turns: 0,
            all_turns: 0,
            spin: Spin::None,
            blocked: false,
            forced: false,
        }
    }
}

impl Model<'_> {
    /// The same place in Wallkick's terms.
    pub(super) fn pose(&self, piece: Falling) -> Pose {
        let rows_below_second = match piece.kind {
            Piece::I => 2,
            Piece::O => 0,
            _ => 1,
        };
        let bottom = self.stack.height() - 1 - piece.y.ceil() as i32 - rows_below_second;
        Pose {
            piece: piece.kind,
            facing: piece.facing,
            corner: Cell::new(piece.x, bottom),
        }
    }

    pub(super) fn fits(&self, piece: Falling) -> bool {
        let cells = self.shapes.cells(self.pose(piece));
        !cells.into_iter().any(|cell| self.stack.is_solid(cell))
    }

    /// Whether the piece in play would fit this far to the right and down.
    pub(super) fn fits_moved(&self, right: i32, down: f64) -> bool {
        let (x, y) = (self.piece.x + right, self.piece.y + down);
        self.fits(Falling { x, y, ..self.piece })
    }

    /// Returns whether the piece moved.
    pub(super) fn shift(&mut self, right: i8) -> bool {
        self.piece.blocked = !self.fits_moved(right.into(), 0.0);
        if self.piece.blocked {
            return false;
        }
        self.piece.x += i32::from(right);
        self.piece.spin = Spin::None;
        self.script.push(ScriptStep::Shift(right));
        self.spend_reset();
        self.land_if_instant();
        true
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        if turn == Turn::Half && !self.options.half_turns {
            return;
        }
        let from = self.piece;
        let in_place = Falling {
            facing: from.facing.turned(turn),
            turns: (from.turns + 1).min(63),
            all_turns: from.all_turns + 1,
            ..from
        };
        // A kick puts the piece near the top of its row, until it has turned too often to be let off.
        let base = match from.all_turns > self.options.lock_resets + 15 {
            true => from.y,
            false => from.y.floor() + 0.1,
        };
        let kicked = self
            .shapes
            .kicks(from.kind, from.facing, turn)
            .iter()
            .map(|kick| {
                let (x, y) = (from.x + kick.x, base - f64::from(kick.y));
                (*kick, Falling { x, y, ..in_place })
            });
        let mut tries = std::iter::once((Cell::default(), in_place)).chain(kicked);
        let Some((kick, turned)) = tries.find(|(_, piece)| self.fits(*piece)) else {
            return;
        };
        self.piece = turned;
        let spin = self.spin(turn != Turn::Half && kick.x.abs() == 1 && kick.y == -2);
        self.piece.spin = spin;
        let up = self.pose(turned).corner.y - self.pose(from).corner.y;
        self.script
            .push(ScriptStep::Turn(turn, [kick.x as i8, up as i8], spin));
        self.cut_charge();
        self.spend_reset();
    }

    fn spend_reset(&mut self) {
        self.piece.resets += 1;
        if self.piece.resets < self.options.lock_resets {
            self.piece.resting = 0.0;
        }
    }

    fn spin(&self, far_kick: bool) -> Spin {
        let is_t = self.piece.kind == Piece::T;
        if is_t && !self.fits_moved(0, 1.0) {
            let corner = self.pose(self.piece).corner;
            let solid = CORNERS.map(|(right, up)| self.stack.is_solid(corner.moved(right, up)));
            if solid.iter().filter(|solid| **solid).count() >= 3 {
                let facing = self.piece.facing as usize;
                let full = far_kick || solid[facing] && solid[(facing + 1) % 4];
                return if full { Spin::Full } else { Spin::Mini };
            }
        }
        let counts = match self.options.spins {
            Spins::T => false,
            Spins::AllMini => !is_t,
            Spins::AllMiniPlus => true,
        };
        let moves = [(-1, 0.0), (1, 0.0), (0, -1.0), (0, 1.0)];
        match counts
            && !moves
                .iter()
                .any(|&(right, down)| self.fits_moved(right, down))
        {
            true => Spin::Mini,
            false => Spin::None,
        }
    }
}
