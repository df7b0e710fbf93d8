//! Wallkick's HUD, menus and screens.
//!
//! [`Screen`] says what is on the stage, and [`Page`] which menu is over it. A mod adds a mode to
//! the menu with [`AddMode`], and a panel to the HUD through [`HudSlot`]:
//!
//! ```
//! use bevy::prelude::*;
//! use tetris_logic::{Family, Goal, Mode, Rank};
//! use tetris_ui::AddMode;
//!
//! fn dash(app: &mut App) {
//!     let mode = Mode::new("dash", "Dash").with_goal(Goal::Lines(10)).ranked_by(Rank::Fastest);
//!     app.add_mode(Family::new(mode, "Ten lines, against the clock."));
//! }
//!
//! App::new().add_plugins(dash);
//! ```

mod chart;
mod clicking;
mod diagram;
mod finesse;
mod hint;
mod hud;
mod launch;
mod library;
mod pages;
mod pausing;
mod play;
mod practice;
mod preferences;
mod puzzles;
mod review;
mod shortcut;
mod states;
mod target;
mod versus;
mod watch;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;

pub use hud::{HudPlugin, HudSlot, hud_panel};
pub use launch::{AddMode, Launched, families};
pub use states::{Page, Screen};

/// The screens, the menus and the HUD. They need a [`Disk`](tetris_play::Disk) and [`Launched`].
pub struct UiPlugins;

impl PluginGroup for UiPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(ScreensPlugin)
            .add(HudPlugin)
    }
}

/// Everything around a game: the way into it, the menus, and the replay viewer.
pub struct ScreensPlugin;

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((states::plugin, launch::plugin, library::plugin))
            .add_plugins((preferences::plugin, pages::plugin, pausing::plugin))
            .add_plugins((play::plugin, versus::plugin, watch::plugin))
            .add_plugins((review::plugin, puzzles::plugin, practice::plugin))
            .add_plugins((finesse::plugin, target::plugin))
            .add_plugins((hint::plugin, shortcut::plugin, clicking::plugin));
    }
}
