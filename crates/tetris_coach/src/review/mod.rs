//! Judges each move of a game, from what the player could see then.
//!
//! ```
//! use tetris_coach::review::{Reason, Review};
//! use tetris_logic::{Command, Mode, Move, Piece, Recording, Ruleset, Start};
//!
//! let start = Start::new(Ruleset::default(), Mode::sprint(40), 1)
//!     .with_board(&["XXXX.XXXXX"; 4])?
//!     .with_queue([Piece::O, Piece::I]);
//! let mut recording = Recording::new(start);
//! recording.push(0, Command::Step(Move::Drop));
//! recording.extend_to(1);
//!
//! let first = Review::new(&recording, None)?.judgements().next().unwrap();
//! assert!(first.verdict.is_error());
//! assert_eq!(first.reason, Reason::CoversWell);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod case;
mod difference;
mod hindsight;
mod judge;
mod misdrop;
mod moves;
mod praise;
mod reason;
mod repeats;
mod suspicion;
mod verdict;

use std::cmp::Reverse;

use rayon::prelude::*;
use tetris_logic::{Recording, Ruleset};
use tetris_search::Placement;

use crate::{Aim, Step, Unsupported};
use hindsight::Hindsight;
pub(crate) use judge::Judge;
pub use moves::PlayedMove;
pub(crate) use moves::{moves, position};
pub use reason::{Fault, Reason};
use repeats::Repeats;
pub use verdict::{Cost, Judgement, Misdrop, Praise, Verdict, accuracy};

/// How many moves are judged side by side. A caller who stops waits for at most this many.
const BATCH: usize = 16;
/// Two moves that are closer than this belong to the same moment of a game.
const MOMENT: usize = 4;

/// A game that is ready to be judged. The same game always gets the same review.
#[derive(Clone, Debug)]
pub struct Review {
    judge: Judge,
    moves: Vec<PlayedMove>,
    previews: Option<usize>,
}

impl Review {
    /// Moves past this many are left out: about an hour of fast play.
    pub const MAX_MOVES: usize = 10_000;

    /// Plays the game through to find its moves. `previews` is how many the player was shown, if
    /// that may be fewer than the ruleset's.
    pub fn new(recording: &Recording, previews: Option<usize>) -> Result<Self, Unsupported> {
        let start = recording.start();
        Ok(Self {
            judge: Judge::new(start.rules(), start.mode())?,
            moves: moves(recording, previews.unwrap_or(usize::MAX), Self::MAX_MOVES),
            previews,
        })
    }

    /// What the moves are judged by.
    pub fn aim(&self) -> Aim {
        self.judge.engine.aim
    }

    /// The rules that the game was played under.
    pub fn rules(&self) -> &Ruleset {
        self.judge.engine.rules()
    }

    /// The limit on previews that it was made with.
    pub fn previews(&self) -> Option<usize> {
        self.previews
    }

    /// Each piece that was placed.
    pub fn moves(&self) -> &[PlayedMove] {
        &self.moves
    }

    /// One for each move, in order. They are worked out a few at a time on rayon's current pool
    /// when they are asked for, so to cancel a review is to stop asking.
    pub fn judgements(&self) -> impl Iterator<Item = Judgement> + Send {
        let judge = |index: usize| {
            let hindsight = Hindsight::of(&self.moves[index..]);
            self.judge.judge(&self.moves[index].position, &hindsight)
        };
        let batches = (0..self.moves.len()).step_by(BATCH).flat_map(move |first| {
            let batch = first..self.moves.len().min(first + BATCH);
            batch.into_par_iter().map(judge).collect::<Vec<_>>()
        });
        let mut repeats = Repeats::default();
        let settle = move |(index, judged)| repeats.settle(index, &self.moves[index], judged);
        batches.enumerate().map(settle)
    }

    /// What another placement would earn in place of the move with this index.
    pub fn step_instead(&self, index: usize, placement: Placement) -> Step {
        self.judge
            .engine
            .steps(&self.moves[index].position, &[placement])[0]
    }

    /// Judges another placement in place of the move with this index. It takes some milliseconds.
    pub fn judge_instead(&self, index: usize, placement: Placement) -> Judgement {
        (self.judge).judge_alone(&self.moves[index].position, placement)
    }
}

/// The indices of up to three moves that mattered most, in the order of play.
///
/// They are the costliest errors, no two from the same moment. A game with fewer than three makes
/// up the number with moves that earned praise, and then with inaccuracies.
pub fn key_moments(judgements: &[Judgement]) -> Vec<usize> {
    let weight = |judged: &Judgement| {
        (
            judged.verdict.is_error(),
            judged.praise.is_some(),
            judged.loss,
        )
    };
    let notable =
        |judged: &Judgement| judged.verdict >= Verdict::Inaccuracy || judged.praise.is_some();
    let mut ranked = Vec::from_iter((0..judgements.len()).filter(|at| notable(&judgements[*at])));
    ranked.sort_by_key(|index| Reverse(weight(&judgements[*index])));
    let mut moments: Vec<usize> = Vec::new();
    for index in ranked {
        if moments.len() < 3 && moments.iter().all(|other| other.abs_diff(index) >= MOMENT) {
            moments.push(index);
        }
    }
    moments.sort_unstable();
    moments
}

/// The first placements of a game, up to so many.
pub fn first_placements(recording: &Recording, most: usize) -> Vec<Placement> {
    let moves = moves(recording, 0, most);
    moves.iter().map(|played| played.step.placement).collect()
}
