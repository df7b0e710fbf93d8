//! How a player's figures change from game to game.

use serde::Serialize;

use super::digest::Totals;

/// A trend sets at most this many of the latest games against as many before them.
const RECENT_GAMES: usize = 20;

/// A figure of a player's skill. More is better in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// From 0 to 100.
    Accuracy,
    /// Pieces a second.
    Pps,
    /// Lines of attack a piece, in games that were played for attack.
    AttackPerPiece,
    /// Lines of attack and of garbage cleared in 100 seconds, in the same games.
    VsScore,
    /// The percentage of pieces that were placed with the fewest presses.
    Finesse,
    /// Rows of garbage cleared a piece, while there was garbage on the board.
    Digging,
}

impl Measure {
    /// All six, in the order in which to show them.
    pub const ALL: [Self; 6] = [
        Self::Accuracy,
        Self::Pps,
        Self::AttackPerPiece,
        Self::VsScore,
        Self::Finesse,
        Self::Digging,
    ];

    /// Its value, unless nothing was played that it applies to.
    pub fn of(self, totals: &Totals) -> Option<f64> {
        let (scale, amount, per) = match self {
            Self::Accuracy => (1.0, totals.accuracy, totals.judged),
            Self::Pps => (1000.0, totals.pieces, totals.time_ms),
            Self::AttackPerPiece => (1.0, totals.attack, totals.attack_pieces),
            Self::VsScore => {
                let lines = totals.attack.saturating_add(totals.attack_dug);
                (100_000.0, lines, totals.attack_ms)
            }
            Self::Finesse => (100.0, totals.finesse_clean, totals.finesse_pieces),
            Self::Digging => (1.0, totals.dug, totals.dig_pieces),
        };
        (per > 0).then(|| scale * amount as f64 / per as f64)
    }
}

/// One measure over the games that it applies to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trend {
    /// Which.
    pub measure: Measure,
    /// Each such game's index and value, oldest first. There is at least one.
    pub points: Vec<(usize, f64)>,
    /// Its value over the later half of those games, or the last twenty if that is fewer.
    pub recent: f64,
    /// Its value over as many games before those, if there are any.
    pub earlier: Option<f64>,
}

impl Trend {
    /// `games` has each game's totals, oldest first.
    pub(super) fn of(measure: Measure, games: &[Totals]) -> Option<Self> {
        let point = |(index, totals)| Some((index, measure.of(totals)?));
        let points: Vec<_> = games.iter().enumerate().filter_map(point).collect();
        let span = points.len().div_ceil(2).clamp(1, RECENT_GAMES);
        let mut spans = (points.rchunks(span))
            .map(|span| measure.of(&span.iter().map(|(index, _)| games[*index]).sum()));
        let (recent, earlier) = (spans.next()??, spans.next().flatten());
        Some(Self {
            measure,
            points,
            recent,
            earlier,
        })
    }
}
