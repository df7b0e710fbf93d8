//! What a lock earned.

use serde::{Deserialize, Serialize};

use crate::Piece;

/// The kind of spin that a lock counts as.
#[allow(missing_docs)]
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// One lock, as [`Ruleset::award_for`](crate::Ruleset::award_for) judges it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    /// The piece that locked, or none if a mod filled the rows.
    pub piece: Option<Piece>,
    /// The rows that it cleared, which may be none.
    pub lines: u32,
    /// The spin that it counted as.
    pub spin: Spin,
    /// Whether it left the matrix empty.
    pub all_clear: bool,
    /// Whether one of the rows held garbage.
    pub dug: bool,
    /// The time played, for rules whose attack grows.
    pub time_ms: u32,
}

/// What one lock earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Award {
    /// The piece that locked, or none if a mod filled the rows.
    pub piece: Option<Piece>,
    /// The rows that it cleared.
    pub lines: u32,
    /// The spin that it counted as.
    pub spin: Spin,
    /// Whether it left the matrix empty.
    pub all_clear: bool,
    /// Whether it was a difficult clear that followed another.
    pub back_to_back: bool,
    /// The locks that cleared lines straight before this clear.
    pub combo: u32,
    /// The points, without those for dropping.
    pub points: u64,
    /// The whole attack, before any cancelling.
    pub attack: u32,
    /// The length of its back-to-back chain, as in "B2B ×3". The first difficult clear has 0.
    pub back_to_back_count: u32,
    /// The part of the attack that came from breaking a long back-to-back chain.
    pub surge: u32,
    /// The part of the attack that an all clear sends on its own.
    pub(crate) sent_apart: u32,
}

impl Award {
    /// The attack in the parts that are sent one after another, each with its own hole: the
    /// thirds of a surge, the clear, and the all clear. Most are 0.
    pub fn attacks(&self) -> [u32; 5] {
        let third = self.surge.saturating_add(1) / 3;
        let clear = self
            .attack
            .saturating_sub(self.surge)
            .saturating_sub(self.sent_apart);
        [third, third, self.surge - 2 * third, clear, self.sent_apart]
    }
}

impl Award {}
