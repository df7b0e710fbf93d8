//! Cells, and a value for each cell of a board.

use std::ops::{Index, IndexMut};

use super::Size;

/// A place on the board, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row, growing downward.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// How many king's moves away `other` is.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grid<T> {
    width: i32,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(size: Size, value: T) -> Self {
        Self {
            width: size.width(),
            values: vec![value; size.area()],
        }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[(cell.y * self.width + cell.x) as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[(cell.y * self.width + cell.x) as usize]
    }
}
