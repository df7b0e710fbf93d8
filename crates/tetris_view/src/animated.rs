//! Which boards get moving effects, and where those are drawn.

use arcade::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tetris_logic::Cell;
use tetris_play::Board;

use crate::field::BoardView;
use crate::tile::at;

/// The boards that get moving effects: all those in view, or none with reduced motion.
#[derive(SystemParam)]
pub(crate) struct AnimatedBoards<'w, 's> {
    boards: Query<'w, 's, &'static Board, With<BoardView>>,
    reduced: Res<'w, ReducedMotion>,
}

impl AnimatedBoards<'_, '_> {
    pub fn get(&self, board: Entity) -> Option<&Board> {
        self.boards.get(board).ok().filter(|_| !self.reduced.0)
    }

    pub fn contains(&self, board: Entity) -> bool {
        self.get(board).is_some()
    }
}

/// The middle of a cell, behind the ghost, the stack and the piece, so that it hides none of them.
pub(crate) fn behind(cell: Cell) -> Transform {
    let mut place = at(cell, Layer::Grid);
    place.translation.z += 1.0;
    place
}
