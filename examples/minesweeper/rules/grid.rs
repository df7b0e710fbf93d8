//! A value for each cell of a board.

use std::ops::{Index, IndexMut};

use super::{Cell, Size};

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
