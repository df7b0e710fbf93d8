//! Saving the current game: as it goes, and when it ends or is left.

use arcade::prelude::*;
use arcade::worker::WorkerSystems;
use bevy::prelude::*;
use bevy::window::ExitSystems;
use tetris_profile::Kept;
use tetris_session::{Saving, sum_up, text};

use super::{CurrentGame, GameControl, GameParts};
use crate::data::{Disk, PlayerLibrary, PlayerSettings};

/// Saves the [`CurrentGame`] about once a second, so that it survives the program being killed.
/// Writes its replay and its record when it ends, is despawned, or the app exits.
pub struct SavingPlugin;

impl Plugin for SavingPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<GameKept>()
            .add_observer(begin)
            .add_observer(finish)
            .add_systems(Last, update.after(ExitSystems).before(WorkerSystems));
    }
}

/// A game was saved.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct GameKept {
    /// Its board, or the entity with the [`Rivals`](crate::Rivals) of a match. It may be gone by now.
    pub board: Entity,
    /// Its record and replay, and whether it is a new best.
    pub kept: Kept,
}

/// On a game that is being saved. Taking it off writes the replay and the record.
#[derive(Component)]
struct Autosaved(Option<Saving>);

fn begin(
    added: On<Add, CurrentGame>,
    mut games: Query<&mut CurrentGame>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    if let Ok(mut game) = games.get_mut(added.entity)
        && let Some(details) = game.details.take()
    {
        game.awaits_saving = true;
        let saving = Saving::begin(disk.saver(), details);
        commands
            .entity(added.entity)
            .insert(Autosaved(Some(saving)));
    }
}

fn update(
    mut commands: Commands,
    mut exits: MessageReader<AppExit>,
    game: Single<(Entity, &CurrentGame, &mut Autosaved)>,
    parts: GameParts,
    settings: Res<PlayerSettings>,
) {
    let (entity, game, mut autosaved) = game.into_inner();
    let (Some(saving), Some((boards, rounds))) = (&mut autosaved.0, parts.of(entity)) else {
        return;
    };
    saving.update(&boards, rounds, game.pause, &settings);
    let is_over = rounds.map_or(boards[0].over().is_some(), |rounds| {
        rounds.series.standing().is_over()
    });
    if is_over || exits.read().count() > 0 {
        commands.entity(entity).remove::<Autosaved>();
    } else if let Some(next) = saving.overflow(&boards) {
        commands.write_message(GameControl::Start(next));
    }
}

fn finish(
    removed: On<Remove, Autosaved>,
    mut games: Query<(&mut Autosaved, &super::GameBoards)>,
    parts: GameParts,
    disk: Res<Disk>,
) {
    let game = removed.entity;
    let (Ok((mut autosaved, own)), Some((boards, rounds))) = (games.get_mut(game), parts.of(game))
    else {
        return;
    };
    let Some(saving) = autosaved.0.take() else {
        return;
    };
    let board = if rounds.is_some() { game } else { own[0] };
    disk.when_saved(saving.finish(&boards, rounds), move |kept, world| {
        let problem = match &kept {
            Ok(kept) => sum_up(&kept.problems),
            Err(error) => sum_up(&[error]),
        };
        world.write_message_batch(
            problem.map(|cause| Notice::warning(text!("not-saved", cause = cause))),
        );
        if let Some(mut game) = world.get_mut::<CurrentGame>(game) {
            (game.awaits_saving, game.kept) = (false, kept.clone().ok());
        }
        if let Ok(kept) = kept {
            world.resource_mut::<PlayerLibrary>().add(&kept);
            world.write_message(GameKept { board, kept });
        }
    });
}
