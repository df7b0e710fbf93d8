//! The desktop game.

#![windows_subsystem = "windows"]

#[path = "../packaging/start.rs"]
mod start;

use std::path::PathBuf;

use arcade::WindowSize;
use bevy::audio::AudioPlugin;
use bevy::prelude::*;
use clap::Parser;
use tetris_profile::Profile;
use tetris_session::{Catalogue, Launch, import};
use wallkick::{ProfilePlugin, WallkickPlugins};

/// An exact, moddable falling-block game
#[derive(Parser)]
#[command(version)]
struct Options {
    /// A replay to watch, as with --replay. It is how the desktop opens a .wkr file
    #[arg(conflicts_with_all = ["replay", "join"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    launch: Launch,
    /// The size of the window, such as 1280x720
    #[arg(long, value_name = "WxH")]
    size: Option<WindowSize>,
}

fn main() -> AppExit {
    start::with_flags(run)
}

fn run(
    Options {
        file,
        mut launch,
        size,
    }: Options,
) -> anyhow::Result<AppExit> {
    launch.replay = launch.replay.or(file);
    check(&launch)?;
    let wallkick = WallkickPlugins.set(ProfilePlugin::new(launch));
    // arcade has its own sound output, with a smaller buffer.
    let window = arcade::window_plugins("Wallkick", size).disable::<AudioPlugin>();
    Ok(App::new().add_plugins((window, wallkick)).run())
}

/// Whatever would stop the game is said in one line, before a window opens.
fn check(launch: &Launch) -> anyhow::Result<()> {
    launch.choice(
        &Profile::open(launch.data_dir.clone())?,
        &Catalogue::default(),
    )?;
    if let Some(path) = launch.replay.as_ref().filter(|path| !path.is_dir()) {
        import::open(path)?;
    }
    Ok(arcade::check_display()?)
}
