//! What a move's loss amounts to.

use std::fmt;

use super::{Reason, Step};

/// The least loss for each verdict, in hundredths of a hole.
pub(super) const GOOD: u32 = 5;
pub(super) const INACCURACY: u32 = 30;
pub(super) const MISTAKE: u32 = 60;
const BLUNDER: u32 = 100;

/// How a move compares with the best. The worse verdict is the greater.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// All five, from the best.
    pub const ALL: [Self; 5] = [
        Self::Best,
        Self::Good,
        Self::Inaccuracy,
        Self::Mistake,
        Self::Blunder,
    ];

    pub(super) fn of(loss: u32) -> Self {
        let limits = [GOOD, INACCURACY, MISTAKE, BLUNDER];
        Self::ALL[limits.partition_point(|limit| *limit <= loss)]
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// What a review makes of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The verdict, which follows from the loss.
    pub verdict: Verdict,
    /// How much worse the move is than the best. 100 is about as bad as burying one hole.
    pub loss: u32,
    /// Why.
    pub reason: Reason,
    /// The best placement, and how it goes on with the pieces that were in sight.
    pub best: Vec<Step>,
}

/// From 0 to 100: the mean over the moves, where one with no loss counts 100 and a mistake under 50.
pub fn accuracy<'a>(moves: impl IntoIterator<Item = &'a Judgement>) -> Option<f64> {
    let (mut sum, mut count) = (0.0, 0);
    for judged in moves {
        let mistakes = f64::from(judged.loss) / f64::from(MISTAKE);
        sum += 100.0 / (1.0 + mistakes * mistakes);
        count += 1;
    }
    (count > 0).then(|| sum / f64::from(count))
}
