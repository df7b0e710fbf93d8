//! Snake, on the plugins of `arcade`.
//!
//! [`rules`] is the game, with no Bevy in it. [`play`] gives it keys and time, and [`view`],
//! [`effects`] and [`screens`] show it. `arcade::cabinet` does the rest.

#![cfg_attr(not(test), windows_subsystem = "windows")]

/// A [`wording::Phrase`] from this game's catalogue.
macro_rules! text {
    ($($message:tt)*) => { wording::phrase!($crate::CATALOGUE, $($message)*) };
}

mod effects;
mod play;
mod rules;
mod screens;
#[path = "../../packaging/start.rs"]
mod start;
#[cfg(test)]
mod tests;
mod view;

use arcade::cabinet::*;
use arcade::prelude::*;
use bevy::audio::AudioPlugin;
use bevy::prelude::*;
use clap::Parser;
use include_dir::{Dir, include_dir};
use savefile::{Document, Folder};
use serde::{Deserialize, Serialize};
use wording::Catalogue;

use rules::Layout;

static CATALOGUE: Catalogue = Catalogue::new(&[
    ("en", include_str!("en.ftl")),
    ("zh-Hans", include_str!("zh-Hans.ftl")),
]);
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/snake");
static COMMON: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/common");

/// Eat, grow, and keep clear of the walls and your tail.
#[derive(Parser)]
#[command(name = "wallkick-snake", version)]
struct Flags {
    /// The field [default: the one last chosen in the menu]
    #[arg(long, ignore_case = true)]
    layout: Option<Layout>,
    #[command(flatten)]
    common: CommonFlags,
}

/// What the player chose on the title screen.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Choices {
    layout: Layout,
}

impl Choices {
    /// Each layout has a best score of its own, under this key in the saved file.
    fn best_name(&self) -> &'static str {
        match self.layout {
            Layout::Walls => "walls",
            Layout::Wrap => "wrap-around",
            Layout::Pillars => "pillars",
            Layout::Tunnels => "tunnels",
            Layout::Rooms => "rooms",
        }
    }
}

fn main() -> AppExit {
    start::with_flags(run)
}

fn run(Flags { layout, common }: Flags) -> anyhow::Result<AppExit> {
    let data = match common.data_dir() {
        Some(named) => Folder::at(named),
        None => Folder::for_app("wallkick")?,
    };
    let folder = data.join("snake");
    let file = Document::<Save<Choices>>::new(folder.join("save.toml"), Save::<Choices>::VERSION);
    let saved = file.load();
    let warnings = common.start_language(data.path(), saved.as_ref().ok())?;
    check_display()?;

    let mut app = App::new();
    // `arcade` has a sound output of its own.
    let window = window_plugins("Snake", common.size).disable::<AudioPlugin>();
    app.add_plugins((window, ArcadePlugins))
        .embed_assets("common", &COMMON, Some(&folder.join("skins")))
        .embed_assets("game", &ASSETS, Some(&folder.join("skins")))
        .insert_resource(Backdrop::new(Scenery::Forest))
        .add_plugins(CabinetPlugin::new(&common))
        .add_plugins(SavePlugin::new(saved, move |change| file.update(change)))
        .add_plugins((play::plugin, view::plugin, effects::plugin, screens::plugin));
    if let Some(layout) = layout {
        app.insert_resource(Choices { layout });
    }
    app.world_mut().write_message_batch(warnings);
    Ok(app.run())
}
