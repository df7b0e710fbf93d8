//! Why a move got its verdict.

use serde::{Deserialize, Serialize};
use tetris_logic::Award;

/// A kind of error. Its [`Fault::id`] is the same in files, in JSON and in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// It leaves a hole, or an overhang that was never filled.
    LeavesHole,
    /// It covers the column where a piece could have cleared rows.
    CoversWell,
    /// It piles onto the next hole to be dug out.
    BuriesHole,
    /// It passes up a clear, which does not come later either.
    Misses,
    /// It ends a back-to-back chain that could have gone on.
    BreaksChain,
    /// It leaves the stack near the top.
    TooHigh,
    /// It loses a game that could have been saved.
    TopsOut,
    /// It ruins a slot that was ready for a T-spin.
    SpoilsSlot,
    /// It stacks on while a hole could be dug out.
    DigsLate,
    /// It makes a second gap that only an I fills.
    NeedsI,
    /// It spends rows on a small clear.
    Burns,
    /// It leads to less attack.
    SendsLess,
    /// It leaves an uneven surface.
    Rough,
}

impl Fault {
    /// Every kind.
    pub const ALL: [Self; 13] = [
        Self::LeavesHole,
        Self::CoversWell,
        Self::BuriesHole,
        Self::Misses,
        Self::BreaksChain,
        Self::TooHigh,
        Self::TopsOut,
        Self::SpoilsSlot,
        Self::DigsLate,
        Self::NeedsI,
        Self::Burns,
        Self::SendsLess,
        Self::Rough,
    ];

    /// Such as `covers_well`.
    pub fn id(self) -> &'static str {
        match self {
            Self::LeavesHole => "leaves_hole",
            Self::CoversWell => "covers_well",
            Self::BuriesHole => "buries_hole",
            Self::Misses => "misses",
            Self::BreaksChain => "breaks_chain",
            Self::TooHigh => "too_high",
            Self::TopsOut => "tops_out",
            Self::SpoilsSlot => "spoils_slot",
            Self::DigsLate => "digs_late",
            Self::NeedsI => "needs_i",
            Self::Burns => "burns",
            Self::SendsLess => "sends_less",
            Self::Rough => "rough",
        }
    }

    /// The fault with this [`Fault::id`].
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|fault| fault.id() == id)
    }
}

/// What sets a move apart. A reason that has a [`Reason::fault`] is true of the move, and of what
/// the player went on to do, and untrue of the better line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The player topped out within the pieces in sight, and the better line does not.
    TopsOut,
    /// It covers the marked cells of the well.
    CoversWell,
    /// It seals this many cells.
    LeavesHoles(u32),
    /// It covers the marked cells. They were open to one side, but no piece went in.
    LeavesOverhang,
    /// It lies over the marked holes, which the better line digs out.
    BuriesHole,
    /// The better line earns `award` with its piece number `pieces`, counted from 1.
    #[allow(missing_docs)]
    Misses { award: Award, pieces: u32 },
    /// It spends the T or the I with which the better line earns this.
    Wastes(Award),
    /// The better line opens the marked holes at once, and they stay shut after this move.
    DigsLate,
    /// A T could spin into the marked cells before it, and cannot after.
    SpoilsSlot,
    /// It ends a back-to-back chain that the better line extends.
    BreaksChain,
    /// It leaves the stack near the top, and the better line brings it down.
    TooHigh,
    /// It makes the marked gap, so that two columns wait for an I.
    NeedsI,
    /// It clears a few rows that the better line keeps for more attack.
    Burns,
    /// The better line sends this many more lines with the same pieces.
    SendsLess(u32),
    /// It leaves a surface that stays less even than the better line's.
    Rough,
    /// It goes on with the error that was charged to the move with this index.
    Continues(usize),
    /// It earns this.
    Earns(Award),
    /// It is part of a plan that earns this.
    Builds(Award),
    /// It leaves an overhang that is then filled.
    Tucked,
    /// It covers cells that are soon opened again.
    Reopened,
    /// The best line has the same placement, in another order.
    Reordered,
    /// The search prefers another line, but no fault tells the two apart.
    Playable,
    /// The search finds nothing better.
    Sound,
    /// The player topped out, and no move would have saved them.
    Hopeless,
    /// Not judged: the search cannot bring the piece there, or the player could not see it coming.
    Unreachable,
    /// Not judged: the search sees a top out, which the player lived through.
    Survived,
}

impl Reason {
    /// The kind of error, if it tells of one.
    pub fn fault(&self) -> Option<Fault> {
        Some(match self {
            Self::TopsOut => Fault::TopsOut,
            Self::CoversWell => Fault::CoversWell,
            Self::LeavesHoles(_) | Self::LeavesOverhang => Fault::LeavesHole,
            Self::BuriesHole => Fault::BuriesHole,
            Self::Misses { .. } | Self::Wastes(_) => Fault::Misses,
            Self::DigsLate => Fault::DigsLate,
            Self::SpoilsSlot => Fault::SpoilsSlot,
            Self::BreaksChain => Fault::BreaksChain,
            Self::TooHigh => Fault::TooHigh,
            Self::NeedsI => Fault::NeedsI,
            Self::Burns => Fault::Burns,
            Self::SendsLess(_) => Fault::SendsLess,
            Self::Rough => Fault::Rough,
            _ => return None,
        })
    }
}
