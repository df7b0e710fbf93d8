//! Pausing, and the countdown before play goes on.

use tetris_logic::{Game, Start};

/// Each number of a countdown is shown for this long.
const COUNT_MS: u32 = Start::COUNTDOWN_MS / 3;

/// Whether a game's clock runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pause {
    /// It runs.
    #[default]
    Running,
    /// It waits for the player.
    Paused,
    /// It runs again after this many milliseconds, in which the player can find the piece.
    Resuming(u32),
}

impl Pause {
    /// How play goes on in this game: after a countdown, unless nothing in it is about to move.
    pub fn before_playing(game: &Game) -> Self {
        match game.has_gravity() && game.countdown_ms() == 0 && game.over().is_none() {
            true => Self::Resuming(Start::COUNTDOWN_MS),
            false => Self::Running,
        }
    }

    /// Ends a pause of this game.
    pub fn resume(&mut self, game: &Game) {
        if *self == Self::Paused {
            *self = Self::before_playing(game);
        }
    }

    /// Lets time pass, and returns the part of it in which the game's clock runs.
    pub fn advance(&mut self, ms: u32) -> u32 {
        let (next, running_ms) = match *self {
            Self::Running => (Self::Running, ms),
            Self::Paused => (Self::Paused, 0),
            Self::Resuming(left) if left > ms => (Self::Resuming(left - ms), 0),
            Self::Resuming(left) => (Self::Running, ms - left),
        };
        *self = next;
        running_ms
    }

    /// The number on show in this game's countdown or in that after a pause: 3, 2, 1, or else 0.
    pub fn count(self, game: &Game) -> u32 {
        match self {
            Self::Resuming(left) => left.div_ceil(COUNT_MS),
            Self::Running | Self::Paused => game.countdown_ms().div_ceil(COUNT_MS),
        }
    }
}
