//! The gravity phase.

use bevy::prelude::*;

use crate::board::Boards;
use crate::tick::TickSystems;

/// Runs the gravity timer. Without it pieces float, and both drops still work.
///
/// Writes [`PieceMoved`](crate::PieceMoved).
pub struct GravityPlugin;

impl Plugin for GravityPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(FixedUpdate, fall.in_set(TickSystems::Gravity));
    }
}

fn fall(mut boards: Boards) {
    boards.each(|game, report| game.gravity(report));
}
