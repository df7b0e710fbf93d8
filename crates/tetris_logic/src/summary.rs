//! Where a game stands, as plain data.

use serde::{Deserialize, Serialize};

use crate::{Cell, Ending, Piece, Tally};

/// The state of a game, small enough to store. Two runs of one recording give equal summaries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// The stack from its top row down, without the piece in play.
    pub board: Vec<String>,
    /// The piece in play and its cells, sorted.
    pub active: Option<(Piece, [Cell; 4])>,
    /// The held piece.
    pub hold: Option<Piece>,
    /// The figures.
    pub tally: Tally,
    /// The time played, without the countdown.
    pub time_ms: u32,
    /// How it ended, if it has.
    pub over: Option<Ending>,
}
