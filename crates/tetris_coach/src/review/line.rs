//! Placements that follow one another, ready to draw on one board.

use tetris_logic::{Award, Cell, Chain, Ruleset};

use super::reason;
use tetris_search::{Board, Placement};

/// One placement of a line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where the piece locks, on the board that the steps before it leave.
    pub placement: Placement,
    /// The same cells on the line's first board, as if cleared rows stayed where they were.
    pub cells: [Cell; 4],
    /// What it earns.
    pub award: Award,
}

impl Step {
    /// What it earns in words, such as "a T-spin double", if it clears any rows.
    pub fn earns(&self) -> Option<String> {
        (self.award.lines > 0).then(|| reason::name(&self.award))
    }
}

pub(crate) fn steps(
    rules: &Ruleset,
    mut board: Board,
    mut chain: Chain,
    line: &[Placement],
) -> Vec<Step> {
    // For each row of `board`, its row on the first board. Each step can clear four.
    let mut rows: Vec<i32> = (0..u64::BITS as i32 + 4 * line.len() as i32).collect();
    let step = |&placement: &Placement| {
        let cells = placement
            .cells()
            .map(|cell| Cell::new(cell.x, rows[cell.y as usize]));
        board.fill(placement);
        let full = board.full_rows();
        for y in (0..u64::BITS as usize).rev().filter(|y| full >> y & 1 != 0) {
            rows.remove(y);
        }
        let (lines, piece) = (board.clear_lines(), Some(placement.piece()));
        let award = rules.award(piece, lines, placement.spin(), board.is_empty(), &mut chain);
        Step {
            placement,
            cells,
            award,
        }
    };
    line.iter().map(step).collect()
}
