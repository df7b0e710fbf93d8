//! What a player should work on, from the reviews of many games.

mod digest;
mod habit;
mod trend;

use crate::review::Fault;
pub use digest::{Digest, NotedError, Totals};
pub use habit::{Example, Habit};
pub use trend::{Measure, Trend};

/// A player's habits and trends.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Insights {
    /// How many games it covers. A match counts once.
    pub games: usize,
    /// What was counted in them.
    pub totals: Totals,
    /// Every kind of error that was made, the costliest first.
    pub habits: Vec<Habit>,
    /// Each measure that applies to any of the games.
    pub trends: Vec<Trend>,
}

impl Insights {
    /// Adds up games, oldest first. Each has a digest for each of its rounds.
    pub fn of(games: &[&[Digest]]) -> Self {
        let of_game = |rounds: &&[Digest]| rounds.iter().map(|round| round.totals).sum();
        let each: Vec<Totals> = games.iter().map(of_game).collect();
        let totals: Totals = each.iter().copied().sum();
        let habit = |fault| Habit::of(fault, games, totals.pieces);
        let mut habits: Vec<_> = Fault::ALL.into_iter().filter_map(habit).collect();
        habits.sort_by(|a, b| b.loss_per_100_pieces.total_cmp(&a.loss_per_100_pieces));
        let trend = |measure| Trend::of(measure, &each);
        Self {
            games: games.len(),
            totals,
            habits,
            trends: Measure::ALL.into_iter().filter_map(trend).collect(),
        }
    }

    /// The three habits to work on.
    pub fn costliest(&self) -> &[Habit] {
        &self.habits[..self.habits.len().min(3)]
    }
}
