//! The ways into a replay and its review, which several screens offer.

use std::path::PathBuf;
use std::sync::Arc;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Disk, PlayerSettings};
use tetris_profile::{Error, Replay};
use tetris_session::{Phrase, Viewer};

use super::shortcut::shortcut;
use crate::nav::Go;

/// The hint for the key that opens a review.
pub fn review_key(words: Phrase) -> impl Bundle {
    shortcut(KeyCode::KeyV, GamepadButton::West, words)
}

/// Gets a replay ready on another thread, and then shows it. `file` is where it is saved.
pub fn watch_replay(replay: Arc<Replay>, file: Option<PathBuf>) -> impl Command<Out = ()> {
    watch(file, || Ok(replay))
}

/// The same for a replay's file.
pub fn watch_file(path: PathBuf) -> impl Command<Out = ()> {
    watch(Some(path.clone()), || Replay::read(path).map(Arc::new))
}

fn watch(
    file: Option<PathBuf>,
    replay: impl FnOnce() -> Result<Arc<Replay>, Error> + Send + 'static,
) -> impl Command<Out = ()> {
    |world: &mut World| {
        let name = world.resource::<PlayerSettings>().name.clone();
        world.resource::<Disk>().read(
            move |_| Viewer::new(replay()?, &name).map(|viewer| viewer.with_file(file)),
            |viewer, world| match viewer {
                Ok(viewer) => _ = world.write_message(Go::Watch(viewer.into())),
                Err(error) => _ = world.write_message(Notice::warning(error.to_string())),
            },
        );
    }
}
