//! The shape of the workspace, read from its files. docs/architecture.md gives the reasons.

mod crates;
mod modules;

use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The name and the folder of each crate under `crates/`.
fn crate_folders() -> Vec<(String, PathBuf)> {
    let entries = root().join("crates").read_dir().unwrap().flatten();
    let named = entries.map(|entry| (entry.file_name().into_string().unwrap(), entry.path()));
    named.collect()
}

#[test]
fn every_message_of_the_game_is_used_and_none_is_missing() {
    let crates = crate_folders().into_iter().filter(|(name, _)| {
        [
            "tetris_session",
            "tetris_play",
            "tetris_view",
            "tetris_ui",
            "wallkick_cli",
        ]
        .contains(&&**name)
    });
    let mut folders: Vec<_> = crates.map(|(_, folder)| folder.join("src")).collect();
    folders.push(root().join("src"));
    if let Err(faults) = wording::check(&tetris_session::TEXT, &folders) {
        panic!("{faults}");
    }
}
