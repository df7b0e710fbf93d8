//! One imagined position, and what a lock does to it.

use tetris_logic::{Chain, Piece, Spin};

use super::Engine;
use crate::{Board, Placement};

/// What all the nodes at one depth have in common.
pub(super) struct Turn {
    /// The piece that the queue offers.
    pub piece: Option<Piece>,
    /// The locks that the search looks at after this one.
    pub later: i32,
    /// How many pieces the queue deals after this one before its next T, and the T after that.
    pub t_waits: [i32; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub board: Board,
    /// The piece that may be played in place of the queue's. While hold is empty this is the piece
    /// in play, and the queue offers the next: the choices are the same.
    pub spare: Option<Piece>,
    pub chain: Chain,
    pub incoming: u8,
    /// Garbage that has risen. Its holes cannot be known, so it only lifts the floor.
    pub risen: u8,
}

/// What a lock did.
pub(super) struct Locked {
    pub lines: u32,
    pub attack: u32,
}

impl Node {
    #[inline]
    pub fn lock(&mut self, engine: &Engine, turn: &Turn, placement: Placement) -> Locked {
        if Some(placement.piece()) != turn.piece {
            self.spare = turn.piece;
        }
        let lines = self.board.place(placement);
        if lines == 0 {
            let rows = self.incoming.min(engine.garbage_cap);
            (self.incoming, self.risen) = (self.incoming - rows, self.risen + rows);
            self.chain.clears = 0;
            return Locked { lines, attack: 0 };
        }
        let all_clear = self.risen == 0 && self.board.is_empty();
        let (piece, spin) = (Some(placement.piece()), placement.spin());
        let rules = engine.rules();
        let award = rules.award(piece, lines, spin, all_clear, &mut self.chain);
        // Only whether there is a chain matters, and this lets more lines meet.
        self.chain.difficult = self.chain.difficult.min(1);
        let attack = award.attack.min(u8::MAX.into());
        self.incoming = self.incoming.saturating_sub(attack as u8);
        Locked { lines, attack }
    }

    /// Locks the piece. Returns what that earns, or none if it tops out.
    #[inline]
    pub fn earn(&mut self, engine: &Engine, turn: &Turn, placement: Placement) -> Option<i32> {
        let (w, cells) = (&engine.weights, placement.cells());
        let columns = self.board.columns();
        let roofs = cells.map(|cell| columns[cell.x as usize] >> cell.y);
        let lowest_row = cells[3].y + i32::from(self.risen);
        let Locked { lines, attack } = self.lock(engine, turn, placement);

        let mut earned = attack as i32 * (w.attack + w.haste * turn.later);
        earned += match (placement.spin(), lines) {
            (_, 0) => 0,
            (_, 4..) => w.quad,
            (Spin::None, _) => [w.single, w.double, w.triple][lines as usize - 1],
            (Spin::Mini, _) => w.mini,
            (Spin::Full, _) => [w.spin_single, w.spin_double, w.spin_triple][lines as usize - 1],
        };
        if placement.piece() == Piece::T && (lines == 0 || placement.spin() != Spin::Full) {
            earned += w.wasted_t;
        }
        if roofs.iter().any(|above| *above != 0) {
            earned += w.tuck;
        }

        let [_, _, _, a, b, c, d, _, _, _] = *self.board.columns();
        let centre = (u64::BITS - (a | b | c | d).leading_zeros()) as i32 + i32::from(self.risen);
        let locks_out = lines == 0 && lowest_row >= engine.rows;
        earned += w.danger * (centre - engine.rows / 2).max(0).pow(2);
        (centre <= engine.rows && !locks_out).then_some(earned)
    }

    /// What it is worth, apart from the shape of its stack.
    #[inline]
    pub fn worth(&self, engine: &Engine) -> i32 {
        let w = &engine.weights;
        let lift = i32::from(self.risen) + i32::from(self.incoming);
        let top = self.board.stack_height() as i32 + lift;
        let mut worth = w.high * (top - engine.rows / 2).max(0).pow(2) + w.height * lift;
        worth += w.back_to_back * i32::from(self.chain.difficult > 0);
        worth += w.combo * self.chain.clears.min(8) as i32;
        match self.spare {
            Some(Piece::T) => worth + w.spare_t,
            Some(Piece::I) => worth + w.spare_i,
            _ => worth,
        }
    }

    /// How many pieces come before each of its next two Ts.
    #[inline]
    pub fn t_waits(&self, turn: &Turn) -> [i32; 2] {
        match self.spare {
            Some(Piece::T) => [0, turn.t_waits[0]],
            _ => turn.t_waits,
        }
    }
}
