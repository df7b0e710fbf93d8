//! How a game went, lock by lock.

use tetris_logic::Game;

/// A game's figures at each lock.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pace {
    /// One for each lock, in order.
    pub points: Vec<PacePoint>,
    /// The length of the game.
    pub time_ms: u32,
}

/// The figures just after one lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PacePoint {
    /// The time played.
    pub time_ms: u32,
    /// The rows cleared so far.
    pub lines: u32,
    /// The score so far.
    pub score: u64,
}

impl Pace {
    /// The pieces a second in each of this many equal parts of the game.
    pub fn pieces_a_second(&self, buckets: usize) -> Vec<f32> {
        let mut rates = vec![0.0; buckets];
        let length = u64::from(self.time_ms.max(1));
        let one_piece = 1000.0 * buckets as f32 / length as f32;
        for point in &self.points {
            let bucket = u64::from(point.time_ms.saturating_sub(1)) * buckets as u64 / length;
            if let Some(rate) = rates.get_mut(bucket as usize) {
                *rate += one_piece;
            }
        }
        rates
    }

    pub(crate) fn mark(&mut self, game: &Game) {
        self.points.push(PacePoint {
            time_ms: game.time_ms(),
            lines: game.tally().lines,
            score: game.tally().score,
        });
    }

    /// The time at which each line, up to `goal`, was cleared.
    pub(crate) fn splits(&self, goal: u32) -> Vec<u32> {
        let mut splits = Vec::new();
        for point in &self.points {
            let lines = point.lines.min(goal) as usize;
            splits.resize(lines.max(splits.len()), point.time_ms);
        }
        splits
    }
}
