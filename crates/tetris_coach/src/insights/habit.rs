//! The errors that a player keeps making.

use std::cmp::Reverse;

use super::digest::{Digest, NotedError};
use crate::engine::HOLE;
use crate::review::Fault;

/// The most examples of a habit.
const MOST_EXAMPLES: usize = 20;
/// Examples are ranked by cost within spans of this many games, the latest span first.
const SPAN_GAMES: usize = 20;

/// One kind of error, over all the games.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habit {
    /// Which.
    pub fault: Fault,
    /// How many mistakes and blunders had it.
    pub count: usize,
    /// How many of those looked like slips of the fingers.
    pub misdrops: usize,
    /// How often it happens.
    pub per_100_pieces: f64,
    /// What it costs in 100 pieces, in holes.
    pub loss_per_100_pieces: f64,
    /// Its clearest recent cases, best first, spread over the rounds that they come from.
    pub examples: Vec<Example>,
}

/// Where an error was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The index of the game.
    pub game: usize,
    /// The index of the round, which is 0 in a solo game.
    pub round: usize,
    /// The move.
    pub error: NotedError,
}

impl Habit {
    /// What it costs in 100 pieces, in lines of attack.
    pub fn attack_per_100_pieces(&self) -> f64 {
        self.loss_per_100_pieces * f64::from(HOLE) / 100.0
    }

    /// The habit, if the fault occurs in these games, which have so many pieces in all.
    pub(super) fn of(fault: Fault, games: &[&[Digest]], pieces: u64) -> Option<Self> {
        let (mut ranked, mut loss) = (Vec::new(), 0.0);
        for (game, rounds) in games.iter().enumerate() {
            for (round, digest) in rounds.iter().enumerate() {
                let mut errors = Vec::from_iter(digest.errors.iter().filter(|e| e.fault == fault));
                errors.sort_by_key(|error| (error.misdrop, Reverse(error.loss)));
                for (place, &error) in errors.into_iter().enumerate() {
                    loss += f64::from(error.loss) / 100.0;
                    let age = (games.len() - 1 - game) / SPAN_GAMES;
                    let rank = (age, error.misdrop, place, Reverse(error.loss));
                    ranked.push((rank, Example { game, round, error }));
                }
            }
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        let examples = ranked.iter().map(|(_, example)| *example);
        let per_100 = |amount: f64| 100.0 * amount / pieces.max(1) as f64;
        (!ranked.is_empty()).then(|| Self {
            fault,
            count: ranked.len(),
            misdrops: examples.clone().filter(|one| one.error.misdrop).count(),
            per_100_pieces: per_100(ranked.len() as f64),
            loss_per_100_pieces: per_100(loss),
            examples: examples.take(MOST_EXAMPLES).collect(),
        })
    }
}
