//! The profile, on real files in temporary folders.

mod autosave;
mod choices;
mod damage;
mod fixtures;
mod fixtures_v2;
mod imports;
mod keeping;
mod kills;
mod lessons;
mod limits;
mod mods;
mod online;
mod player;
mod puzzles;
mod replays;
mod reviews;
mod rulesets;
mod settings;
mod versus;
mod zen;

use std::path::PathBuf;

use tempfile::TempDir;
use tetris_logic::{Mode, Ruleset, Start};
use tetris_profile::{Played, Profile};

fn new_profile() -> (TempDir, Profile) {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::open(Some(folder.path().into())).unwrap();
    (folder, profile)
}

fn put(profile: &Profile, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    // Joined part by part, so that on Windows it is written as the game writes it.
    let path = profile.folder().join(PathBuf::from_iter(name.split('/')));
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, bytes).unwrap();
    path
}

/// A finished Sprint 20, which is faster the smaller `gap` is.
fn sprint(rules: Ruleset, gap: u32) -> Played {
    let start = Start::new(rules, Mode::sprint(20), 1).with_countdown(Start::COUNTDOWN_MS);
    player::play(start, u32::MAX, gap)
}

/// The same text as Windows, an old Notepad and a shouting typist would save it.
fn as_people_save(text: &str) -> [Vec<u8>; 3] {
    let windows = format!("\u{feff}\r\n{}", text.replace('\n', "\r\n\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [windows.into(), utf16, text.to_uppercase().into()]
}
