//! What a search finds.

use crate::Placement;

/// A placement, and how the engine would go on from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The placements in order. There is at least one.
    pub steps: Vec<Step>,
    /// What the line earns and leaves, in the units of [`Weights`](super::Weights). Only lines from the same
    /// position can be compared.
    pub value: i32,
    /// The placements that the search weighed.
    pub nodes: u64,
}

impl Line {
    /// The value of a line that tops out. It is far below any other.
    pub const LOST: i32 = -1_000_000;
}

/// One lock of a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where the piece locks, on the board that the steps before leave. No garbage has risen there.
    pub placement: Placement,
    /// Whether hold is pressed first.
    pub hold: bool,
    /// The rows that it clears.
    pub lines: u32,
    /// Its attack, before any cancelling.
    pub attack: u32,
}
