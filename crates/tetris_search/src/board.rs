//! A stack with no colours, small enough to copy at every node of a search.

use std::fmt;

use tetris_logic::{Cell, Matrix, Ruleset, Tile};

use crate::Placement;

/// The filled cells of a field that is 10 wide, as one number for each column.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    columns: [u64; Self::WIDTH],
}

impl Board {
    /// The number of columns.
    pub const WIDTH: usize = 10;
    /// The most rows that its field may have, counting those out of view.
    pub const MAX_HEIGHT: u32 = 60;
    /// A board with nothing on it.
    pub const EMPTY: Self = Self::from_columns([0; Self::WIDTH]);

    /// The board whose column x has bit y set where that cell is filled.
    #[inline]
    pub const fn from_columns(columns: [u64; Self::WIDTH]) -> Self {
        Self { columns }
    }

    /// The matrix's filled cells, if it is 10 wide and at most [`Board::MAX_HEIGHT`] high.
    pub fn from_matrix(matrix: &Matrix) -> Option<Self> {
        if matrix.width() != Self::WIDTH as i32 || matrix.height() > Self::MAX_HEIGHT as i32 {
            return None;
        }
        let mut board = Self::EMPTY;
        let stack = &matrix.row_bits()[..matrix.stack_height() as usize];
        for (y, row) in stack.iter().enumerate() {
            for (x, column) in board.columns.iter_mut().enumerate() {
                *column |= u64::from(row >> x & 1) << y;
            }
        }
        Some(board)
    }

    /// The ruleset's matrix, with garbage in the filled cells.
    pub fn to_matrix(&self, rules: &Ruleset) -> Matrix {
        let mut matrix = rules.empty_matrix();
        for y in 0..self.stack_height() as i32 {
            let row = (0..Self::WIDTH as i32).map(|x| Cell::new(x, y));
            for cell in row.filter(|cell| self.is_solid(*cell)) {
                matrix.set(cell, Some(Tile::Garbage));
            }
        }
        matrix
    }

    /// Each column from the left, with bit y set where row y is filled.
    #[inline]
    pub const fn columns(&self) -> &[u64; Self::WIDTH] {
        &self.columns
    }

    /// The number of rows up to each column's highest filled cell.
    #[inline]
    pub fn heights(&self) -> [u32; Self::WIDTH] {
        self.columns.map(height)
    }

    /// The number of rows up to the highest filled cell.
    #[inline]
    pub fn stack_height(&self) -> u32 {
        height(self.columns.iter().fold(0, |any, column| any | column))
    }

    /// The number of filled cells.
    #[inline]
    pub fn filled(&self) -> u32 {
        self.columns.iter().map(|column| column.count_ones()).sum()
    }

    /// Whether no cell is filled.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.stack_height() == 0
    }

    /// Whether the cell is filled, in a wall or under the floor.
    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        match (self.columns.get(cell.x as usize), u32::try_from(cell.y)) {
            (Some(column), Ok(y)) => column.unbounded_shr(y) & 1 != 0,
            _ => true,
        }
    }

    /// Fills the piece's cells, and leaves any full rows in place.
    ///
    /// # Panics
    ///
    /// May panic if the placement lies outside the board.
    #[inline]
    pub fn fill(&mut self, placement: Placement) {
        for cell in placement.cells() {
            self.columns[cell.x as usize] |= 1 << cell.y;
        }
    }

    /// Bit y is set where row y is full.
    #[inline]
    pub fn full_rows(&self) -> u64 {
        self.columns.iter().fold(!0, |all, column| all & column)
    }

    /// Removes the full rows and returns their number.
    #[inline]
    pub fn clear_lines(&mut self) -> u32 {
        let (mut full, mut lines) = (self.full_rows(), 0);
        while full != 0 {
            let below = (1 << full.trailing_zeros()) - 1;
            let close_up = |column: u64| column & below | column >> 1 & !below;
            self.columns = self.columns.map(close_up);
            full = close_up(full);
            lines += 1;
        }
        lines
    }

    /// Locks the piece: [`Board::fill`], then [`Board::clear_lines`].
    #[inline]
    pub fn place(&mut self, placement: Placement) -> u32 {
        self.fill(placement);
        self.clear_lines()
    }

    /// The board once the piece has locked, and the lines that it cleared.
    #[inline]
    #[must_use]
    pub fn after(mut self, placement: Placement) -> (Self, u32) {
        let lines = self.place(placement);
        (self, lines)
    }

    /// Pushes a garbage row in from below. [`Board::stack_height`] shows a top out.
    #[inline]
    pub fn raise(&mut self, hole: usize) {
        for (x, column) in self.columns.iter_mut().enumerate() {
            *column = *column << 1 | u64::from(x != hole);
        }
    }
}

#[inline]
fn height(column: u64) -> u32 {
    u64::BITS - column.leading_zeros()
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |y| {
            let letter = |column: &u64| if column >> y & 1 == 0 { '.' } else { 'X' };
            self.columns.iter().map(letter).collect::<String>()
        };
        let rows = (0..self.stack_height()).rev().map(row);
        f.debug_list().entries(rows).finish()
    }
}
