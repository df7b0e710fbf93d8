//! What a lock earned, and what players call it.

use crate::{Piece, Spin};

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
    /// The attack, before any cancelling.
    pub attack: u32,
}

impl Award {
    /// What players call it, such as "T-spin double". A lock that earned nothing has no name.
    pub fn name(&self) -> Option<String> {
        let lines = match self.lines {
            0 => "",
            1 => "single",
            2 => "double",
            3 => "triple",
            _ => "quad",
        };
        let name = match (self.piece, self.spin) {
            (Some(piece), Spin::Full) => format!("{piece}-spin {lines}"),
            (Some(piece), Spin::Mini) => format!("mini {piece}-spin {lines}"),
            _ => lines.to_owned(),
        };
        (!name.is_empty()).then(|| name.trim_end().to_owned())
    }
}
