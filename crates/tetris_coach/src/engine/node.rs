//! One imagined position, and what a lock does to it.

use std::array::from_fn;

use tetris_logic::{Chain, Clear, Piece, Ruleset, Spin};
use tetris_search::{Board, Placement, Search};

use super::stack;
use super::weights::Weights;
use crate::Aim;
use crate::step::lock;

/// A longer back-to-back chain is valued as one of this length.
const LONGEST_CHAIN: usize = 63;
/// A perfect clear earns its full attack only within this many pieces. People seldom see further.
const PERFECT_CLEAR_SIGHT: usize = 2;
/// What one that is further off counts for, in lines.
const FAR_PERFECT_CLEAR: u32 = 1;

/// The rules and the weights that nodes are played and valued by.
#[derive(Clone, Debug)]
pub(super) struct Model {
    pub search: Search,
    weights: Weights,
    counts_slots: bool,
    rows: i32,
    /// The lowest row of a new piece.
    spawn_row: i32,
    garbage_cap: u32,
    /// For each length of back-to-back chain, the lines of attack that it stands to bring.
    chain_lines: [i32; LONGEST_CHAIN + 1],
}

impl Model {
    pub fn new(search: Search, aim: Aim) -> Self {
        let rules = search.rules();
        let gain = |lines, links| attack(rules, lines, links) - attack(rules, lines, 0);
        Self {
            weights: Weights::of(aim),
            counts_slots: aim == Aim::Attack && rules.counts_t_spins(),
            rows: rules.visible_rows(),
            spawn_row: rules.cells(rules.spawn(Piece::T))[3].y,
            garbage_cap: rules.garbage_cap(),
            chain_lines: from_fn(|links| gain(4, links) + gain(1, links)),
            search,
        }
    }

    /// The square of the rows by which this height is above half of the view.
    fn excess(&self, height: i32) -> i32 {
        (height - self.rows / 2).max(0).pow(2)
    }
}

/// The attack of a clear with no spin and no combo, after a back-to-back chain of so many links.
fn attack(rules: &Ruleset, lines: u32, links: usize) -> i32 {
    let mut chain = Chain::default();
    chain.difficult = links as u32;
    let award = rules.award(Some(Piece::I), lines, Spin::None, false, &mut chain);
    award.attack.min(u8::MAX.into()) as i32
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub board: Board,
    /// The piece that may be played in place of the queue's. While hold is empty this is the piece
    /// in play, and the queue offers the next: the choices are the same.
    pub spare: Option<Piece>,
    pub chain: Chain,
    pub incoming: u32,
    /// Garbage that has risen. Its holes cannot be known, so it only lifts the floor.
    pub risen: u32,
    /// How many of the board's lowest rows hold garbage.
    pub garbage_rows: u32,
    /// The time played, for rules whose attack grows.
    pub time_ms: u32,
}

impl Node {
    /// Locks the line's piece number `depth`, where the queue offered `offered`.
    /// Returns what that earns, or none if it tops out.
    #[inline]
    pub fn lock(
        &mut self,
        model: &Model,
        depth: usize,
        offered: Option<Piece>,
        placement: Placement,
    ) -> Option<i32> {
        let (w, piece, spin) = (&model.weights, placement.piece(), placement.spin());
        if Some(piece) != offered {
            self.spare = offered;
        }
        let (cells, columns) = (placement.cells(), self.board.columns());
        let tucks = cells.iter().any(|at| columns[at.x as usize] >> at.y != 0);
        let clear = lock(
            &mut self.board,
            &mut self.garbage_rows,
            placement,
            self.time_ms,
        );
        let (floor, lines) = (self.risen as i32, clear.lines);

        let mut earned = 0;
        if spin != Spin::Full || lines == 0 {
            earned += w.wasted_t * i32::from(piece == Piece::T) + w.tuck * i32::from(tucks);
        }
        if lines == 0 {
            let rows = self.incoming.min(model.garbage_cap);
            (self.incoming, self.risen) = (self.incoming - rows, self.risen + rows);
            self.chain.clears = 0;
        } else {
            earned += self.score(model, depth, clear);
        }

        let [_, _, _, a, b, c, d, _, _, _] = *self.board.columns();
        let centre = (u64::BITS - (a | b | c | d).leading_zeros() + self.risen) as i32;
        let blocks_spawn = lines == 0 && centre > model.spawn_row;
        let is_out_of_view = cells[3].y + floor >= model.rows;
        let locks_out = is_out_of_view && model.search.rules().locks_out(lines);
        (!blocks_spawn && !locks_out).then(|| earned + w.danger * model.excess(centre))
    }

    fn score(&mut self, model: &Model, depth: usize, clear: Clear) -> i32 {
        let (w, spin, lines) = (&model.weights, clear.spin, clear.lines);
        let all_clear = self.risen == 0 && clear.all_clear;
        let seen = all_clear && depth <= PERFECT_CLEAR_SIGHT;
        let clear = Clear {
            all_clear: seen,
            ..clear
        };
        let award = model.search.rules().award_for(clear, &mut self.chain);
        let attack = award.attack.min(u8::MAX.into());
        self.incoming = self.incoming.saturating_sub(attack);
        let unseen = FAR_PERFECT_CLEAR * u32::from(all_clear && !seen);
        let kind = match (spin, lines) {
            (_, 4..) => w.quad,
            (Spin::None, _) => [w.single, w.double, w.triple][lines as usize - 1],
            (Spin::Mini, _) => w.mini_row * lines as i32,
            (Spin::Full, 1) => w.spin_single,
            (Spin::Full, _) => 0,
        };
        kind + w.attack * (attack + unseen) as i32
    }

    /// What the position is worth, apart from what the locks on the way earned.
    #[inline]
    pub fn worth(&self, model: &Model) -> i32 {
        let w = &model.weights;
        let top = (self.board.stack_height() + self.risen + self.incoming) as i32;
        let links = (self.chain.difficult as usize).min(LONGEST_CHAIN);
        let spare = match self.spare {
            Some(Piece::T) => w.spare_t,
            Some(Piece::I) => w.spare_i,
            _ => 0,
        };
        stack::worth(w, &self.board, model.counts_slots)
            + w.height * top
            + w.high * model.excess(top)
            + w.chain * model.chain_lines[links]
            + w.combo * self.chain.clears.min(8) as i32
            + spare
    }
}
