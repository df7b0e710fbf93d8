//! One perfect clear, as soon as can be.

use std::sync::Arc;

use tetris_logic::{Game, Matrix, Piece};

use super::hunt::{Hunt, Position};
use super::queue::Queue;
use super::solution::{Origin, moves};
use super::{MAX_MEMORY, MAX_PIECES, NoClear, Progress, Solution, Solver};

/// Enough for four lines from an empty board. A search for more would be too slow for a hint.
const MOST_FORESEEN: usize = 10;

impl Solver {
    /// A perfect clear of at most this many lines, and of as few as there can be.
    pub fn first(
        &self,
        matrix: &Matrix,
        lines: u32,
        queue: &[Piece],
        progress: &Progress,
    ) -> Result<Solution, NoClear> {
        let mut hunt = Hunt::new(self, progress, MAX_MEMORY);
        let heights = self.settled_heights(matrix, lines, queue.len())?;
        let placements = heights.into_iter().find_map(|gaps| {
            let queue = Queue::new(queue, gaps.pieces(), self.has_hold);
            hunt.line(Position { gaps, queue })
        });
        progress.check()?;
        let origin = Arc::new(Origin::new(&self.rules, matrix, queue));
        Ok(Solution::new(origin, placements.ok_or(NoClear::NotFound)?))
    }

    /// The lowest perfect clear that a player can see: from the piece in play, hold and
    /// [`Game::foreseen`].
    ///
    /// The piece in play starts from where it is now. The game must follow the solver's rules.
    pub fn hint(&self, game: &Game, progress: &Progress) -> Result<Solution, NoClear> {
        let (matrix, pose) = (game.matrix(), game.active().ok_or(NoClear::NoPiece)?);
        let (active, held) = (pose.piece, game.hold().filter(|_| self.has_hold));
        let previews: Vec<_> = game.foreseen().take(MOST_FORESEEN).collect();
        let others: Vec<_> = held.iter().chain(&previews).copied().collect();
        // What hold would bring in, and the pieces that are left then.
        let swap = others.split_first().filter(|_| game.can_hold());
        let swap = swap.map(|(piece, rest)| (*piece, [&[active], rest].concat()));

        let mut hunt = Hunt::new(self, progress, MAX_MEMORY);
        let known = (others.len() + 1).min(MAX_PIECES as usize);
        let heights = self.heights(matrix, self.max_lines(), known)?;
        let found = heights.into_iter().find_map(|gaps| {
            let queue = |pieces| Queue::new(pieces, gaps.pieces() - 1, self.has_hold);
            let mut branches = Vec::new();
            hunt.add_branches(gaps, active, queue(&others), &mut branches);
            let unswapped = branches.len();
            if let Some((piece, rest)) = &swap {
                hunt.add_branches(gaps, *piece, queue(rest), &mut branches);
            }
            let (index, branch) = branches.into_iter().enumerate().find(|(index, branch)| {
                hunt.wins(branch)
                    && match *index < unswapped {
                        true => moves(&self.rules, matrix, pose, branch.placement).is_some(),
                        false => hunt.reaches(gaps, branch),
                    }
            })?;
            Some((index >= unswapped, hunt.line_from(branch)))
        });
        progress.check()?;
        let (swaps, placements) = found.ok_or(NoClear::NotFound)?;
        let origin = Origin {
            matrix: matrix.clone(),
            held,
            in_play: Some((pose, swaps)),
            ..Origin::new(&self.rules, matrix, &[&[active], &previews[..]].concat())
        };
        Ok(Solution::new(Arc::new(origin), placements))
    }
}
