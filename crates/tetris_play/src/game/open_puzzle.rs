//! From a puzzle that is asked for to the game that plays it.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_session::GameRequest;
use tetris_session::coach::PuzzleRequest;

use super::GameControl;
use crate::data::{Disk, PlayerSettings};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
}

/// Spawn it to have the puzzle read and solved on another thread, and then started. The entity
/// lasts until then, and despawning it sooner cancels the start.
#[derive(Component, Debug)]
#[require(Name::new("Opening a puzzle"))]
pub struct OpenPuzzle(pub PuzzleRequest);

fn open(
    added: On<Add, OpenPuzzle>,
    requests: Query<&OpenPuzzle>,
    (disk, settings): (Res<Disk>, Res<PlayerSettings>),
) -> Result {
    let entity = added.entity;
    let request = requests.get(entity)?.0.clone();
    let (saver, settings) = (disk.saver().clone(), settings.0.clone());
    disk.read(
        move |_| request.open(&saver, &settings),
        move |opened, world| match (world.try_despawn(entity), opened) {
            (Err(_), _) => {}
            (Ok(()), Ok(run)) => {
                world.write_message(GameControl::Start(GameRequest::Puzzle(run.into())));
            }
            (Ok(()), Err(refusal)) => _ = world.write_message(Notice::warning(refusal)),
        },
    );
    Ok(())
}
