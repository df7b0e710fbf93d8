//! Judges each move of a game, from what the player could see then.
//!
//! It counts nodes and not time, so a game always gets the same review.
//!
//! ```
//! use tetris_logic::{Command, Mode, Move, Piece, Recording, Ruleset, Start};
//! use tetris_coach::review::{Review, Verdict};
//!
//! let start = Start::new(Ruleset::default(), Mode::sprint(40), 1)
//!     .with_board(&["XXXX.XXXXX"; 4])?
//!     .with_queue([Piece::O, Piece::I]);
//! let mut recording = Recording::new(start);
//! recording.push(0, Command::Step(Move::Drop));
//! recording.extend_to(1);
//!
//! let first = Review::new(&recording)?.judgements().next().unwrap();
//! assert!(first.verdict >= Verdict::Mistake);
//! assert_eq!(first.reason.to_string(), "covers the well");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod fault;
mod line;
mod opinion;
mod plan;
mod reason;
mod shape;
mod turn;
mod verdict;

use tetris_logic::Recording;

use tetris_search::bot::{Aim, Unmodelled};

pub(crate) use coach::Coach;
pub use line::Step;
pub(crate) use line::steps;
pub use reason::Reason;
pub use turn::Turn;
pub(crate) use turn::{sight, turns};
pub use verdict::{Judgement, Verdict, accuracy};

/// A game that is ready to be judged.
#[derive(Clone, Debug)]
pub struct Review {
    coach: Coach,
    turns: Vec<Turn>,
}

impl Review {
    /// Moves past this many are left out: about an hour of fast play.
    pub const MAX_MOVES: usize = 10_000;

    /// Plays the game through to find its turns, if the engine models its rules.
    pub fn new(recording: &Recording) -> Result<Self, Unmodelled> {
        let start = recording.start();
        Ok(Self {
            coach: Coach::new(start.rules(), start.mode())?,
            turns: turns(recording, Self::MAX_MOVES),
        })
    }

    /// What the moves are judged by.
    pub fn aim(&self) -> Aim {
        self.coach.aim()
    }

    /// Each piece that was placed.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// One for each turn, in order. Each is worked out when it is asked for, in some milliseconds,
    /// so to cancel a review is to stop asking.
    pub fn judgements(&self) -> impl Iterator<Item = Judgement> {
        (0..self.turns.len()).filter_map(|index| self.coach.judge(&self.turns[index..]))
    }
}

/// An aim in words that follow "play for".
pub fn purpose(aim: Aim) -> &'static str {
    match aim {
        Aim::Attack => "attack",
        Aim::Dig => "digging",
        _ => "a clean stack",
    }
}
