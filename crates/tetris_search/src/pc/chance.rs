//! How many of a pattern's queues have a perfect clear.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use tetris_logic::Matrix;

use super::hunt::{Hunt, Position};
use super::queue::Queue;
use super::{NoClear, Pattern, Progress, Solver};

/// The share of a pattern's queues that have a perfect clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chance {
    /// The queues that have one.
    pub solved: u64,
    /// All of the queues.
    pub of: u64,
}

impl Solver {
    /// Counts the queues that have a perfect clear of at most this many lines.
    pub fn chance(
        &self,
        matrix: &Matrix,
        lines: u32,
        pattern: &Pattern,
        threads: NonZeroUsize,
        progress: &Progress,
    ) -> Result<Chance, NoClear> {
        let (solved, of) = (&AtomicU64::new(0), pattern.queues());
        let heights = &match self.settled_heights(matrix, lines, pattern.pieces()) {
            Err(NoClear::AlreadyClear) => return Ok(Chance { solved: of, of }),
            heights => heights?,
        };
        progress.share(of, threads, |bytes| {
            let mut hunt = Hunt::new(self, progress, bytes);
            move |index| {
                let pieces = pattern.queue(index);
                let has_one = heights.iter().any(|&gaps| {
                    let queue = Queue::new(&pieces, gaps.pieces(), self.has_hold);
                    hunt.is_solvable(Position { gaps, queue })
                });
                solved.fetch_add(has_one.into(), Relaxed);
            }
        })?;
        let solved = solved.load(Relaxed);
        Ok(Chance { solved, of })
    }
}
