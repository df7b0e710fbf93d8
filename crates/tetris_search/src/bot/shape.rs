//! What a stack is worth, with no more pieces placed.

use super::{Weights, slot};
use crate::Board;

const WIDTH: usize = Board::WIDTH;
/// Cells further than this above a hole make it no harder to reach.
const DEEPEST_COVER: i32 = 6;
/// A step higher than this is no worse for it.
const HIGHEST_CLIFF: i32 = 6;

pub(super) type Heights = [i32; WIDTH];

#[inline]
pub(super) fn heights(board: &Board) -> Heights {
    board.columns().map(height)
}

/// The spare bit saves a test for an empty column.
#[inline]
fn height(column: u64) -> i32 {
    (column << 1 | 1).ilog2() as i32
}

/// The stack's worth, given how many pieces come before each of the next two Ts.
///
/// A slot's roof would count as a hole, so the stack is judged as the spin would leave it.
#[inline]
pub(super) fn worth(w: &Weights, mut board: Board, mut tops: Heights, t_waits: &[i32]) -> i32 {
    let mut worth = 0;
    for wait in t_waits {
        if !has_holes(&board) {
            break;
        }
        let Some(mut spun) = slot::fill_best(&board, &tops) else {
            break;
        };
        let lines = spun.clear_lines() as usize;
        let slots = [w.slot_empty, w.slot_single, w.slot_double, w.slot_triple];
        worth += slots[lines.min(3)] + w.slot_wait * wait;
        if lines < 2 {
            break;
        }
        (board, tops) = (spun, heights(&spun));
    }
    if has_holes(&board) {
        worth += holes(w, &board, &tops);
    }
    worth + surface(w, &board, &tops)
}

#[inline]
fn has_holes(board: &Board) -> bool {
    let gaps = |any, column: &u64| any | column & (column + 1);
    board.columns().iter().fold(0, gaps) != 0
}

#[inline]
fn holes(w: &Weights, board: &Board, tops: &Heights) -> i32 {
    let (mut worth, mut rows, mut highest, mut lid) = (0, 0, 0, 0);
    for (x, column) in board.columns().iter().enumerate() {
        if column & (column + 1) == 0 {
            continue;
        }
        let covered = !column & ((1 << tops[x]) - 1);
        // A piece needs two free columns to slide in from.
        let left = x.checked_sub(2).map(|far| tops[far].max(tops[x - 1]));
        let right = tops.get(x + 2).map(|far| tops[x + 1].max(*far));
        let open_from = left.unwrap_or(63).min(right.unwrap_or(63));
        let open = (covered >> open_from).count_ones() as i32;
        let top_hole = height(covered);
        let cover = (tops[x] - top_hole).min(DEEPEST_COVER);
        worth += w.overhang * open + w.hole * (covered.count_ones() as i32 - open);
        worth += w.cover * cover;
        (highest, lid) = (highest, lid).max((top_hole, cover));
        rows |= covered;
    }
    worth + w.holed_row * rows.count_ones() as i32 + w.lid * lid
}

#[inline]
fn surface(w: &Weights, board: &Board, tops: &Heights) -> i32 {
    let lowest = (0..WIDTH).map(|x| tops[x] << 4 | x as i32).min();
    let well = (lowest.unwrap_or(0) & 15) as usize;
    let mut others = *board.columns();
    others[well] = !0;
    let full = others.iter().fold(!0, |all, column| all & column);
    let ready = (full >> tops[well]).trailing_ones().min(4) as i32;

    // The outline between its walls, with the well filled to its lower side.
    let mut outline = [64; WIDTH + 2];
    outline[1..=WIDTH].copy_from_slice(tops);
    outline[well + 1] = outline[well].min(outline[well + 2]);
    let (mut bumps, mut cliffs, mut shafts, mut top) = (0, 0, 0, 0);
    for x in 1..WIDTH {
        let step = (outline[x] - outline[x + 1]).abs();
        bumps += step;
        cliffs += step.min(HIGHEST_CLIFF).pow(2);
    }
    for x in 1..=WIDTH {
        shafts += (outline[x - 1].min(outline[x + 1]) - outline[x] - 2).max(0);
        top = top.max(outline[x]);
    }
    let place = match well.min(WIDTH - 1 - well) {
        0 => w.well_at_wall,
        1 => w.well_near_wall,
        _ => 0,
    };
    w.height * top + w.bump * bumps + w.cliff * cliffs + w.shaft * shafts + w.well * ready + place
}
