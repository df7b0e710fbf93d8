//! Bevy plugins that play Wallkick. They need no window.
//!
//! Each board is an entity with a [`Board`]. `FixedUpdate` runs at 1000 Hz with one set of
//! [`TickSystems`] for each phase of a tick, and each plugin runs its own phase: disable one and
//! that rule is gone, add your own and it is a new game.
//!
//! ```
//! use std::time::Duration;
//!
//! use bevy::{prelude::*, time::TimeUpdateStrategy};
//! use tetris_logic::{Mode, Ruleset, Start};
//! use tetris_play::{Board, GravityPlugin, PlayPlugins};
//!
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, PlayPlugins.build().disable::<GravityPlugin>()))
//!     .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
//! let board = Board::new(&Start::new(Ruleset::default(), Mode::zen(), 1));
//! let at_first = board.active();
//! let board = app.world_mut().spawn(board).id();
//!
//! (0..30).for_each(|_| app.update());
//! assert_eq!(app.world().get::<Board>(board).unwrap().active(), at_first);
//! ```

mod board;
mod bot;
mod collision;
mod disk;
mod gravity;
mod input;
mod keeping;
mod messages;
mod mode;
mod player;
mod scoring;
mod seat;
mod spawn;
mod tick;
mod versus;
mod viewer;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;

pub use board::{Board, Boards, Paused};
pub use bot::{Bot, BotFailed, BotPlugin};
pub use collision::CollisionPlugin;
pub use disk::Disk;
pub use gravity::GravityPlugin;
pub use input::{InputPlugin, Pilot};
pub use keeping::{GameKept, Keep, KeepingPlugin};
pub use messages::*;
pub use mode::ModePlugin;
pub use player::{Player, PlayerControls, PlayerPlugin, PlayerSettings, PlayerSystems};
pub use scoring::ScoringPlugin;
pub use seat::{Seat, Sharing};
pub use spawn::SpawnPlugin;
pub use tick::{TickPlugin, TickSystems};
pub use versus::{MatchPlugin, Rivals};
pub use viewer::{Follower, Viewer, ViewerPlugin};

/// Everything that plays a game, with no picture, no sound and no files.
pub struct PlayPlugins;

impl PluginGroup for PlayPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(TickPlugin)
            .add(InputPlugin)
            .add(PlayerPlugin)
            .add(BotPlugin)
            .add(GravityPlugin)
            .add(CollisionPlugin)
            .add(ScoringPlugin)
            .add(ModePlugin)
            .add(SpawnPlugin)
            .add(MatchPlugin)
            .add(ViewerPlugin)
    }
}
