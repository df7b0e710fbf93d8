//! The stack of locked cells.

use std::fmt;

use crate::{Cell, Piece, Tile};

/// One row's tiles, from the left. Columns past the matrix's width are empty.
pub type Row = [Option<Tile>; Matrix::MAX_WIDTH];

const EMPTY_ROW: Row = [None; Matrix::MAX_WIDTH];

/// The locked cells. Everything outside it is solid.
///
/// [`Ruleset::empty_matrix`](crate::Ruleset::empty_matrix) makes one of the right size.
#[derive(Clone, PartialEq, Eq)]
pub struct Matrix {
    width: u8,
    height: u8,
    /// A bit for each filled cell, so that collision never reads `tiles`.
    bits: [u32; Self::MAX_HEIGHT],
    tiles: [Row; Self::MAX_HEIGHT],
}

/// Why a picture of a board was refused. Rows count from 1 at the top.
#[allow(missing_docs)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    #[error("board row {row} has {found} cells, but the matrix is {width} wide")]
    Ragged {
        row: usize,
        found: usize,
        width: i32,
    },
    #[error("board row {row} has {letter:?}; use . for empty, X for garbage, or a piece letter")]
    Letter { row: usize, letter: char },
    #[error("the board has {rows} rows, but the matrix is {height} high")]
    TooTall { rows: usize, height: i32 },
}

impl Matrix {
    /// The most columns that a ruleset may ask for.
    pub const MAX_WIDTH: usize = 20;
    /// The most rows, counting those out of view.
    pub const MAX_HEIGHT: usize = 80;

    pub(crate) fn new(width: u8, height: u8) -> Self {
        Self {
            width,
            height,
            bits: [0; Self::MAX_HEIGHT],
            tiles: [EMPTY_ROW; Self::MAX_HEIGHT],
        }
    }

    /// A matrix of this size that holds the picture: rows from top to bottom, on the floor.
    ///
    /// `.` or `_` is empty, `X` is garbage, and a piece letter keeps its colour.
    pub fn with_picture(&self, rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let (width, height) = (self.width(), self.height());
        if rows.len() > height as usize {
            let rows = rows.len();
            return Err(BoardError::TooTall { rows, height });
        }
        let mut matrix = Self::new(self.width, self.height);
        for (text, row) in rows.iter().zip(1..) {
            let text = text.as_ref().trim();
            let found = text.chars().count();
            if found != width as usize {
                return Err(BoardError::Ragged { row, found, width });
            }
            for (letter, x) in text.chars().zip(0..) {
                let tile = match letter {
                    '.' | '_' => None,
                    'X' | 'x' => Some(Tile::Garbage),
                    _ => match Piece::from_letter(letter) {
                        Ok(piece) => Some(piece.into()),
                        Err(_) => return Err(BoardError::Letter { row, letter }),
                    },
                };
                matrix.set(Cell::new(x, (rows.len() - row) as i32), tile);
            }
        }
        Ok(matrix)
    }

    /// The rows from the top of the stack down, as [`Matrix::with_picture`] reads them.
    pub fn picture(&self) -> Vec<String> {
        let letters = |row: &Row| {
            let row = row[..self.width.into()].iter();
            row.map(|tile| tile.map_or('.', Tile::letter)).collect()
        };
        let stack = &self.tiles[..self.stack_height() as usize];
        stack.iter().rev().map(letters).collect()
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width.into()
    }

    /// The number of rows, counting those out of view.
    pub fn height(&self) -> i32 {
        self.height.into()
    }

    /// The number of rows up to the highest filled cell.
    pub fn stack_height(&self) -> i32 {
        let top = self.row_bits().iter().rposition(|bits| *bits != 0);
        top.map_or(0, |y| y as i32 + 1)
    }

    /// Whether no cell is filled.
    pub fn is_empty(&self) -> bool {
        self.stack_height() == 0
    }

    /// Each row from the floor up, with bit x set where column x is filled.
    pub fn row_bits(&self) -> &[u32] {
        &self.bits[..self.height.into()]
    }

    /// The tile in a cell. There is none outside the matrix.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.contains(cell)
            .then(|| self.tiles[cell.y as usize][cell.x as usize])?
    }

    /// Fills or empties a cell. A cell outside the matrix is left alone.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        if self.contains(cell) {
            let (x, y) = (cell.x as usize, cell.y as usize);
            self.tiles[y][x] = tile;
            self.bits[y] = self.bits[y] & !(1 << x) | u32::from(tile.is_some()) << x;
        }
    }

    /// Every filled cell, row by row from the floor.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + '_ {
        (0..self.stack_height())
            .flat_map(|y| (0..self.width()).map(move |x| Cell::new(x, y)))
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Whether the cell is filled, or outside the matrix.
    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        !self.contains(cell) || self.bits[cell.y as usize] >> cell.x & 1 != 0
    }

    /// Whether all of the cells are free.
    #[inline]
    pub fn fits(&self, cells: [Cell; 4]) -> bool {
        !cells.into_iter().any(|cell| self.is_solid(cell))
    }

    /// How many rows the cells can fall before one of them is blocked.
    pub fn fall_distance(&self, cells: [Cell; 4]) -> i32 {
        let mut rows = 0;
        while self.fits(cells.map(|cell| cell.moved(0, -rows - 1))) {
            rows += 1;
        }
        rows
    }

    /// Removes the full rows and returns their number. `cleared` sees each with the y that it had.
    pub fn clear_full_rows(&mut self, mut cleared: impl FnMut(i32, &Row)) -> u32 {
        let full = (1 << self.width) - 1;
        let top = self.stack_height() as usize;
        let mut kept = 0;
        for y in 0..top {
            if self.bits[y] == full {
                cleared(y as i32, &self.tiles[y]);
            } else {
                (self.bits[kept], self.tiles[kept]) = (self.bits[y], self.tiles[y]);
                kept += 1;
            }
        }
        self.bits[kept..top].fill(0);
        self.tiles[kept..top].fill(EMPTY_ROW);
        (top - kept) as u32
    }

    /// Pushes a garbage row in from below. Returns false if that pushed a cell out at the top.
    pub fn raise(&mut self, hole: i32) -> bool {
        let top = usize::from(self.height) - 1;
        let fitted = self.bits[top] == 0;
        self.bits.copy_within(..top, 1);
        self.tiles.copy_within(..top, 1);
        for x in 0..self.width() {
            self.set(Cell::new(x, 0), (x != hole).then_some(Tile::Garbage));
        }
        fitted
    }

    #[inline]
    fn contains(&self, cell: Cell) -> bool {
        (0..self.width()).contains(&cell.x) && (0..self.height()).contains(&cell.y)
    }
}

impl fmt::Debug for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.picture()).finish()
    }
}
