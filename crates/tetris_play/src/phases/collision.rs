//! The lock and clear phases.

use bevy::prelude::*;

use crate::board::Boards;
use crate::tick::TickSystems;

/// Runs the lock timer, locks pieces and removes full rows.
///
/// Writes [`PieceLocked`](crate::PieceLocked) and [`LinesCleared`](crate::LinesCleared).
pub struct CollisionPlugin;

impl Plugin for CollisionPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            FixedUpdate,
            (
                lock_pieces.in_set(TickSystems::Lock),
                clear_rows.in_set(TickSystems::Clear),
            ),
        );
    }
}

fn lock_pieces(mut boards: Boards) {
    boards.each(|game, report| game.lock(report));
}

fn clear_rows(mut boards: Boards) {
    boards.each(|game, report| game.clear(report));
}
