//! Saving each game when it ends or is left.

use std::path::PathBuf;

use arcade::prelude::*;
use arcade::worker::WorkerSystems;
use bevy::prelude::*;
use bevy::window::ExitSystems;
use tetris_profile::{Kept, Played};

use crate::{Board, Disk};

/// Saves the replay and the record of each board with [`Keep`]: when its game ends, when it is
/// despawned, or when the app exits. It needs a [`Disk`].
pub struct KeepingPlugin;

impl Plugin for KeepingPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<GameKept>()
            .add_message::<Notice>()
            .add_observer(save)
            .add_systems(Last, let_go.after(ExitSystems).before(WorkerSystems));
    }
}

/// Marks a board whose game is still to be saved. Taking it off saves the game.
#[derive(Component, Clone, Debug, Default)]
#[non_exhaustive]
pub struct Keep {
    /// Whether the player took the game over from a replay, so that it sets no best.
    pub taken_over: bool,
    /// Another place to write its replay.
    pub record_to: Option<PathBuf>,
}

/// A game was saved.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct GameKept {
    /// Its board, which may be gone by now.
    pub board: Entity,
    /// Its record and replay, and whether it is a new best.
    pub kept: Kept,
}

fn let_go(
    mut commands: Commands,
    mut exits: MessageReader<AppExit>,
    boards: Query<(Entity, &Board), With<Keep>>,
) {
    let exiting = exits.read().count() > 0;
    for (entity, board) in &boards {
        if exiting || board.over().is_some() {
            commands.entity(entity).remove::<Keep>();
        }
    }
}

fn save(removed: On<Remove, Keep>, boards: Query<(&Board, &Keep)>, disk: Res<Disk>) {
    let entity = removed.entity;
    let Ok((board, keep)) = boards.get(entity) else {
        return;
    };
    let mut played = Played::new(board.recording().clone(), board.summary());
    (played.taken_over, played.record_to) = (keep.taken_over, keep.record_to.clone());
    disk.run(
        |profile| profile.keep(played),
        move |kept, world| {
            for problem in &kept.problems {
                world.write_message(Notice::warning(format!("Not saved. {problem}")));
            }
            world.write_message(GameKept {
                board: entity,
                kept,
            });
        },
    );
}
