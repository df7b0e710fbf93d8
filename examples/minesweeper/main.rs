//! Minesweeper, on the plugins of `arcade`.
//!
//! [`rules`] is the game, with no Bevy in it. [`input`] turns keys and clicks into moves, [`play`]
//! plays them, and [`view`], [`zoom`], [`effects`] and [`screens`] show it. `arcade::cabinet` does
//! the rest.

#![cfg_attr(not(test), windows_subsystem = "windows")]

/// A [`wording::Phrase`] from this game's catalogue.
macro_rules! text {
    ($($message:tt)*) => { wording::phrase!($crate::CATALOGUE, $($message)*) };
}

mod choices;
mod coordinates;
mod effects;
mod hints;
mod input;
mod play;
mod rules;
mod screens;
#[path = "../../packaging/start.rs"]
mod start;
mod view;
mod zoom;

use arcade::cabinet::*;
use arcade::prelude::*;
use bevy::audio::AudioPlugin;
use bevy::prelude::*;
use clap::Parser;
use include_dir::{Dir, include_dir};
use savefile::{Document, Folder};
use wording::Catalogue;

use choices::{BoardFlags, Choices};

static CATALOGUE: Catalogue = Catalogue::new(&[
    ("en", include_str!("en.ftl")),
    ("zh-Hans", include_str!("zh-Hans.ftl")),
]);
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/minesweeper");
static COMMON: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/common");

/// Open every cell that holds no mine. Logic is enough: no board needs a guess.
#[derive(Parser)]
#[command(name = "wallkick-minesweeper", version)]
struct Flags {
    #[command(flatten)]
    board: BoardFlags,
    #[command(flatten)]
    common: CommonFlags,
}

fn main() -> AppExit {
    start::with_flags(run)
}

fn run(Flags { board, common }: Flags) -> anyhow::Result<AppExit> {
    let size = board.size()?;
    let data = match common.data_dir() {
        Some(named) => Folder::at(named),
        None => Folder::for_app("wallkick")?,
    };
    let folder = data.join("minesweeper");
    let file = Document::<Save<Choices>>::new(folder.join("save.toml"), Save::<Choices>::VERSION);
    let saved = file.load();
    let warnings = common.start_language(data.path(), saved.as_ref().ok())?;
    check_display()?;

    let mut app = App::new();
    // `arcade` has a sound output of its own.
    let window = window_plugins("Minesweeper", common.size).disable::<AudioPlugin>();
    app.add_plugins((window, ArcadePlugins))
        .embed_assets("common", &COMMON, Some(&folder.join("skins")))
        .embed_assets("game", &ASSETS, Some(&folder.join("skins")))
        .insert_resource(Backdrop::new(Scenery::Cavern))
        .add_plugins(CabinetPlugin::new(&common))
        .add_plugins(SavePlugin::new(saved, move |change| file.update(change)))
        .add_plugins((input::plugin, play::plugin, view::plugin, zoom::plugin))
        .add_plugins((effects::plugin, screens::plugin));
    let mut choices = app.world_mut().resource_mut::<Choices>();
    choices.size = size.unwrap_or(choices.size);
    choices.deal = board.deal.unwrap_or(choices.deal);
    app.world_mut().write_message_batch(warnings);
    Ok(app.run())
}

#[test]
fn every_message_is_defined_and_used() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/minesweeper");
    assert_eq!(wording::check(&CATALOGUE, &[source]), Ok(()));
}
