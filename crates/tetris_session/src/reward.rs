//! How much a moment of play deserves, so that the picture and the sound agree on it.

use tetris_logic::{Award, Game, Goal, Spin};

/// The lines before a goal that are played as its last stretch.
const LAST_LINES: u32 = 10;

/// How big a clear is. Each rank is rewarded more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ClearRank {
    /// Up to three lines, or a mini spin.
    Plain,
    /// Four lines.
    Quad,
    /// A full spin.
    Spin,
    /// A quad or a full spin that extends a back-to-back chain.
    BackToBack,
    /// Any clear in a combo of five or more.
    LongCombo,
    /// A clear that empties the matrix.
    AllClear,
}

impl ClearRank {
    /// A combo is long from this count. Its fanfare comes at each multiple of it.
    pub const LONG_COMBO: u32 = 5;

    /// The highest rank that a lock reached, unless it cleared nothing.
    pub fn of(award: &Award) -> Option<Self> {
        let is_spin = award.spin == Spin::Full;
        Some(match award.lines {
            0 => return None,
            _ if award.all_clear => Self::AllClear,
            _ if award.combo >= Self::LONG_COMBO => Self::LongCombo,
            lines if award.back_to_back && (is_spin || lines >= 4) => Self::BackToBack,
            _ if is_spin => Self::Spin,
            4.. => Self::Quad,
            _ => Self::Plain,
        })
    }
}

/// The lines that are left, during the last ten of a longer goal.
pub fn last_lines(game: &Game) -> Option<u32> {
    let counts_lines = matches!(game.mode().goal, Goal::Lines(_) | Goal::Dug(_));
    let (done, goal) = game.progress().filter(|_| counts_lines)?;
    let left = goal.saturating_sub(done);
    (goal > LAST_LINES && (1..=LAST_LINES).contains(&left) && game.over().is_none()).then_some(left)
}
