//! The empty cells that a perfect clear has yet to fill.

use tetris_logic::{Cell, Matrix, Ruleset, Tile};

use super::MAX_LINES;
use crate::Board;

/// A set of cells, column by column from the left, and in each from the floor up.
pub(super) type Cells = u128;

/// The bits from one column to the next.
pub(super) const STRIDE: u32 = MAX_LINES;
pub(super) const WIDTH: u32 = Board::WIDTH as u32;
pub(super) const COLUMN: Cells = (1 << STRIDE) - 1;
pub(super) const FLOOR: Cells = ((1 << (STRIDE * WIDTH)) - 1) / COLUMN;

pub(super) fn bit(cell: Cell) -> Cells {
    1 << (cell.x as u32 * STRIDE + cell.y as u32)
}

/// The lowest rows of every column.
pub(super) fn under(rows: u32) -> Cells {
    (FLOOR << rows) - FLOOR
}

/// Bit y is set where some of the cells are in row y.
fn rows_of(cells: Cells) -> u32 {
    let half = (cells | cells >> (5 * STRIDE)) as u64;
    let rows = (0..5).fold(0, |rows, x| rows | half >> (x * STRIDE));
    (rows & COLUMN as u64) as u32
}

/// The cells without the rows that have none of them, and the number of rows that are left.
pub(super) fn closed_up(mut cells: Cells) -> (Cells, u32) {
    let mut rows = rows_of(cells);
    while rows & (rows + 1) != 0 {
        let y = rows.trailing_ones();
        let below = under(y);
        cells = cells & below | (cells & !below) >> 1;
        rows = rows & ((1 << y) - 1) | rows >> (y + 1) << y;
    }
    (cells, rows.trailing_ones())
}

/// The empty cells in the lines that are still to be cleared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gaps {
    pub cells: Cells,
    pub lines: u32,
}

impl Gaps {
    pub fn new(matrix: &Matrix, lines: u32) -> Self {
        let empty = grid(matrix.width(), lines).filter(|cell| !matrix.is_solid(*cell));
        let cells = empty.map(bit).sum();
        Self { cells, lines }
    }

    /// The pieces that it takes to fill them.
    pub fn pieces(self) -> u32 {
        self.cells.count_ones() / 4
    }

    /// What is left once a piece has locked and the full rows are gone.
    pub fn after(self, piece: Cells) -> Self {
        let (cells, lines) = closed_up(self.cells & !piece);
        Self { cells, lines }
    }

    /// The gaps between each two walls, from the left.
    ///
    /// No row has a gap on both sides of a wall, so no line clear lets a piece cross it.
    pub fn rooms(self) -> impl Iterator<Item = Cells> {
        const TOP: Cells = FLOOR << (STRIDE - 1);
        let doors = self.cells & self.cells >> STRIDE;
        // Adding carries into the top row of each column that has a door.
        let mut walls = !(((doors & !TOP) + under(STRIDE - 1)) | doors) & TOP;
        let mut rest = self.cells;
        std::iter::from_fn(move || {
            walls &= rest | rest.wrapping_neg();
            let room = rest & (walls ^ walls.checked_sub(1)?);
            rest ^= room;
            Some(room)
        })
    }

    /// The gaps that a piece can fall straight into.
    pub fn open_to_sky(self) -> Cells {
        let mut shade = under(self.lines) & !self.cells;
        for far in [1, 2, 4, 8] {
            shade |= shade >> far & under(STRIDE - far);
        }
        self.cells & !shade
    }

    /// How awkward they are to fill: by their runs along rows and columns, and their narrow spots.
    ///
    /// The weights are those that took the fewest positions over random queues on an empty board.
    pub fn roughness(self) -> u32 {
        let Self { cells, lines } = self;
        let (left_ends, bottoms) = (cells & !(cells << STRIDE), cells & !(cells << 1));
        let narrow = left_ends & !(cells >> STRIDE);
        let roofed = narrow & !(cells >> 1) & under(lines.saturating_sub(1));
        let weights = [(left_ends, 6), (bottoms, 2), (narrow, 1), (roofed, 4)];
        let weigh = |(cells, weight): (Cells, u32)| cells.count_ones() * weight;
        weights.into_iter().map(weigh).sum()
    }

    /// One number that differs for any two values.
    pub fn key(self) -> u128 {
        self.cells | u128::from(self.lines) << (STRIDE * WIDTH)
    }

    pub fn to_board(self) -> Board {
        let filled = under(self.lines) & !self.cells;
        let column = |x| (filled >> (x as u32 * STRIDE) & COLUMN) as u64;
        Board::from_columns(std::array::from_fn(column))
    }

    pub fn to_matrix(self, rules: &Ruleset) -> Matrix {
        let mut matrix = rules.empty_matrix();
        for cell in grid(rules.width(), self.lines).filter(|cell| self.cells & bit(*cell) == 0) {
            matrix.set(cell, Some(Tile::Garbage));
        }
        matrix
    }
}

fn grid(width: i32, lines: u32) -> impl Iterator<Item = Cell> {
    (0..lines as i32).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}
