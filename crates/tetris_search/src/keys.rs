//! The fewest keys that take a piece to a placement.

use tetris_logic::{Matrix, Move, Pose, Ruleset};

use crate::Placement;
use crate::walk::{State, Walk};

/// Among paths of one length the earlier moves here win, so soft drops come as late as they can.
const MOVES: &[Move] = &[
    Move::Clockwise,
    Move::Anticlockwise,
    Move::Flip,
    Move::Left,
    Move::Right,
    Move::WallLeft,
    Move::WallRight,
    Move::Floor,
    Move::Down,
];
pub(crate) const WITHOUT_SOFT_DROPS: &[Move] = MOVES.split_at(MOVES.len() - 2).0;

/// The fewest moves that lock a new piece in the placement with its spin. The last is the drop.
///
/// No time passes, as in [`Game::play`](tetris_logic::Game::play).
pub fn path(rules: &Ruleset, matrix: &Matrix, to: Placement) -> Option<Vec<Move>> {
    path_from(rules, matrix, rules.entry(matrix, to.piece())?, to)
}

/// Like [`path`], for a piece that is already under way. It is taken to have no spin yet.
pub fn path_from(rules: &Ruleset, matrix: &Matrix, from: Pose, to: Placement) -> Option<Vec<Move>> {
    let cells = to.cells();
    let arrived = |end: State| end.spin == to.spin() && rules.cells(end.pose) == cells;
    if from.piece != to.piece() {
        return None;
    }
    let mut moves = shortest(Walk::new(rules, matrix, from, MOVES), arrived)?;
    moves.push(Move::Drop);
    Some(moves)
}

/// The moves to the first state from which a hard drop arrives.
pub(crate) fn shortest(mut walk: Walk, arrived: impl Fn(State) -> bool) -> Option<Vec<Move>> {
    loop {
        let state = walk.next()?;
        if arrived(walk.dropped(state)) {
            return Some(walk.moves_here());
        }
    }
}
