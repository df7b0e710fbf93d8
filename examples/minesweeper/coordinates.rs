//! Between the cells of the rules and those of the board on screen.

use arcade::Grid;
use bevy::prelude::*;

use crate::rules::{Cell, Size};

/// The middle of a cell on the board, whose rows run upward.
pub fn centre(size: Size, cell: Cell) -> Vec2 {
    Grid::centre(ivec2(cell.x, size.height() - 1 - cell.y))
}

/// The cell of the rules that is drawn in a cell of the board.
pub fn cell_of(size: Size, on_board: IVec2) -> Cell {
    Cell::new(on_board.x, size.height() - 1 - on_board.y)
}
