//! Why a move got its verdict, in words that a beginner can check against the board.

use std::fmt;

use tetris_logic::{Award, Cell};

use super::Turn;

/// What sets a move apart. It displays as the rest of a sentence that begins "This move".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It ends the game.
    TopsOut,
    /// The better move earns this, at once or with this many more pieces.
    Misses(Award, usize),
    /// It covers these cells, where a piece could have cleared rows.
    CoversWell(Vec<Cell>),
    /// It covers these cells.
    LeavesHoles(Vec<Cell>),
    /// It lies on top of these holes, which are the next to be dug out.
    BuriesHoles(Vec<Cell>),
    /// A T could spin for two rows or more before it, and cannot after.
    SpoilsSlot,
    /// It clears a few rows plainly, which ends a back-to-back chain.
    BreaksChain,
    /// It builds near the top, where the better move does not.
    TooHigh,
    /// It clears a few rows plainly, which the better move keeps for more.
    Burns,
    /// It makes a second gap three rows deep.
    NeedsI,
    /// It leaves a less even top than the better move.
    Rough,
    /// The better move suits the previews, and nothing else tells them apart.
    Awkward,
    /// It earns this.
    Earns(Award),
    /// It is part of a plan that went on to earn this.
    Builds(Award),
    /// It leaves an overhang that the player went on to fill.
    Tucked,
    /// No move would have saved the game.
    Hopeless,
    /// It has no fault.
    Sound,
}

impl Reason {
    /// The cells that it speaks of.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::CoversWell(cells) | Self::LeavesHoles(cells) | Self::BuriesHoles(cells) => cells,
            _ => &[],
        }
    }

    /// Whether good players would differ over it, so that it makes no more than an inaccuracy.
    pub(super) fn is_taste(&self) -> bool {
        match self {
            Self::Misses(_, pieces) => *pieces > 0,
            _ => matches!(
                self,
                Self::Burns | Self::NeedsI | Self::Rough | Self::Awkward
            ),
        }
    }
}

/// What there is to say for a good move.
pub(super) fn merit(turn: &Turn) -> Reason {
    match turn.award.lines {
        0 => Reason::Sound,
        _ => Reason::Earns(turn.award),
    }
}

/// Such as "a T-spin double".
pub(super) fn name(award: &Award) -> String {
    let name = match award.all_clear {
        true => "perfect clear".into(),
        false => format!("{} lines", award.lines),
    };
    // These letters are spoken with a vowel first.
    let article = match name.starts_with(['I', 'O', 'S', 'L']) {
        true => "an",
        false => "a",
    };
    format!("{article} {name}")
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TopsOut => f.write_str("ends the game, when there was a way out"),
            Self::Misses(award, 0) => write!(f, "misses {}", name(award)),
            Self::Misses(award, pieces) => {
                write!(f, "misses {} in {} pieces", name(award), pieces + 1)
            }
            Self::CoversWell(_) => f.write_str("covers the well"),
            Self::LeavesHoles(cells) if cells.len() == 1 => f.write_str("leaves a hole"),
            Self::LeavesHoles(cells) => write!(f, "leaves {} holes", cells.len()),
            Self::BuriesHoles(_) => f.write_str("piles onto the next hole to dig out"),
            Self::SpoilsSlot => f.write_str("spoils the slot for a T-spin"),
            Self::BreaksChain => f.write_str("breaks the back-to-back chain"),
            Self::TooHigh => f.write_str("builds too near the top"),
            Self::Burns => f.write_str("spends rows on a small clear"),
            Self::NeedsI => f.write_str("leaves a second gap that only an I fills"),
            Self::Rough => f.write_str("leaves a rougher surface"),
            Self::Awkward => f.write_str("suits the next pieces less well"),
            Self::Earns(award) => write!(f, "makes {}", name(award)),
            Self::Builds(award) => write!(f, "builds towards {}", name(award)),
            Self::Tucked => f.write_str("leaves an overhang that you went on to fill"),
            Self::Hopeless => f.write_str("comes too late: no move saves the game"),
            Self::Sound => f.write_str("is well placed"),
        }
    }
}
