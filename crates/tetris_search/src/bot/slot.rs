//! Finds the places that a T could spin into, from the outline of the stack.
//!
//! These are guesses that steer the search. Whether a T gets there is for the placements to say.

use super::shape::Heights;
use crate::Board;

/// The board with a T in its best slot and no row cleared yet.
#[inline]
pub(super) fn fill_best(board: &Board, heights: &Heights) -> Option<Board> {
    let mut best: Option<(u32, Board)> = None;
    let mut offer = |filled: Option<Board>| {
        if let Some(filled) = filled {
            let lines = filled.full_rows().count_ones();
            if best.is_none_or(|(most, _)| lines > most) {
                best = Some((lines, filled));
            }
        }
    };
    for x in 1..Board::WIDTH - 1 {
        // Either kind of slot has a roof beside a lower column.
        for (roof, open) in [(x - 1, x + 1), (x + 1, x - 1)] {
            if heights[roof] >= heights[x] + 2 {
                offer(flat(board, heights, [roof, x, open]));
                offer(upright(board, heights, [roof, x, open]));
            }
        }
    }
    best.map(|(_, filled)| filled)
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
