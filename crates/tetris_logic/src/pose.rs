//! Where a piece is, and which way it faces.

use serde::{Deserialize, Serialize};

use crate::Piece;

/// A place in the matrix, stored as `[x, y]`. y grows upward.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    /// The column, from the left.
    pub x: i32,
    /// The row, from the floor.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell that far to the right and up.
    #[must_use]
    pub const fn moved(self, right: i32, up: i32) -> Self {
        Self::new(self.x + right, self.y + up)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

/// One of a piece's four states. Kick tables call them 0, R, 2 and L.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facing {
    North,
    East,
    South,
    West,
}

impl Facing {
    /// All four, clockwise from the spawn state.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The state that `turn` leads to.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// A way to turn. Its value is the number of clockwise quarters.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// A piece in a place. [`Ruleset::cells`](crate::Ruleset::cells) gives the cells that it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose {
    /// Which piece.
    pub piece: Piece,
    /// Its state.
    pub facing: Facing,
    /// The bottom left corner of the box that it turns in.
    pub corner: Cell,
}

impl Pose {
    /// The same piece, that far to the right and up.
    #[must_use]
    pub const fn moved(self, right: i32, up: i32) -> Self {
        Self {
            corner: self.corner.moved(right, up),
            ..self
        }
    }
}
