//! The real program: in a real window with real keys, and refusing to start.

mod coach;
mod kills;
mod play;
mod refusals;
// The sibling games' tests use the rest of it.
#[allow(dead_code)]
mod xvfb;

use std::path::Path;
use std::process::Command;

const WALLKICK: &str = env!("CARGO_BIN_EXE_wallkick");

/// The game, with its data in this folder.
fn wallkick(folder: &Path) -> Command {
    with_data(WALLKICK, folder)
}

/// The game or a program that starts it, with the game's data in this folder.
fn with_data(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.env("WALLKICK_DATA", folder).current_dir(folder);
    command
}
