//! The real program: in a real window with real keys, and refusing to start.

mod coach;
mod play;
mod refusals;
// The sibling games' tests use the rest of it.
#[allow(dead_code)]
mod xvfb;

use std::path::Path;
use std::process::Command;

/// The game, with its data in this folder.
fn wallkick(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wallkick"));
    command.env("WALLKICK_DATA", folder).current_dir(folder);
    command
}
