//! Counts the sequences of placements of a queue, to test and time the search.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use tetris_logic::{Matrix, Piece, Ruleset};

use crate::{Board, Placement, Search, plain, threads};

/// The tree is cut into at least this many jobs, so that the threads finish together.
const JOBS: usize = 1000;
/// A thread takes at most this many jobs at a time.
const JOBS_AT_ONCE: usize = 16;

/// The number of ways to place the queue's pieces in order, with line clears and no hold.
///
/// Two ways to the same cells count once. Every node's placements are generated afresh.
/// `progress` is told, from any thread, how many parts of the work are done, and of how many.
///
/// ```
/// use std::num::NonZeroUsize;
/// use tetris_logic::{Piece, Ruleset};
///
/// let rules = Ruleset::default();
/// let (matrix, queue) = (rules.empty_matrix(), [Piece::I, Piece::O]);
/// assert_eq!(tetris_search::perft(&rules, &matrix, &queue, NonZeroUsize::MIN, |_, _| {}), 153);
/// ```
pub fn perft(
    rules: &Ruleset,
    matrix: &Matrix,
    queue: &[Piece],
    threads: NonZeroUsize,
    progress: impl Fn(usize, usize) + Sync,
) -> u64 {
    perft_any(rules, matrix, queue, threads, &progress)
}

type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// Not generic, so that the hot loop is built with this crate's optimisation, not the caller's.
fn perft_any(
    rules: &Ruleset,
    matrix: &Matrix,
    queue: &[Piece],
    threads: NonZeroUsize,
    progress: Progress,
) -> u64 {
    match Search::new(rules).zip(Board::from_matrix(matrix)) {
        Some((search, board)) => share_out(&search, board, queue, threads, progress),
        None => share_out(rules, matrix.clone(), queue, threads, progress),
    }
}

impl Search {
    /// [`perft`] with this search's vector instructions.
    pub fn perft(&self, board: &Board, queue: &[Piece], threads: NonZeroUsize) -> u64 {
        share_out(self, *board, queue, threads, &|_, _| {})
    }
}

/// A way to find the positions that one piece leads to.
trait Tree: Sync {
    type Node: Sync;

    /// Adds them to `nodes`. `list` is scratch space.
    fn grow(
        &self,
        node: &Self::Node,
        piece: Piece,
        list: &mut Vec<Placement>,
        nodes: &mut Vec<Self::Node>,
    );

    fn branches(&self, node: &Self::Node, piece: Piece) -> usize;
}

impl Tree for Search {
    type Node = Board;

    fn grow(&self, board: &Board, piece: Piece, list: &mut Vec<Placement>, nodes: &mut Vec<Board>) {
        self.placements(board, piece, list);
        let first = nodes.len();
        nodes.resize(first + list.len(), *board);
        // In two passes, because a wide read just after a narrow write stalls the processor.
        for (child, placement) in nodes[first..].iter_mut().zip(list) {
            child.fill(*placement);
        }
        for child in &mut nodes[first..] {
            child.clear_lines();
        }
    }

    fn branches(&self, board: &Board, piece: Piece) -> usize {
        self.count(board, piece)
    }
}

impl Tree for Ruleset {
    type Node = Matrix;

    fn grow(&self, matrix: &Matrix, piece: Piece, _: &mut Vec<Placement>, nodes: &mut Vec<Matrix>) {
        for placement in plain::placements(self, matrix, piece) {
            let mut child = matrix.clone();
            for cell in placement.cells() {
                child.set(cell, Some(piece.into()));
            }
            child.clear_full_rows(|_, _| {});
            nodes.push(child);
        }
    }

    fn branches(&self, matrix: &Matrix, piece: Piece) -> usize {
        plain::placements(self, matrix, piece).len()
    }
}

fn share_out<T: Tree>(
    tree: &T,
    root: T::Node,
    mut queue: &[Piece],
    threads: NonZeroUsize,
    progress: Progress,
) -> u64 {
    let mut jobs = vec![root];
    while let [piece, rest @ ..] = queue
        && !rest.is_empty()
        && jobs.len() < JOBS
    {
        for node in std::mem::take(&mut jobs) {
            tree.grow(&node, *piece, &mut Vec::new(), &mut jobs);
        }
        queue = rest;
    }

    let done = AtomicUsize::new(0);
    let scratch = || (Vec::new(), queue.iter().map(|_| Vec::new()).collect());
    let count = |(list, levels): &mut (Vec<_>, Vec<_>), node| {
        let count = leaves(tree, node, queue, list, levels);
        progress(done.fetch_add(1, Relaxed) + 1, jobs.len());
        count
    };
    threads::pool(threads).install(|| {
        jobs.par_iter()
            .with_max_len(JOBS_AT_ONCE)
            .map_init(scratch, count)
            .sum()
    })
}

/// `levels` has a list of nodes to reuse for each piece of the queue.
fn leaves<T: Tree>(
    tree: &T,
    node: &T::Node,
    queue: &[Piece],
    list: &mut Vec<Placement>,
    levels: &mut [Vec<T::Node>],
) -> u64 {
    match (queue, levels) {
        ([last], _) => tree.branches(node, *last) as u64,
        ([piece, rest @ ..], [children, deeper @ ..]) => {
            children.clear();
            tree.grow(node, *piece, list, children);
            let below = |child| match rest {
                [last] => tree.branches(child, *last) as u64,
                _ => leaves(tree, child, rest, list, deeper),
            };
            children.iter().map(below).sum()
        }
        _ => 1,
    }
}
