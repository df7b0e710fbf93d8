//! The running figures of a game.

use serde::{Deserialize, Serialize};

/// Everything that a game counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// The level in force.
    pub level: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Key presses since the countdown ended.
    pub keys: u32,
    /// Attack, before any cancelling.
    pub attack: u32,
    /// Rows cleared that held garbage.
    pub dug: u32,
    /// Clears of four rows.
    pub quads: u32,
    /// Spins that cleared rows.
    pub spins: u32,
    /// Clears that left the matrix empty.
    pub all_clears: u32,
    /// The highest combo count.
    pub best_combo: u32,
}

impl Tally {
    /// Adds the figures of another game. The level and the best combo become the higher of the two.
    pub fn add(&mut self, other: &Self) {
        *self = Self {
            score: self.score.saturating_add(other.score),
            lines: self.lines.saturating_add(other.lines),
            level: self.level.max(other.level),
            pieces: self.pieces.saturating_add(other.pieces),
            keys: self.keys.saturating_add(other.keys),
            attack: self.attack.saturating_add(other.attack),
            dug: self.dug.saturating_add(other.dug),
            quads: self.quads.saturating_add(other.quads),
            spins: self.spins.saturating_add(other.spins),
            all_clears: self.all_clears.saturating_add(other.all_clears),
            best_combo: self.best_combo.max(other.best_combo),
        };
    }
}

/// The runs of clears that the next clear can extend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Chain {
    /// Locks in a row that cleared lines. It is the combo count of the next clear.
    pub clears: u32,
    /// Difficult clears since the last plain one. The next is back-to-back if this is not 0.
    pub difficult: u32,
}
