//! What a review makes of a move.

use serde::Serialize;
use tetris_logic::Cell;
use tetris_search::Placement;

use super::reason::Reason;
use crate::engine::HOLE;
use crate::{Aim, Step};

/// The least loss for each verdict, in hundredths of a hole.
pub(super) const GOOD: u32 = 10;
pub(super) const INACCURACY: u32 = 30;
pub(super) const MISTAKE: u32 = 60;
const BLUNDER: u32 = 350;
/// No move that the player lived through loses more.
pub(super) const MOST_LOSS: u32 = 600;
/// The loss of a move that lost the game.
pub(super) const LOST_GAME: u32 = 1000;

/// How a move compares with the best. The worse verdict is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The search cannot follow the game here.
    NotJudged,
    /// Nothing better was found.
    Best,
    /// It has no fault.
    Good,
    /// It has a small fault, or one that good players would differ over.
    Inaccuracy,
    /// It has a fault that can be pointed to, and a deeper search confirms the loss.
    Mistake,
    /// A mistake that changes the game: it costs about seven lines of attack or more, or the game.
    Blunder,
}

impl Verdict {
    /// The five that a judged move can get, from the best.
    pub const JUDGED: [Self; 5] = [
        Self::Best,
        Self::Good,
        Self::Inaccuracy,
        Self::Mistake,
        Self::Blunder,
    ];

    /// Whether it is a mistake or a blunder.
    pub fn is_error(self) -> bool {
        self >= Self::Mistake
    }

    fn of(loss: u32) -> Self {
        let limits = [GOOD, INACCURACY, MISTAKE, BLUNDER];
        Self::JUDGED[limits.partition_point(|limit| *limit <= loss)]
    }
}

/// What an error cost, in a player's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cost {
    /// About this many lines of attack.
    Attack(u32),
    /// About this many pieces spent on repairs.
    Pieces(u32),
    /// Risk of topping out: the free rows above the stack and its waiting garbage.
    Room {
        /// After the player's next few pieces.
        left: u32,
        /// After as many of the better line's.
        better: u32,
    },
    /// The game.
    Game,
}

impl Cost {
    /// A loss in the unit that suits the aim.
    pub fn of(loss: u32, aim: Aim) -> Self {
        match aim {
            Aim::Attack => Self::Attack((loss * HOLE as u32 + 5000) / 10_000),
            // A hole takes one more row to clear, and a row takes two and a half pieces.
            Aim::Stack | Aim::Dig => Self::Pieces((loss * 5 + 100) / 200),
        }
    }
}

/// A slip of the fingers: a good place was one column or one rotation away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misdrop {
    /// This place is one column to the side.
    Column(Placement),
    /// This place is one rotation away.
    Rotation(Placement),
}

impl Misdrop {
    /// The good place.
    pub fn intended(self) -> Placement {
        match self {
            Self::Column(placement) | Self::Rotation(placement) => placement,
        }
    }
}

/// Why a best move deserves notice. Each looked worse than other moves, and proved far better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Praise {
    /// No other line was found that survives.
    Escape,
    /// It spins or tucks the piece under the stack.
    Tuck,
    /// It sets up a spin or a perfect clear.
    Setup,
    /// It pays off with the pieces in the queue.
    Foresight,
}

/// What a review makes of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The verdict, which follows from the loss.
    pub verdict: Verdict,
    /// How much worse the move is than the best. 100 is about as bad as one hole.
    pub loss: u32,
    /// Why.
    pub reason: Reason,
    /// The cells that the reason speaks of, on the board before the move.
    pub marks: Vec<Cell>,
    /// What it cost, if it is an error.
    pub cost: Option<Cost>,
    /// Set if it is an error that looks like a slip, and not like a wrong idea.
    pub misdrop: Option<Misdrop>,
    /// Set if it is a best move that was hard to find.
    pub praise: Option<Praise>,
    /// The better line, or for a move with no fault the best that was found. It uses only the
    /// pieces that were in sight, and is empty if the move was not judged.
    pub best: Vec<Step>,
}

impl Judgement {
    pub(super) fn new(loss: u32, reason: Reason, best: Vec<Step>) -> Self {
        Self {
            verdict: match reason {
                Reason::Unreachable | Reason::Survived => Verdict::NotJudged,
                _ => Verdict::of(loss),
            },
            loss,
            reason,
            marks: Vec::new(),
            cost: None,
            misdrop: None,
            praise: None,
            best,
        }
    }
}

/// A difference of two lines' values, in hundredths of a hole.
pub(super) fn in_holes(value: i32) -> i32 {
    value * 100 / HOLE
}

/// The loss, squeezed in under a limit if it is more than half of that. Greater stays greater.
pub(super) fn below(limit: u32, loss: u32) -> u32 {
    let half = limit / 2;
    match loss.checked_sub(half) {
        Some(over) => half + half * over / (over + half),
        None => loss,
    }
}

/// From 0 to 100: the mean over the judged moves, where no loss counts 100 and a mistake under 50.
pub fn accuracy<'a>(moves: impl IntoIterator<Item = &'a Judgement>) -> Option<f64> {
    let (mut sum, mut count) = (0.0, 0);
    for judged in moves {
        if judged.verdict != Verdict::NotJudged {
            let mistakes = f64::from(judged.loss) / f64::from(MISTAKE);
            sum += 100.0 / (1.0 + mistakes * mistakes);
            count += 1;
        }
    }
    (count > 0).then(|| sum / f64::from(count))
}
