//! What a player sees in a stack: holes, wells and gaps.

use tetris_logic::Cell;

use tetris_search::{Board, Placement};

/// A set of cells, as one number for each column.
pub(super) type Cells = [u64; Board::WIDTH];

/// The empty cells that have a filled one somewhere above them.
pub(super) fn covered(board: &Board) -> Cells {
    let heights = board.heights();
    std::array::from_fn(|x| !board.columns()[x] & ((1 << heights[x]) - 1))
}

pub(super) fn count(cells: Cells) -> u32 {
    cells.iter().map(|column| column.count_ones()).sum()
}

pub(super) fn list(cells: Cells) -> Vec<Cell> {
    let column = |x: usize| {
        let rows = (0..u64::BITS as i32).filter(move |y| cells[x] >> y & 1 != 0);
        rows.map(move |y| Cell::new(x as i32, y))
    };
    (0..Board::WIDTH).flat_map(column).collect()
}

pub(super) fn both(a: Cells, b: Cells) -> Cells {
    std::array::from_fn(|x| a[x] & b[x])
}

pub(super) fn either(a: Cells, b: Cells) -> Cells {
    std::array::from_fn(|x| a[x] | b[x])
}

pub(super) fn without(a: Cells, b: Cells) -> Cells {
    both(a, b.map(|column| !column))
}

/// Where the cells are once these rows have cleared.
pub(super) fn closed_up(cells: Cells, full_rows: u64) -> Cells {
    let rows = (0..u64::BITS).rev().filter(|y| full_rows >> y & 1 != 0);
    rows.fold(cells, |cells, y| {
        let below = (1 << y) - 1;
        cells.map(|column| column & below | column >> 1 & !below)
    })
}

/// The uncovered cells that are the last that their row lacks.
pub(super) fn well(board: &Board) -> Cells {
    let covered = covered(board);
    std::array::from_fn(|x| {
        let others = (0..Board::WIDTH).filter(|other| *other != x);
        let full = others.fold(!0, |full, other| full & board.columns()[other]);
        full & !board.columns()[x] & !covered[x]
    })
}

/// How many columns lie three rows or more below both of their neighbours.
pub(super) fn deep_gaps(board: &Board) -> usize {
    let heights = board.heights();
    let height = |x: usize| heights.get(x).copied().unwrap_or(u32::MAX);
    let deep = |x: &usize| height(x.wrapping_sub(1)).min(height(x + 1)) >= heights[*x] + 3;
    (0..Board::WIDTH).filter(deep).count()
}

/// The sum of the steps between neighbouring columns.
pub(super) fn roughness(board: &Board) -> u32 {
    let heights = board.heights();
    let steps = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
    steps.sum()
}

/// The covered cells of the highest row that has any: the next to be dug out.
pub(super) fn top_holes(board: &Board) -> Cells {
    let covered = covered(board);
    let rows = covered.iter().fold(0, |any, column| any | column);
    let top = rows.checked_ilog2().map_or(0, |y| 1 << y);
    covered.map(|column| column & top)
}

/// The covered cells that no way leads to along their row: holes, as opposed to overhangs.
pub(super) fn buried(board: &Board) -> Cells {
    let (columns, covered) = (board.columns(), covered(board));
    let mut open: Cells = std::array::from_fn(|x| !columns[x] & !covered[x]);
    for x in 1..Board::WIDTH {
        open[x] |= open[x - 1] & !columns[x];
    }
    for x in (1..Board::WIDTH).rev() {
        open[x - 1] |= open[x] & !columns[x - 1];
    }
    without(covered, open)
}

/// The cells that a placement covers or shuts in, and that its own clear does not open.
pub(super) fn newly_covered(board: &Board, placement: Placement) -> Cells {
    either(
        newly(covered, board, placement),
        newly_buried(board, placement),
    )
}

/// The same, without overhangs.
pub(super) fn newly_buried(board: &Board, placement: Placement) -> Cells {
    newly(buried, board, placement)
}

/// The cells are where they were before the clear.
fn newly(kind: fn(&Board) -> Cells, board: &Board, placement: Placement) -> Cells {
    let mut filled = *board;
    filled.fill(placement);
    let staying = filled.columns().map(|column| column & !filled.full_rows());
    let after = kind(&Board::from_columns(staying));
    without(without(after, *filled.columns()), kind(board))
}
