//! The way into a puzzle, which several screens offer.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::OpenPuzzle;
use tetris_session::coach::PuzzleRequest;

use crate::nav::Page;

/// Starts the puzzle once it is ready, unless one is on its way or the player leaves this page.
pub fn open_puzzle(request: PuzzleRequest) -> impl Command<Out = ()> {
    |world: &mut World| {
        if world.query::<&OpenPuzzle>().iter(world).len() == 0 {
            let page = **world.resource::<State<Page>>();
            world.spawn((OpenPuzzle(request), DespawnOnExit(page)));
        }
    }
}

/// Makes a button open a puzzle.
pub fn opens_puzzle(request: PuzzleRequest) -> impl Bundle {
    on_activate(move |_: On<Activated>, mut commands: Commands| {
        commands.queue(open_puzzle(request.clone()));
    })
}
