//! What a mod does to a game, as data.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Cell, Ending, Move, Piece, Tile};

/// One of the parts of a tick. Each is the method of [`Game`](crate::Game) with its name.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Input,
    Gravity,
    Lock,
    Clear,
    Score,
    Garbage,
    Goal,
    Spawn,
}

impl Phase {
    /// In the order of a tick that no mod changes.
    pub const ALL: [Self; 8] = [
        Self::Input,
        Self::Gravity,
        Self::Lock,
        Self::Clear,
        Self::Score,
        Self::Garbage,
        Self::Goal,
        Self::Spawn,
    ];
}

/// One call of a method that changes a [`Game`](crate::Game).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Call {
    /// A phase ran.
    Phase(Phase),
    /// `change_matrix` filled or emptied these cells.
    ChangeMatrix(Vec<(Cell, Option<Tile>)>),
    /// `nudge` pushed the piece this far to the right and up.
    Nudge(i32, i32),
    /// `receive` took this many lines.
    Receive(u32),
    /// `delay_spawn` held the next piece back for this many frames.
    DelaySpawn(u32),
    /// `give` added this piece.
    Give(Piece),
    /// `end` ended the game.
    End(Ending),
    /// `play` made this move.
    Play(Move),
    /// `push` queued a command, which is among the recording's own. Commands that come after a
    /// tick's input phase are stamped for the next tick, and this many of those join the queue now.
    Push(u32),
    /// What the other board of a match sent came here, and not at the end of the tick.
    Arrive,
}

/// Ticks in a row, each of which made these calls in place of the usual phases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModdedTicks {
    /// Each counted by the number of ticks that had run before it.
    pub ticks: Range<u32>,
    /// All that one of them did, in order.
    pub calls: Arc<[Call]>,
}
