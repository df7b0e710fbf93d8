//! The one game or match that the player has asked for, from its request to its result.

mod launch;
mod open_puzzle;
mod progress;
mod saving;
mod start;

use bevy::ecs::system::SystemParam;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use tetris_logic::RecordedGame;
use tetris_profile::{Details, Kept};
use tetris_session::{GameRequest, Outcome, Pause, Rounds};

use crate::board::Board;
use crate::control::PlayerSystems;
use crate::mods::Mods;
use crate::versus::Rivals;
pub use launch::{AddMode, GameSetups, LaunchPlugin, Launched, Modes};
pub use open_puzzle::OpenPuzzle;
pub use saving::{GameKept, SavingPlugin};

/// Starts each game that a [`GameControl`] message asks for, and runs its pauses and its rounds.
/// It needs a [`Disk`](crate::Disk).
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let after_all_input = GameSystems.after(PlayerSystems).after(PickingSystems::Last);
        app.add_message::<GameControl>()
            .init_resource::<Mods>()
            .init_resource::<Launched>()
            .configure_sets(PreUpdate, after_all_input)
            .add_plugins((start::plugin, progress::plugin, open_puzzle::plugin));
    }
}

/// Obeys [`GameControl`] messages, in `PreUpdate`, so that a retry begins within its own frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameSystems;

/// Starts or stops the [`CurrentGame`]. One that is replaced or stopped is saved.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum GameControl {
    /// Starts this game in place of the current one.
    Start(GameRequest),
    /// Stops the current game. In a match against a bot, that is a forfeit.
    Leave,
}

/// The game or the match that is being played. There is at most one.
#[derive(Component, Debug)]
#[require(Name::new("Game"))]
pub struct CurrentGame {
    /// Whether its clock runs. Its boards are [`Paused`](crate::Paused) to match.
    pub pause: Pause,
    request: GameRequest,
    /// How it is to be saved, unless it is not.
    details: Option<Details>,
    /// Whether its replay and record have yet to be written.
    awaits_saving: bool,
    kept: Option<Kept>,
}

impl CurrentGame {
    /// What was asked for.
    pub fn request(&self) -> &GameRequest {
        &self.request
    }
}

/// On the [`CurrentGame`], once it is over and has been saved.
#[derive(Component, Debug, Deref)]
pub struct Finished(pub Outcome);

/// On a board of the [`CurrentGame`].
#[derive(Component, Debug, Reflect)]
#[reflect(Component)]
#[relationship(relationship_target = GameBoards)]
pub struct BoardOf(pub Entity);

/// The boards of the [`CurrentGame`]: the player's, and in a match the opponent's.
#[derive(Component, Debug, Deref, Reflect)]
#[reflect(Component)]
#[relationship_target(relationship = BoardOf, linked_spawn)]
pub struct GameBoards(Vec<Entity>);

/// Reads a game's boards and its match, in the form that `tetris_session` takes them.
#[derive(SystemParam)]
struct GameParts<'w, 's> {
    games: Query<'w, 's, (&'static GameBoards, Option<&'static Rivals>)>,
    boards: Query<'w, 's, &'static Board>,
}

impl GameParts<'_, '_> {
    fn of(&self, game: Entity) -> Option<(Vec<&RecordedGame>, Option<&Rounds>)> {
        let (own, rivals) = self.games.get(game).ok()?;
        let boards = self.boards.iter_many(own.iter()).map(Board::recorded);
        Some((boards.collect(), rivals.map(|rivals| &rivals.rounds)))
    }
}
