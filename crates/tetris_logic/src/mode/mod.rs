//! What a game is played for.

mod catalog;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{Ending, Tally};

/// The goal of a game, its garbage, and what ranks its result.
///
/// ```
/// use tetris_logic::{Goal, Mode, Rank};
///
/// let dash = Mode::new("dash", "Dash").with_goal(Goal::Lines(10)).ranked_by(Rank::Fastest);
/// assert_eq!(Mode::named("Sprint"), Some(Mode::sprint(40)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mode {
    /// The name that `--mode` takes and that records are kept under, such as `sprint-40`.
    pub name: String,
    /// What a mod calls its own mode. A built-in mode leaves this empty, as the front ends name it
    /// in the player's language.
    pub title: String,
    /// What ends the game well.
    pub goal: Goal,
    /// The garbage that the mode itself sends.
    pub garbage: Garbage,
    /// What makes one result better than another.
    pub rank: Rank,
    /// Whether the level rises.
    pub levels_rise: bool,
    /// Whether locked cells are hidden until the game is over.
    pub invisible: bool,
    /// Whether a loss sweeps the matrix and play goes on.
    pub forgiving: bool,
    /// Whether edits and undo work. Gravity is off until an edit turns it on.
    pub sandbox: bool,
    /// Whether a game goes on from the position in which the last one was left.
    #[serde(default)]
    pub resumes: bool,
    /// Whether its seed is the date, so that everyone gets the same pieces and each day has a best.
    #[serde(default)]
    pub daily: bool,
    /// Whether a piece that took more presses than it needed is taken back. It needs `sandbox`.
    #[serde(default)]
    pub drills_finesse: bool,
}

/// What ends a game well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Nothing, unless a match or a mod ends it.
    Endless,
    /// Clearing this many rows.
    Lines(u32),
    /// Lasting this many milliseconds.
    Time(u32),
    /// Clearing this many rows of garbage.
    Dug(u32),
    /// Reaching this level.
    Level(u32),
    /// Outlasting the other board in this many rounds of a [`Match`](crate::Match).
    Rounds(u32),
}

/// The garbage that a mode sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Garbage {
    /// None.
    None,
    /// This many rows in all, topped up to half of the view, each with its hole in a new place.
    Cheese(u32),
    /// A row after this many milliseconds, and then ever sooner, down to a tenth of that.
    Flood(u32),
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rank {
    /// Nothing: the mode keeps no best.
    Unranked,
    /// More points.
    Score,
    /// Less time. Only games that reach the goal count.
    Fastest,
    /// More time.
    Longest,
    /// A higher level, and then less time.
    Level,
}

impl Mode {
    /// An endless game at one level, ranked by score.
    pub fn new(name: impl Into<String>, title: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            title: title.into(),
            goal: Goal::Endless,
            garbage: Garbage::None,
            rank: Rank::Score,
            levels_rise: false,
            invisible: false,
            forgiving: false,
            sandbox: false,
            resumes: false,
            daily: false,
            drills_finesse: false,
        }
    }

    /// Ends at this goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Sends this garbage.
    #[must_use]
    pub fn with_garbage(self, garbage: Garbage) -> Self {
        Self { garbage, ..self }
    }

    /// Lets the level rise as the ruleset says.
    #[must_use]
    pub fn with_rising_levels(mut self) -> Self {
        self.levels_rise = true;
        self
    }

    /// Whether a high start level makes a good result easier. Where levels rise until a number of
    /// lines is cleared it is a handicap, but against a clock it only adds points.
    pub fn start_level_helps(&self) -> bool {
        let is_handicap = self.levels_rise && !matches!(self.goal, Goal::Time(_));
        self.rank == Rank::Level || (self.rank == Rank::Score && !is_handicap)
    }

    /// Whether it comes with the game, and not from a mod.
    pub fn is_built_in(&self) -> bool {
        self.title.is_empty()
    }

    /// The rounds that win it, if it is played against another board.
    pub fn rounds(&self) -> Option<u32> {
        match self.goal {
            Goal::Rounds(rounds) => Some(rounds),
            _ => None,
        }
    }

    /// Ranks results this way.
    #[must_use]
    pub fn ranked_by(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }
}

impl Goal {
    /// How much of the goal is done, and how much there is, in the goal's own unit.
    pub fn progress(self, tally: &Tally, time_ms: u32) -> Option<(u32, u32)> {
        match self {
            Self::Endless | Self::Rounds(_) => None,
            Self::Lines(lines) => Some((tally.lines, lines)),
            Self::Time(limit) => Some((time_ms, limit)),
            Self::Dug(rows) => Some((tally.dug, rows)),
            Self::Level(level) => Some((tally.level, level)),
        }
    }
}

impl Rank {
    /// Whether a game that ended this way can be a best.
    pub fn admits(self, ending: Option<Ending>) -> bool {
        match self {
            Self::Unranked => false,
            Self::Fastest => ending == Some(Ending::Goal),
            Self::Score | Self::Longest | Self::Level => ending.is_some(),
        }
    }

    /// Compares two results, each a tally and a time. The better one is the greater.
    pub fn compare(self, (a, a_ms): (&Tally, u32), (b, b_ms): (&Tally, u32)) -> Ordering {
        match self {
            Self::Unranked => Ordering::Equal,
            Self::Score => a.score.cmp(&b.score),
            Self::Fastest => b_ms.cmp(&a_ms),
            Self::Longest => a_ms.cmp(&b_ms),
            Self::Level => a.level.cmp(&b.level).then(b_ms.cmp(&a_ms)),
        }
    }
}
