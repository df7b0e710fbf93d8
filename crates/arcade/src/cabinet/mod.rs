//! All that goes round a small game on one board: flags, a title screen, pause, retry, a result
//! and saved bests. A game with screens of its own has no need of it, so it is not in the prelude.
//!
//! The game embeds `tiles.sheet.toml` and `logo.png` as the set `game`, and then:
//!
//! | when | it |
//! |---|---|
//! | on entering [`Screen::Title`] | spawns a [`title`] |
//! | on entering [`Screen::Game`] | spawns a [`hud`] |
//! | in [`CabinetSystems::NewRound`] | makes a round, and spawns its [`board`] |
//! | in [`CabinetSystems::Play`] | plays, and in the end triggers [`RoundOver`] |
//! | in [`CabinetSystems::Show`] | draws the round |
//!
//! Snake and Minesweeper, in `examples/`, are built this way.

mod actions;
mod board;
mod flow;
mod language;
mod live;
mod result;
mod save;
mod screens;
mod states;

use std::ffi::OsString;
use std::path::Path;

use bevy::prelude::*;

pub use actions::{ActionsPlugin, directions, legend};
pub use board::{Art, board, mask, rim, sparks};
pub use live::{Live, choice};
pub use result::RoundOver;
pub use save::{Bests, Save, SavePlugin, Setup};
pub use screens::{hud, readout, title};
pub use states::{Phase, Screen};

use crate::{Dice, WindowSize};

/// Runs the screens. Add it after [`ArcadePlugins`](crate::ArcadePlugins), with a [`SavePlugin`].
pub struct CabinetPlugin(CommonFlags);

impl CabinetPlugin {
    /// The cabinet as these flags ask for it.
    pub fn new(flags: &CommonFlags) -> Self {
        Self(flags.clone())
    }
}

impl Plugin for CabinetPlugin {
    fn build(&self, app: &mut App) {
        let sets = (
            CabinetSystems::NewRound.run_if(states::needs_round),
            CabinetSystems::Play.run_if(in_state(Phase::Playing)),
            CabinetSystems::Show,
        );
        let loaded = not(in_state(Screen::Loading));
        app.insert_resource(Seeds(self.0.seed))
            .insert_resource(language::Flag(self.0.language.clone()))
            .configure_sets(Update, sets.chain().run_if(loaded))
            .add_plugins((
                flow::plugin,
                actions::plugin,
                board::plugin,
                language::plugin,
                live::plugin,
                result::plugin,
                screens::plugin,
            ));
    }
}

/// The steps of a game's frame, in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CabinetSystems {
    /// Runs as a screen opens, at a retry, and when the [`Setup`] changes. The old board is gone.
    NewRound,
    /// Runs in [`Phase::Playing`].
    Play,
    /// Runs in every frame once there is a round. On the title screen that round is a preview.
    Show,
}

/// The flags that every small game takes.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct CommonFlags {
    /// Play the same game every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The data folder, in which this game keeps a subfolder [default: the platform's]
    #[arg(long, value_name = "DIR", env = "WALLKICK_DATA")]
    data_dir: Option<OsString>,
    /// The size of the window [default: 1280x720]
    #[arg(long, value_name = "WxH")]
    pub size: Option<WindowSize>,
    /// The language, for [`CommonFlags::start_language`].
    #[command(flatten)]
    pub language: wording::LanguageFlag,
}

impl CommonFlags {
    /// The data folder, if one was named. An empty variable names none.
    pub fn data_dir(&self) -> Option<&Path> {
        let named = self.data_dir.as_ref().filter(|dir| !dir.is_empty());
        named.map(Path::new)
    }
}

/// Where each round gets its seed.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Seeds(Option<u64>);

impl Seeds {
    /// The seed that was asked for, or else a fresh one that is short enough to write down.
    pub fn draw(self) -> u64 {
        self.0.unwrap_or_else(|| Dice::fresh_seed() % 1_000_000_000)
    }
}
