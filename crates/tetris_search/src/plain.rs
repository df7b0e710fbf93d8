//! The search that follows the rules' own moves, one pose at a time.
//!
//! It works under any ruleset, and it is the oracle that [`Search`](crate::Search) is tested by.

use tetris_logic::{Matrix, Move, Piece, Pose, Ruleset, Spin};

use crate::Placement;
use crate::walk::{State, Walk};

const STEPS: &[Move] = &[
    Move::Left,
    Move::Right,
    Move::Down,
    Move::Clockwise,
    Move::Anticlockwise,
    Move::Flip,
];

/// Each set of cells where the piece can rest, once, with the best spin that reaches it. Sorted.
pub fn placements(rules: &Ruleset, matrix: &Matrix, piece: Piece) -> Vec<Placement> {
    best_spins(&variants(rules, matrix, piece))
}

/// Each set of cells among sorted variants, with its best spin.
pub(crate) fn best_spins(variants: &[Placement]) -> Vec<Placement> {
    let same_cells = |a: &Placement, b: &Placement| *a == b.with_spin(a.spin());
    let best = |spins: &[Placement]| spins.iter().copied().max_by_key(|one| one.spin());
    variants.chunk_by(same_cells).filter_map(best).collect()
}

/// Like [`placements`], but with one entry for each [`Spin`] that can reach the cells.
pub fn variants(rules: &Ruleset, matrix: &Matrix, piece: Piece) -> Vec<Placement> {
    let entry = rules.entry(matrix, piece);
    entry.map_or(Vec::new(), |entry| variants_from(rules, matrix, entry))
}

/// Like [`variants`], for a piece that is already under way. It is taken to have no spin yet.
pub fn variants_from(rules: &Ruleset, matrix: &Matrix, entry: Pose) -> Vec<Placement> {
    let rests = |state: &State| !matrix.fits(rules.cells(state.pose.moved(0, -1)));
    let mut found: Vec<_> = Walk::new(rules, matrix, entry, STEPS)
        .filter(rests)
        .map(|state| Placement::new(rules, state.pose, state.spin))
        .collect();
    found.sort_unstable_by_key(|one| (one.with_spin(Spin::None), one.spin()));
    found.dedup();
    found
}
