//! What a stack is worth, with no more pieces placed.

use tetris_search::Board;

use super::weights::Weights;

const WIDTH: usize = Board::WIDTH;
/// Cells further than this above a hole make it no harder to reach.
const DEEPEST_COVER: i32 = 6;
/// A step higher than this is no worse for it.
const HIGHEST_CLIFF: i32 = 6;

type Heights = [i32; WIDTH];

/// The stack's worth apart from its height. A T-slot counts if `spins` is set.
#[inline]
pub(super) fn worth(w: &Weights, board: &Board, spins: bool) -> i32 {
    let (mut board, mut bonus) = (*board, 0);
    let mut heights = board.heights().map(u32::cast_signed);
    if spins && let Some(mut spun) = with_t_in_slot(&board, &heights) {
        let lines = spun.clear_lines().min(2);
        bonus = [w.slot_empty, w.slot_single, w.slot_double][lines as usize];
        // The slot's roof would count as an overhang, so judge the stack that the spin leaves.
        if lines == 2 {
            (board, heights) = (spun, spun.heights().map(u32::cast_signed));
        }
    }
    bonus + holes(w, &board, &heights) + surface(w, &board, heights)
}

/// The board with a T pointing down into the slot that fills the most rows, none of them cleared.
#[inline]
fn with_t_in_slot(board: &Board, heights: &Heights) -> Option<Board> {
    let mut best: Option<Board> = None;
    for x in 1..WIDTH - 1 {
        for (roof, open) in [(x - 1, x + 1), (x + 1, x - 1)] {
            let y = heights[open];
            if heights[x] < y && board.columns()[roof] >> (y - 1) & 0b111 == 0b101 {
                let mut columns = *board.columns();
                columns[roof] |= 1 << y;
                columns[x] |= 0b11 << (y - 1);
                columns[open] |= 1 << y;
                let spun = Board::from_columns(columns);
                let lines = |board: &Board| board.full_rows().count_ones();
                if best.is_none_or(|best| lines(&spun) > lines(&best)) {
                    best = Some(spun);
                }
            }
        }
    }
    best
}

#[inline]
fn holes(w: &Weights, board: &Board, heights: &Heights) -> i32 {
    let height = |x: usize| heights.get(x).copied().unwrap_or(63);
    let (mut worth, mut rows, mut lid) = (0, 0, (0, 0));
    for (x, column) in board.columns().iter().enumerate() {
        let covered: u64 = !column & ((1 << heights[x]) - 1);
        let Some(top) = covered.checked_ilog2() else {
            continue;
        };
        // A piece needs two free columns to slide in from.
        let left = height(x.wrapping_sub(1)).max(height(x.wrapping_sub(2)));
        let right = height(x + 1).max(height(x + 2));
        let sealed = covered & ((1 << left.min(right)) - 1);
        let cover = (heights[x] - 1 - top as i32).min(DEEPEST_COVER);
        worth += w.hole * (sealed & !(sealed >> 1)).count_ones() as i32 + w.cover * cover;
        if sealed != covered {
            worth += w.overhang * (covered & !sealed).count_ones() as i32;
        }
        (rows, lid) = (rows | covered, lid.max((top, cover)));
    }
    worth + w.holed_row * rows.count_ones() as i32 + w.lid * lid.1
}

/// The well is the lowest column. The outline is judged with it filled to its lower side.
#[inline]
fn surface(w: &Weights, board: &Board, mut heights: Heights) -> i32 {
    let brim = |heights: &Heights, x: usize| {
        let height = |x: usize| heights.get(x).copied().unwrap_or(i32::MAX);
        height(x.wrapping_sub(1)).min(height(x + 1))
    };
    let well = (0..WIDTH).min_by_key(|x| heights[*x]).unwrap_or_default();
    let mut columns = *board.columns();
    columns[well] = u64::MAX;
    let ready = (Board::from_columns(columns).full_rows() >> heights[well]).trailing_ones();
    let mut worth = w.well * ready.min(4) as i32;
    worth += match well.min(WIDTH - 1 - well) {
        0 => w.well_at_wall,
        1 => w.well_near_wall,
        _ => 0,
    };

    heights[well] = brim(&heights, well);
    for x in 0..WIDTH {
        let step = (heights[x] - heights[(x + 1).min(WIDTH - 1)]).abs();
        worth += w.bump * step + w.cliff * step.min(HIGHEST_CLIFF).pow(2);
        worth += w.deep_gap * (brim(&heights, x) - heights[x] - 2).max(0);
    }
    worth
}
