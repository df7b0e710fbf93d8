//! The real program: in a real window with real keys, and refusing to start.

mod coach;
mod kills;
mod offline;
#[cfg(unix)]
mod online;
mod play;
// The terminal game's own tests use the rest of it.
#[cfg(unix)]
#[allow(dead_code)]
#[path = "../../crates/wallkick_cli/tests/cli/terminal_game/pty.rs"]
mod pty;
mod refusals;
// The sibling games' tests use the rest of it.
#[allow(dead_code)]
mod xvfb;

use std::path::Path;
use std::process::Command;

use tetris_profile::Profile;
use tetris_session::menu::{Card, Hub, Menus};
use tetris_session::{Catalogue, Launch, Library, Setups};

const WALLKICK: &str = env!("CARGO_BIN_EXE_wallkick");

/// The game, with its data in this folder.
fn wallkick(folder: &Path) -> Command {
    with_data(WALLKICK, folder)
}

/// The game or a program that starts it, with the game's data in this folder.
fn with_data(program: &str, folder: &Path) -> Command {
    // An unused folder would open on the offer of the first lesson.
    std::fs::write(folder.join("course.toml"), "welcomed = true").ok();
    let mut command = Command::new(program);
    command.env("WALLKICK_DATA", folder).current_dir(folder);
    command.env("WALLKICK_LANGUAGE", "en");
    command
}

/// The keys that lead from the title page's first item to the card of a hub with this title.
fn keys_to(hub: Hub, title: &str) -> Vec<&'static str> {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::open(Some(folder.path().into())).unwrap();
    let menus = Menus {
        setups: &Setups::new(&Catalogue::default(), &Launch::default(), &profile).unwrap(),
        library: &Library::default(),
        two_players: true,
    };
    let choose = |cards: Vec<Card>, title: &str| {
        let place = cards.iter().position(|card| card.title.english() == title);
        [vec!["Tab"; place.unwrap()], vec!["Return"]].concat()
    };
    let to_the_hub = choose(menus.title_cards(), &hub.card().title.english());
    [to_the_hub, choose(menus.cards(hub), title)].concat()
}
