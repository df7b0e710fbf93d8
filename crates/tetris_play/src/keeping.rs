//! Saving each game when it ends or is left.

use std::path::PathBuf;

use arcade::prelude::*;
use arcade::worker::WorkerSystems;
use bevy::prelude::*;
use bevy::window::ExitSystems;
use tetris_profile::{Kept, Played};

use crate::{Board, Disk, Rivals};

/// Saves the replay and the record of each board or match with [`Keep`]: when it ends, when it is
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

/// Marks a [`Board`] or [`Rivals`] that is still to be saved. Taking it off saves the game.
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
    /// Its board or its match, which may be gone by now.
    pub board: Entity,
    /// Its record and replay, and whether it is a new best.
    pub kept: Kept,
}

fn let_go(
    mut commands: Commands,
    mut exits: MessageReader<AppExit>,
    games: Query<(Entity, AnyOf<(&Board, &Rivals)>), With<Keep>>,
) {
    let exiting = exits.read().count() > 0;
    for (entity, (board, rivals)) in &games {
        let is_over = board.is_some_and(|board| board.over().is_some())
            || rivals.is_some_and(|rivals| rivals.standing().is_over());
        if exiting || is_over {
            commands.entity(entity).remove::<Keep>();
        }
    }
}

fn save(
    removed: On<Remove, Keep>,
    games: Query<(&Keep, Option<&Rivals>)>,
    boards: Query<&Board>,
    disk: Res<Disk>,
) {
    let entity = removed.entity;
    let Ok((keep, rivals)) = games.get(entity) else {
        return;
    };
    let played = match rivals {
        Some(rivals) => rivals.versus(&boards).map(Played::of_match),
        None => (boards.get(entity).ok())
            .map(|board| Played::new(board.recording().clone(), board.summary())),
    };
    let Some(mut played) = played else {
        return;
    };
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
