//! How keys feel: the timings that belong to the player.

use serde::{Deserialize, Serialize};

/// The player's own timings, in milliseconds. A ruleset may fix its own instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Handling {
    /// How long a direction is held before it repeats.
    pub das: u16,
    /// The time between repeats. 0 goes straight to the wall.
    pub arr: u16,
    /// Soft drop as a multiple of gravity. 0 is instant.
    pub sdf: u16,
    /// How long a repeat waits after a spawn or a turn.
    pub dcd: u16,
    /// How long a hard drop is ignored after a piece locked by itself.
    pub guard: u16,
    /// Which holds and turns apply at the spawn.
    pub buffering: Buffering,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: 167,
            arr: 33,
            sdf: 20,
            dcd: 0,
            guard: 100,
            buffering: Buffering::Tap,
        }
    }
}

/// Which holds and turns apply as the next piece spawns (IHS and IRS).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Buffering {
    /// None.
    Off,
    /// Those pressed while there was no piece.
    Tap,
    /// Those, and any whose key is still down.
    Held,
}
