//! The garbage and goal phases.

use bevy::prelude::*;

use crate::board::Boards;
use crate::tick::TickSystems;

/// Raises garbage, and ends a game that reaches its goal.
///
/// Writes [`GarbageRose`](crate::GarbageRose) and [`GameOver`](crate::GameOver).
pub struct ModePlugin;

impl Plugin for ModePlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            FixedUpdate,
            (
                raise_garbage.in_set(TickSystems::Garbage),
                check_goal.in_set(TickSystems::Goal),
            ),
        );
    }
}

fn raise_garbage(mut boards: Boards) {
    boards.each(|game, report| game.garbage(report));
}

fn check_goal(mut boards: Boards) {
    boards.each(|game, report| game.goal(report));
}
