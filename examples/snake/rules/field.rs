//! The ground that the snake moves on.

use super::{Cell, Direction};

/// A rectangle whose edges all wrap around. A solid edge is a row of wall cells.
#[derive(Clone, Debug)]
pub struct Field {
    width: i32,
    walls: Vec<bool>,
    pub(super) start: Cell,
}

impl Field {
    /// Reads a picture in the form of [`super::Layout::picture`].
    pub(super) fn from_picture(picture: &str) -> Self {
        let rows: Vec<_> = picture.split_whitespace().collect();
        let width = rows[0].len() as i32;
        let marks = rows.concat();
        let start = marks.find('>').expect("a layout shows where to start") as i32;
        Self {
            width,
            walls: marks.chars().map(|mark| mark == '#').collect(),
            start: Cell::new(start % width, start / width),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.walls.len() as i32 / self.width
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height()).flat_map(|y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// Whether the cell is a wall.
    pub fn is_wall(&self, cell: Cell) -> bool {
        let Cell { x, y } = self.wrap(cell);
        self.walls[(y * self.width + x) as usize]
    }

    pub(super) fn next(&self, cell: Cell, direction: Direction) -> Cell {
        let (x, y) = direction.offset();
        self.wrap(Cell::new(cell.x + x, cell.y + y))
    }

    fn wrap(&self, cell: Cell) -> Cell {
        Cell::new(
            cell.x.rem_euclid(self.width),
            cell.y.rem_euclid(self.height()),
        )
    }
}
