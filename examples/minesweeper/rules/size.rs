//! How big a board is and how many mines it holds.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Cell;

/// A board's width, height and mines, which always fit. Stored as `[width, height, mines]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(i32, i32, usize)", into = "(i32, i32, usize)")]
pub struct Size {
    width: i32,
    height: i32,
    mines: usize,
}

/// Why a custom board cannot be made, with the range that is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// The width or the height is outside [`Size::SIDES`].
    #[error("a board is {} to {} cells on each side, not {width}×{height}", Size::SIDES.start(), Size::SIDES.end())]
    Sides { width: i32, height: i32 },
    /// There are no mines, or too many to leave room for the first click.
    #[error("a board of {width}×{height} holds 1 to {most} mines, not {mines}")]
    Mines {
        width: i32,
        height: i32,
        mines: usize,
        most: usize,
    },
}

impl Size {
    /// 9×9 with 10 mines.
    pub const BEGINNER: Self = Self {
        width: 9,
        height: 9,
        mines: 10,
    };
    /// 16×16 with 40 mines.
    pub const INTERMEDIATE: Self = Self {
        width: 16,
        height: 16,
        mines: 40,
    };
    /// 30×16 with 99 mines.
    pub const EXPERT: Self = Self {
        width: 30,
        height: 16,
        mines: 99,
    };
    /// The widths and heights that a board may have.
    pub const SIDES: RangeInclusive<i32> = 4..=100;

    /// A custom board. Nine cells stay free, so that the first click can open an area.
    pub fn new(width: i32, height: i32, mines: usize) -> Result<Self, SizeError> {
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            return Err(SizeError::Sides { width, height });
        }
        let size = Self {
            width,
            height,
            mines,
        };
        let most = size.area() - 9;
        if !(1..=most).contains(&mines) {
            return Err(SizeError::Mines {
                width,
                height,
                mines,
                most,
            });
        }
        Ok(size)
    }

    /// The number of columns.
    pub fn width(self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> i32 {
        self.height
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    /// Whether the cell is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        0 <= cell.x && cell.x < self.width && 0 <= cell.y && cell.y < self.height
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub(super) fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub(super) fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 % self.width, index as i32 / self.width)
    }

    pub(super) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const AROUND: &[(i32, i32)] = &[
            (-1, -1),
            (0, -1),
            (1, -1),
            (-1, 0),
            (1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
        ];
        AROUND
            .iter()
            .map(move |(x, y)| Cell::new(cell.x + x, cell.y + y))
            .filter(move |&near| self.contains(near))
    }
}

impl TryFrom<(i32, i32, usize)> for Size {
    type Error = SizeError;

    fn try_from((width, height, mines): (i32, i32, usize)) -> Result<Self, SizeError> {
        Self::new(width, height, mines)
    }
}

impl From<Size> for (i32, i32, usize) {
    fn from(size: Size) -> Self {
        (size.width, size.height, size.mines)
    }
}
