//! The ways into a replay and its review, which several screens offer.

use std::path::PathBuf;
use std::sync::Arc;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::Disk;
use tetris_profile::{Error, Replay};
use tetris_session::{Phrase, Viewer};

use super::shortcut::shortcut;
use crate::nav::Go;

/// The hint for the key that opens a review.
pub fn review_key(words: Phrase) -> impl Bundle {
    shortcut(KeyCode::KeyV, GamepadButton::West, words)
}

/// Gets a replay ready on another thread, and then shows it.
pub fn watch_replay(disk: &Disk, replay: Arc<Replay>) {
    disk.read(|_| Viewer::new(replay), show);
}

/// The same for a replay's file.
pub fn watch_file(disk: &Disk, path: PathBuf) {
    disk.read(|_| Viewer::new(Replay::read(path)?.into()), show);
}

fn show(viewer: Result<Viewer, Error>, world: &mut World) {
    match viewer {
        Ok(viewer) => _ = world.write_message(Go::Watch(viewer.into())),
        Err(error) => _ = world.write_message(Notice::warning(error.to_string())),
    }
}
