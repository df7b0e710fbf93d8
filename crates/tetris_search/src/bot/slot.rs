//! Finds the places that a T could spin into, from the outline of the stack.
//!
//! These are guesses that steer the search. Whether a T gets there is for the placements to say.

use crate::Board;

type Heights = [i32; Board::WIDTH];

/// Where a slot can be: the column of its roof, the one beside that, and the next, which is open.
pub(super) const PLACES: [[usize; 3]; 16] = {
    let (mut places, mut x) = ([[0; 3]; 16], 0);
    while x < Board::WIDTH - 2 {
        (places[2 * x], places[2 * x + 1]) = ([x, x + 1, x + 2], [x + 2, x + 1, x]);
        x += 1;
    }
    places
};

/// The board with a T in its best slot and no row cleared yet. `hints` has a bit for each place to try.
#[inline]
pub(super) fn fill_best(board: &Board, heights: &Heights, mut hints: u32) -> Option<Board> {
    let lines = |board: &Board| board.full_rows().count_ones();
    let mut best = None;
    while hints != 0 {
        let place = PLACES[hints.trailing_zeros() as usize];
        hints &= hints - 1;
        let filled = flat(board, heights, place).or_else(|| upright(board, heights, place));
        if filled.is_some_and(|new| best.is_none_or(|old| lines(&new) > lines(&old))) {
            best = filled;
        }
    }
    best
}

/// ```text
/// X..
/// TTT
/// XTX
/// ```
#[inline]
fn flat(board: &Board, heights: &Heights, [roof, x, open]: [usize; 3]) -> Option<Board> {
    let y = heights[open];
    if heights[x] >= y || board.columns()[roof] >> (y - 1) & 0b111 != 0b101 {
        return None;
    }
    let mut columns = *board.columns();
    columns[roof] |= 1 << y;
    columns[x] |= 0b11 << (y - 1);
    columns[open] |= 1 << y;
    Some(Board::from_columns(columns))
}

/// ```text
///  X..
///  ...
/// XTX
///  TT
/// XT
/// ```
#[inline]
fn upright(board: &Board, heights: &Heights, [roof, x, open]: [usize; 3]) -> Option<Board> {
    let (mut columns, y) = (*board.columns(), heights[x] - 3);
    if y < 0 || columns[roof] >> y & 0b11111 != 0b10000 || heights[open] > heights[x] {
        return None;
    }
    let behind = (2 * roof).checked_sub(x).and_then(|x| columns.get(x));
    let backed = behind.is_none_or(|column| column >> y & 0b101 == 0b101);
    let rests = y == 0 || columns[x] >> y & 1 != 0 || columns[roof] >> (y - 1) & 1 != 0;
    if columns[x] >> y & 0b010 != 0 || !backed || !rests {
        return None;
    }
    columns[roof] |= 0b111 << y;
    columns[x] |= 0b010 << y;
    Some(Board::from_columns(columns))
}
