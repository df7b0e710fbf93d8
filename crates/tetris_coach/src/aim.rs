//! What a game's moves are judged by.

use serde::{Deserialize, Serialize};
use tetris_logic::{Garbage, Goal, Mode};

/// What the player is trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// Send garbage and stay alive: spins, quads and chains.
    Attack,
    /// Keep a clean stack, as in Sprint and Marathon.
    Stack,
    /// Clear garbage in few pieces.
    Dig,
}

impl Aim {
    /// The aim of a mode.
    pub fn of(mode: &Mode) -> Self {
        match (mode.goal, mode.garbage) {
            // Points against a clock come from the same clears as attack does.
            (Goal::Time(_) | Goal::Rounds(_), _) => Self::Attack,
            (_, Garbage::Cheese(_) | Garbage::Flood(_)) => Self::Dig,
            _ => Self::Stack,
        }
    }
}
