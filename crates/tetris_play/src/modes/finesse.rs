//! Finesse faults, and the drill that takes a faulty piece back.

use bevy::prelude::*;
use tetris_session::FinesseJudge;

use crate::board::{Board, Running};
use crate::control::Player;
use crate::tick::TickSystems;

/// Gives each of the player's boards a [`Finesse`], and runs the drill.
pub struct FinessePlugin;

impl Plugin for FinessePlugin {
    fn build(&self, app: &mut App) {
        let after_the_phases = judge
            .after(TickSystems::Exchange)
            .before(TickSystems::Clock);
        app.add_observer(add_judge)
            .add_systems(FixedUpdate, after_the_phases);
    }
}

/// The finesse of a board's player. It is marked as changed when a piece is judged.
#[derive(Component, Debug, Deref)]
pub struct Finesse(FinesseJudge);

fn add_judge(added: On<Add, Board>, boards: Query<&Board, With<Player>>, mut commands: Commands) {
    if let Ok(board) = boards.get(added.entity) {
        commands
            .entity(added.entity)
            .insert(Finesse(FinesseJudge::new(board)));
    }
}

fn judge(mut boards: Query<(&mut Board, &mut Finesse), Running>) {
    for (mut board, mut finesse) in &mut boards {
        if finesse
            .bypass_change_detection()
            .0
            .watch(board.recorded_mut())
        {
            finesse.set_changed();
        }
    }
}
