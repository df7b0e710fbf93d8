//! Cells and directions.

/// A place on the field, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}

/// A way to travel. They run anticlockwise on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the next column.
    Right,
    /// To the row above.
    Up,
    /// To the column before.
    Left,
    /// To the row below.
    Down,
}

impl Direction {
    /// Radians anticlockwise from [`Direction::Right`]: the rotation of a sprite that faces right.
    pub fn angle(self) -> f32 {
        f32::from(self as u8) * std::f32::consts::FRAC_PI_2
    }

    pub(super) fn offset(self) -> (i32, i32) {
        [(1, 0), (0, -1), (-1, 0), (0, 1)][self as usize]
    }

    pub(super) fn turned_left(self) -> Self {
        [Self::Up, Self::Left, Self::Down, Self::Right][self as usize]
    }

    pub(super) fn opposite(self) -> Self {
        self.turned_left().turned_left()
    }
}
