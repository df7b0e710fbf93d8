//! What is drawn over what.

use bevy::prelude::*;

/// The layers of the picture, from back to front. The UI is in front of them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Layer {
    /// Behind everything.
    Backdrop,
    /// The surface that is played on.
    Board,
    /// Lines on the board.
    Grid,
    /// Previews of a move.
    Ghost,
    /// What lies on the board.
    Tiles,
    /// Signs on tiles.
    Marks,
    /// What the player is moving.
    Piece,
    /// Flashes and particles.
    Effects,
    /// What covers the game.
    Overlay,
}

impl Layer {
    /// Its depth. Layers lie ten apart, which leaves room for an order within each.
    pub const fn z(self) -> f32 {
        self as u8 as f32 * 10.0
    }

    /// A transform at this point of the layer.
    pub fn at(self, point: Vec2) -> Transform {
        Transform::from_translation(point.extend(self.z()))
    }
}
