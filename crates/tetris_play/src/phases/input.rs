//! The input phase.

use bevy::prelude::*;

use crate::board::Boards;
use crate::tick::TickSystems;

/// Runs the commands that were sent: shifts, rotations, hold and drops, and then auto-repeat.
///
/// Writes [`PieceMoved`](crate::PieceMoved), [`PieceRotated`](crate::PieceRotated),
/// [`PieceHeld`](crate::PieceHeld) and [`HardDropped`](crate::HardDropped).
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(FixedUpdate, run_input.in_set(TickSystems::Input));
    }
}

fn run_input(mut boards: Boards) {
    boards.each(|game, report| game.input(report));
}
