//! Which screen is on show, and when a new round is due.

use bevy::prelude::*;

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// Nothing, until the assets are there.
    #[default]
    Loading,
    /// The menu, beside a preview of the board.
    Title,
    /// A round. A retry leaves this state and enters it again.
    Game,
}

/// How far a round has come.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Game)]
#[non_exhaustive]
pub enum Phase {
    /// The game takes input.
    #[default]
    Playing,
    /// The pause menu is open.
    Paused,
    /// The result is on show.
    Over,
}

#[derive(Message)]
pub struct NewRound;

pub fn needs_round(mut asked: MessageReader<NewRound>) -> bool {
    asked.read().count() > 0
}

pub fn ask_for_round(mut asked: MessageWriter<NewRound>) {
    asked.write(NewRound);
}
