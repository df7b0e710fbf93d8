//! The count of a match, and how far it can be trusted.

use serde::Serialize;

/// The standard deviations either side of the mean that hold 95% of a normal distribution.
const Z: f64 = 1.96;

/// The games that each side has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// The first side's wins, and the second's.
    pub wins: [u32; 2],
    /// The games that neither won.
    pub draws: u32,
}

impl Score {
    /// Counts one game.
    pub fn add(&mut self, winner: Option<usize>) {
        match winner.and_then(|side| self.wins.get_mut(side)) {
            Some(wins) => *wins += 1,
            None => self.draws += 1,
        }
    }

    /// The first side's share of the games, from 0 to 1. A draw is half a win.
    pub fn rate(self) -> f64 {
        (f64::from(self.wins[0]) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Wilson's 95% interval for the [rate](Score::rate).
    pub fn interval(self) -> [f64; 2] {
        let (rate, games) = (self.rate(), self.games());
        let pull = Z * Z / games;
        let spread = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt();
        [-spread, spread].map(|off| ((rate + pull / 2.0 + off) / (1.0 + pull)).clamp(0.0, 1.0))
    }

    fn games(self) -> f64 {
        f64::from(self.wins[0] + self.wins[1] + self.draws).max(1.0)
    }
}
