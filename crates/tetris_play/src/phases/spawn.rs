//! The spawn phase.

use bevy::prelude::*;

use crate::board::Boards;
use crate::tick::TickSystems;

/// Waits out the countdown and the delays, and brings in each piece.
///
/// Writes [`PieceSpawned`](crate::PieceSpawned), and [`GameOver`](crate::GameOver) if there is no
/// room for it.
pub struct SpawnPlugin;

impl Plugin for SpawnPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(FixedUpdate, spawn_pieces.in_set(TickSystems::Spawn));
    }
}

fn spawn_pieces(mut boards: Boards) {
    boards.each(|game, report| game.spawn(report));
}
