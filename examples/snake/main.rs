//! Snake, on the plugins of `arcade`.
//!
//! [`rules`] is the game, with no Bevy in it. [`play`] gives it keys and time, and [`view`],
//! [`effects`] and [`screens`] show it. `arcade::cabinet` does the rest.

/// A [`wording::Phrase`] from this game's catalogue.
macro_rules! text {
    ($($message:tt)*) => { wording::phrase!($crate::CATALOGUE, $($message)*) };
}

#[path = "../../packaging/completions.rs"]
mod completions;
mod effects;
mod play;
mod rules;
mod screens;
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

static CATALOGUE: Catalogue = Catalogue::new(&[("en", include_str!("en.ftl")), ("zh-Hans", include_str!("zh-Hans.ftl"))]);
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

fn main() -> anyhow::Result<AppExit> {
    let Flags { layout, common } = completions::print_or_parse();
    common.language.apply();
    check_display()?;
    let folder = match common.data_dir() {
        Some(named) => named.join("snake"),
        None => Folder::for_app("wallkick")?.join("snake"),
    };
    let file = Document::<Save<Choices>>::new(folder.join("save.toml"), 1);

    let mut app = App::new();
    // `arcade` has a sound output of its own.
    let window = window_plugins("Snake", common.size).disable::<AudioPlugin>();
    app.add_plugins((window, ArcadePlugins))
        .embed_assets("common", &COMMON, Some(&folder.join("skins")))
        .embed_assets("game", &ASSETS, Some(&folder.join("skins")))
        .insert_resource(Backdrop::new(Scenery::Forest))
        .add_plugins(CabinetPlugin::new(&common))
        .add_plugins(SavePlugin::new(file.load(), move |change| {
            file.update(change)
        }))
        .add_plugins((play::plugin, view::plugin, effects::plugin, screens::plugin));
    if let Some(layout) = layout {
        app.insert_resource(Choices { layout });
    }
    Ok(app.run())
}
