//! Every perfect clear for one queue.

use std::collections::{BTreeMap, HashSet};
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use tetris_logic::{Cell, Matrix, Piece};

use super::gaps::{COLUMN, Cells, FLOOR, Gaps, bit};
use super::hunt::{Branch, Hunt, Position};
use super::queue::Queue;
use super::solution::Origin;
use super::{MAX_SOLUTIONS, NoClear, Progress, Solution, Solver};
use crate::Placement;

/// The work is shared out by the first few pieces.
const OPENING_PIECES: usize = 2;
const UNPOISONED: &str = "no thread panics while it holds the solutions";

/// The perfect clears for a queue.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solutions {
    /// One for each [picture](Solution::picture), those with the fewest pieces first.
    pub list: Vec<Solution>,
    /// False if there are more than the limit.
    pub complete: bool,
}

/// For each bit of a piece's number, the cells of the pieces that have it, with no line cleared.
type Picture = [Cells; 3];

/// A perfect clear in the making.
#[derive(Clone)]
struct Line {
    position: Position,
    placements: Vec<Placement>,
    picture: Picture,
    /// The gaps that are left, with no line cleared.
    unfilled: Cells,
    /// Bit y is set unless the picture's row y is cleared.
    rows: u32,
}

/// What the threads have found.
struct Finds {
    /// Each with the first opening that leads to it, so that threads do not change the result.
    by_picture: Mutex<BTreeMap<Picture, (u64, Vec<Placement>)>>,
    limit: usize,
    overflowed: AtomicBool,
}

impl Solver {
    /// The perfect clears of at most this many lines, up to a limit of at most [`MAX_SOLUTIONS`].
    pub fn all(
        &self,
        matrix: &Matrix,
        lines: u32,
        queue: &[Piece],
        limit: usize,
        threads: NonZeroUsize,
        progress: &Progress,
    ) -> Result<Solutions, NoClear> {
        let heights = self.settled_heights(matrix, lines, queue.len())?;
        let start = |gaps: Gaps| Line::new(gaps, Queue::new(queue, gaps.pieces(), self.has_hold));
        let mut openings: Vec<_> = heights.into_iter().map(start).collect();
        let mut hunt = Hunt::new(self, progress, 0);
        for _ in 0..OPENING_PIECES {
            let longer = |line: Line| match line.is_done(&hunt) {
                true => vec![line],
                false => line.continued(&mut hunt).collect(),
            };
            openings = openings.into_iter().flat_map(longer).collect();
        }

        let finds = Finds {
            by_picture: Mutex::default(),
            limit: limit.min(MAX_SOLUTIONS),
            overflowed: AtomicBool::new(false),
        };
        progress.share(openings.len() as u64, threads, |bytes| {
            let (openings, mut lister) = (&openings, Lister::new(self, progress, &finds, bytes));
            move |opening| lister.follow(opening, &openings[opening as usize])
        })?;

        let by_picture = finds.by_picture.into_inner().expect(UNPOISONED);
        let mut found: Vec<_> = by_picture.into_values().map(|(_, line)| line).collect();
        found.sort_by_key(Vec::len);
        let origin = Arc::new(Origin::new(&self.rules, matrix, queue));
        let solution = |placements| Solution::new(origin.clone(), placements);
        Ok(Solutions {
            list: found.into_iter().map(solution).collect(),
            complete: !finds.overflowed.into_inner(),
        })
    }
}

impl Line {
    fn new(gaps: Gaps, queue: Queue) -> Self {
        Self {
            position: Position { gaps, queue },
            placements: Vec::new(),
            picture: Picture::default(),
            unfilled: gaps.cells,
            rows: COLUMN as u32,
        }
    }

    fn is_done(&self, hunt: &Hunt) -> bool {
        !self.placements.is_empty() && hunt.is_clear(self.position.gaps)
    }

    fn continued(&self, hunt: &mut Hunt) -> impl Iterator<Item = Self> {
        let mut branches = hunt.branches(self.position);
        branches.retain(|branch| hunt.reaches(self.position.gaps, branch));
        branches.into_iter().map(|branch| self.with(branch))
    }

    fn with(&self, branch: Branch) -> Self {
        let rows = || (0..COLUMN.count_ones() as i32).filter(|y| self.rows >> y & 1 != 0);
        let in_picture = |cell: Cell| Some(Cell::new(cell.x, rows().nth(cell.y as usize)?));
        let cells = branch.placement.cells().into_iter().filter_map(in_picture);
        let cells: Cells = cells.map(bit).sum();
        let number = branch.placement.piece().index() as Cells + 1;
        let unfilled = self.unfilled & !cells;
        let is_open = |y: &i32| unfilled & FLOOR << y != 0;
        Self {
            position: branch.next,
            placements: [&self.placements[..], &[branch.placement]].concat(),
            picture: [0, 1, 2].map(|plane| self.picture[plane] | (cells * (number >> plane & 1))),
            unfilled,
            rows: rows().filter(is_open).map(|y| 1 << y).sum(),
        }
    }
}

/// One thread's part of the listing.
struct Lister<'a> {
    hunt: Hunt<'a>,
    progress: &'a Progress,
    finds: &'a Finds,
    /// The same pieces in the same places go on alike, in whatever order they came.
    seen: HashSet<(Picture, Cells)>,
    most_seen: usize,
}

impl<'a> Lister<'a> {
    fn new(solver: &'a Solver, progress: &'a Progress, finds: &'a Finds, bytes: usize) -> Self {
        Self {
            hunt: Hunt::new(solver, progress, bytes / 4 * 3),
            progress,
            finds,
            seen: HashSet::new(),
            // A set that has just grown takes up to four times the room of what it holds.
            most_seen: bytes / 4 / 4 / size_of::<(Picture, Cells)>(),
        }
    }

    fn follow(&mut self, opening: u64, line: &Line) {
        if self.progress.is_cancelled() || self.finds.overflowed.load(Relaxed) {
            return;
        }
        if line.is_done(&self.hunt) {
            return self.finds.add(opening, line);
        }
        if self.seen.len() >= self.most_seen {
            self.seen.clear();
        }
        if self.hunt.is_solvable(line.position) && self.seen.insert((line.picture, line.unfilled)) {
            let lines: Vec<_> = line.continued(&mut self.hunt).collect();
            lines.iter().for_each(|line| self.follow(opening, line));
        }
    }
}

impl Finds {
    fn add(&self, opening: u64, line: &Line) {
        let mut found = self.by_picture.lock().expect(UNPOISONED);
        match found.get(&line.picture) {
            Some((earlier, _)) if *earlier <= opening => {}
            None if found.len() == self.limit => self.overflowed.store(true, Relaxed),
            _ => _ = found.insert(line.picture, (opening, line.placements.clone())),
        }
    }
}
