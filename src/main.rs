//! The desktop game.

#[path = "../packaging/completions.rs"]
mod completions;

use arcade::WindowSize;
use bevy::prelude::*;
use clap::Parser;
use tetris_profile::{Launch, Profile, Replay};
use wallkick::{ProfilePlugin, WallkickPlugins};

/// An exact, moddable falling-block game
#[derive(Parser)]
#[command(version)]
struct Options {
    #[command(flatten)]
    launch: Launch,
    /// The size of the window, such as 1280x720
    #[arg(long, value_name = "WxH")]
    size: Option<WindowSize>,
}

fn main() -> AppExit {
    let Options { launch, size } = completions::print_or_parse();
    if let Err(error) = check(&launch) {
        eprintln!("wallkick: {error}");
        return AppExit::error();
    }
    let wallkick = WallkickPlugins.set(ProfilePlugin::new(launch));
    App::new()
        .add_plugins((arcade::window_plugins("Wallkick", size), wallkick))
        .run()
}

/// Whatever would stop the game is said in one line, before a window opens.
fn check(launch: &Launch) -> anyhow::Result<()> {
    launch.choice(
        &Profile::open(launch.data_dir.clone())?,
        &tetris_ui::families(),
    )?;
    if let Some(path) = &launch.replay {
        Replay::read(path)?;
    }
    Ok(arcade::check_display()?)
}
