//! The full search: depth first in the order of play, the smoothest stack first.

use tetris_logic::{Piece, Spin};

use super::gaps::{Gaps, STRIDE, under};
use super::memo::Memo;
use super::queue::Queue;
use super::{Progress, Solver};
use crate::Placement;

/// With this many pieces left, a full search is as quick as a guess.
const ENDGAME: u32 = 4;
/// How far each round of guesses may stray from the cheapest branches, in all.
const SLACKS: [u32; 7] = [6, 10, 14, 18, 22, 26, 30];

#[derive(Clone, Copy)]
pub(super) struct Position {
    pub gaps: Gaps,
    pub queue: Queue,
}

/// A place where a piece would rest, and the position that follows.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub placement: Placement,
    pub next: Position,
    /// Whether the piece can fall straight there.
    is_easy: bool,
    /// The search tries the branches that cost less first.
    cost: u32,
}

/// One thread's search.
pub(super) struct Hunt<'a> {
    solver: &'a Solver,
    progress: &'a Progress,
    memo: Memo,
    /// The placements that were listed last, and what for.
    reached: Vec<Placement>,
    reached_by: Option<(Gaps, Piece)>,
}

impl<'a> Hunt<'a> {
    pub fn new(solver: &'a Solver, progress: &'a Progress, bytes: usize) -> Self {
        Self {
            solver,
            progress,
            memo: Memo::new(bytes),
            reached: Vec::new(),
            reached_by: None,
        }
    }

    /// Whether the board is empty, which it may be before all of the lines are used.
    pub fn is_clear(&self, gaps: Gaps) -> bool {
        let width = self.solver.rules.width() as u32;
        gaps.cells == under(gaps.lines) & ((1 << (width * STRIDE)) - 1)
    }

    /// Whether some piece can be played here that leads to a perfect clear. False once cancelled.
    pub fn is_solvable(&mut self, position: Position) -> bool {
        let queue = position.queue.key(self.solver.has_hold);
        self.memo.get(position.gaps, queue).unwrap_or_else(|| {
            let solvable = self.winning_branch(position).is_some();
            self.memo.set(position.gaps, queue, solvable);
            solvable
        })
    }

    /// The placements of some perfect clear.
    ///
    /// A full search would spend long under one bad early piece, so the likeliest lines go first.
    pub fn line(&mut self, position: Position) -> Option<Vec<Placement>> {
        let is_long = position.gaps.pieces() > ENDGAME + 2;
        let mut slacks = SLACKS.into_iter().filter(|_| is_long);
        let guess = slacks.find_map(|slack| self.guess(position, slack));
        guess.or_else(|| self.sure_line(position))
    }

    fn sure_line(&mut self, position: Position) -> Option<Vec<Placement>> {
        let branch = self.winning_branch(position)?;
        Some(self.line_from(branch))
    }

    fn guess(&mut self, position: Position, slack: u32) -> Option<Vec<Placement>> {
        self.progress.check().ok()?;
        if position.gaps.pieces() <= ENDGAME {
            return (self.is_solvable(position)).then(|| self.sure_line(position))?;
        }
        let mut cheapest = None;
        for branch in self.branches(position) {
            let strays = cheapest.map_or(0, |cheapest| branch.cost - cheapest + 1);
            let slack = slack.checked_sub(strays)?;
            if self.reaches(position.gaps, &branch) {
                cheapest.get_or_insert(branch.cost);
                if let Some(mut line) = self.guess(branch.next, slack) {
                    line.insert(0, branch.placement);
                    return Some(line);
                }
            }
        }
        None
    }

    /// The placements of a perfect clear that begins with this branch, which must lead to one.
    pub fn line_from(&mut self, first: Branch) -> Vec<Placement> {
        let next = |last: &Branch| match self.is_clear(last.next.gaps) {
            true => None,
            false => self.winning_branch(last.next),
        };
        let branches = std::iter::successors(Some(first), next);
        branches.map(|branch| branch.placement).collect()
    }

    fn winning_branch(&mut self, position: Position) -> Option<Branch> {
        self.progress.check().ok()?;
        let mut branches = self.branches(position).into_iter();
        // The plain search costs more than most of the branches that it would cut off.
        branches.find(|branch| match self.solver.is_tuned() {
            true => self.reaches(position.gaps, branch) && self.wins(branch),
            false => self.wins(branch) && self.reaches(position.gaps, branch),
        })
    }

    pub fn wins(&mut self, branch: &Branch) -> bool {
        self.is_clear(branch.next.gaps) || self.is_solvable(branch.next)
    }

    /// Every rest that leaves some hope, the best first. Some may be out of the piece's reach.
    pub fn branches(&self, Position { gaps, queue }: Position) -> Vec<Branch> {
        let mut branches = Vec::with_capacity(16);
        for (piece, rest) in queue.choices(self.solver.has_hold) {
            self.add_branches(gaps, piece, rest, &mut branches);
        }
        branches.sort_by_key(|branch| branch.cost);
        branches
    }

    pub fn add_branches(&self, gaps: Gaps, piece: Piece, queue: Queue, list: &mut Vec<Branch>) {
        let easy = self.solver.easy_cells(gaps);
        for shape in &self.solver.shapes[piece.index()] {
            let mut rests = shape.rests(gaps.cells);
            while rests != 0 {
                let at = rests.trailing_zeros();
                rests &= rests - 1;
                let cells = shape.cells << at;
                let gaps = gaps.after(cells);
                if self.solver.may_fill(gaps, queue) {
                    list.push(Branch {
                        placement: shape.placement(at),
                        next: Position { gaps, queue },
                        is_easy: cells & !easy == 0,
                        cost: gaps.roughness() + usefulness(piece),
                    });
                }
            }
        }
    }

    /// Whether the piece can get from its spawn to where the branch has it.
    pub fn reaches(&mut self, gaps: Gaps, branch: &Branch) -> bool {
        if branch.is_easy {
            return true;
        }
        let piece = branch.placement.piece();
        if self.reached_by.replace((gaps, piece)) != Some((gaps, piece)) {
            self.solver.placements(gaps, piece, &mut self.reached);
        }
        let mut reached = self.reached.iter();
        reached.any(|found| found.with_spin(Spin::None) == branch.placement)
    }
}

/// How much a piece is worth keeping for the end, in the units of [`Gaps::roughness`].
fn usefulness(piece: Piece) -> u32 {
    match piece {
        Piece::I => 7,
        Piece::T => 3,
        Piece::J | Piece::L => 2,
        Piece::O => 1,
        Piece::S | Piece::Z => 0,
    }
}
