//! Placements that follow one another.

use tetris_logic::{Award, Cell, Clear, Ruleset, Spin};
use tetris_search::bot::Position;
use tetris_search::{Board, Placement};

use crate::shape::Cells;

/// One placement of a line of play, real or imagined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The stack that the piece lands on.
    pub board: Board,
    /// Where the piece locks.
    pub placement: Placement,
    /// What it earns.
    pub award: Award,
    /// The rows of garbage that rose before the next lock. None rise in an imagined line.
    pub rose: u32,
}

impl Step {
    /// The stack once the piece has locked and its rows have cleared, before any garbage rises.
    pub fn after(&self) -> Board {
        self.board.after(self.placement).0
    }

    /// A bit for each row that the piece completes.
    pub(crate) fn full_rows(&self) -> u64 {
        let mut board = self.board;
        board.fill(self.placement);
        board.full_rows()
    }

    /// Where these empty cells are on [`Step::after`]. Those that the piece fills are gone.
    pub(crate) fn carry(&self, cells: Cells) -> Cells {
        (cells - Cells::of(self.placement)).after_clearing(self.full_rows())
    }

    /// Whether it clears one to three rows with no spin, which players call a burn.
    pub(crate) fn burns(&self) -> bool {
        let award = &self.award;
        (1..4).contains(&award.lines) && award.spin == Spin::None && !award.all_clear
    }

    /// Whether it is a clear that players build for: a quad, a big spin or a perfect clear.
    pub(crate) fn is_prize(&self) -> bool {
        self.award.lines >= 4 || self.is_big_spin() || self.award.all_clear
    }

    /// Whether it is a full spin that clears two rows or more.
    pub(crate) fn is_big_spin(&self) -> bool {
        self.award.spin == Spin::Full && self.award.lines >= 2
    }
}

/// Plays the placements in order from the position.
pub(crate) fn steps(rules: &Ruleset, position: &Position, line: &[Placement]) -> Vec<Step> {
    let (mut board, mut chain) = (position.board, position.chain);
    let mut garbage_rows = position.garbage_rows;
    let step = |&placement: &Placement| {
        let before = board;
        let clear = lock(&mut board, &mut garbage_rows, placement, position.time_ms);
        Step {
            board: before,
            placement,
            award: rules.award_for(clear, &mut chain),
            rose: 0,
        }
    };
    line.iter().map(step).collect()
}

/// Locks the piece on a board whose lowest `garbage_rows` hold garbage, and says what it cleared.
#[inline]
pub(crate) fn lock(
    board: &mut Board,
    garbage_rows: &mut u32,
    placement: Placement,
    time_ms: u32,
) -> Clear {
    board.fill(placement);
    let dug = board.full_rows() & !u64::MAX.unbounded_shl(*garbage_rows);
    if dug != 0 {
        *garbage_rows -= dug.count_ones();
    }
    let lines = board.clear_lines();
    Clear {
        piece: Some(placement.piece()),
        lines,
        spin: placement.spin(),
        all_clear: lines > 0 && board.is_empty(),
        dug: dug != 0,
        time_ms,
    }
}

/// Each step's cells on the first step's board, as if cleared rows stayed where they were.
///
/// That lets one diagram show an imagined line, though a piece may be drawn in two parts.
pub fn overlay(line: &[Step]) -> Vec<[Cell; 4]> {
    // For each row of a step's board, its row on the first board. Each step can clear four.
    let mut rows: Vec<i32> = (0..u64::BITS as i32 + 4 * line.len() as i32).collect();
    let cells = |step: &Step| {
        let cells = step.placement.cells();
        let cells = cells.map(|cell| Cell::new(cell.x, rows[cell.y as usize]));
        let full = step.full_rows();
        for y in (0..u64::BITS as usize).rev().filter(|y| full >> y & 1 != 0) {
            rows.remove(y);
        }
        cells
    };
    line.iter().map(cells).collect()
}
