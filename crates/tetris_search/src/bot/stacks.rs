//! What stacks are worth, with no more pieces placed.
//!
//! They are judged many at a time. Each loop over the lanes has no branch, and sums that wrap and so
//! need no check, which lets the compiler make vector code of it on any processor.

use std::array::from_fn;

use super::{Weights, slot};
use crate::Board;

pub(super) const LANES: usize = 64;
const WIDTH: usize = Board::WIDTH;
/// Where the board lies among the columns. Two on each side are wall.
const FIELD: std::ops::Range<usize> = 2..WIDTH + 2;
/// No modelled field shows more rows, and any higher cell is left out.
const ROWS: u32 = 30;
/// Cells further than this above a hole make it no harder to reach.
const DEEPEST_COVER: i16 = 6;
/// A step higher than this is no worse for it.
const HIGHEST_CLIFF: i16 = 6;

type Lanes<T> = [T; LANES];

pub(super) struct Stacks {
    filled: [Lanes<u32>; WIDTH + 4],
    /// The cells that are filled or covered.
    shadow: [Lanes<u32>; WIDTH + 4],
    tops: [Lanes<i16>; WIDTH + 4],
}

impl Stacks {
    pub fn new() -> Self {
        Self {
            filled: [[0; LANES]; WIDTH + 4],
            shadow: [[!0; LANES]; WIDTH + 4],
            tops: [[64; LANES]; WIDTH + 4],
        }
    }

    #[inline]
    pub fn set(&mut self, lane: usize, board: &Board) {
        for (lanes, column) in self.filled[FIELD].iter_mut().zip(board.columns()) {
            lanes[lane] = *column as u32 & ((1 << ROWS) - 1);
        }
    }

    /// Each stack's worth. It spins a T into the best slot of each lane that has waits, twice over.
    ///
    /// A slot's roof would count as a hole, so a stack is judged as the spins would leave it.
    pub fn worth(&mut self, w: &Weights, t_waits: &[[i32; 2]]) -> Lanes<i32> {
        let mut worth = [0; LANES];
        self.survey();
        let mut spinning = [true; LANES];
        for round in 0..2 {
            let (hints, mut changed) = (self.slot_hints(), false);
            for (lane, waits) in t_waits.iter().enumerate() {
                let tries = std::mem::take(&mut spinning[lane]) && hints[lane] != 0;
                if tries && let Some(mut spun) = self.fill_slot(lane, hints[lane]) {
                    let lines = spun.clear_lines() as usize;
                    let slots = [w.slot_empty, w.slot_single, w.slot_double, w.slot_triple];
                    worth[lane] += slots[lines.min(3)] + w.slot_wait * waits[round];
                    if lines >= 2 {
                        self.set(lane, &spun);
                        (spinning[lane], changed) = (true, true);
                    }
                }
            }
            if !changed {
                break;
            }
            self.survey();
        }
        let mut add = |weight: i32, counts: &Lanes<i16>| {
            for (worth, count) in worth.iter_mut().zip(counts) {
                *worth = worth.wrapping_add(i32::from(weight as i16) * i32::from(*count));
            }
        };
        self.holes(w, &mut add);
        self.surface(w, &mut add);
        if w.spin_row != 0 || w.spin_slot != 0 {
            self.spin_rows(w, &mut add);
        }
        worth
    }

    fn survey(&mut self) {
        for x in FIELD {
            for lane in 0..LANES {
                let mut shadow = self.filled[x][lane];
                for rows in [1, 2, 4, 8, 16] {
                    shadow |= shadow >> rows;
                }
                self.shadow[x][lane] = shadow;
                self.tops[x][lane] = highest_bit(shadow.wrapping_add(1));
            }
        }
    }

    /// A bit for each of [`slot::PLACES`] whose roof is at the right height for a slot.
    fn slot_hints(&self) -> Lanes<u32> {
        let mut hints = [0; LANES];
        for (bit, place) in slot::PLACES.iter().enumerate() {
            let [roof, x, open] = place.map(|x| x + FIELD.start);
            let (roofs, middles) = (&self.filled[roof], &self.filled[x]);
            let (shadows, opens, bit) = (&self.shadow[x], &self.shadow[open], 1 << bit);
            for lane in 0..LANES {
                let (roof, shadow) = (roofs[lane], shadows[lane]);
                let flat = opens[lane].wrapping_add(1) & roof << 1 & !(shadow << 1);
                let upright = shadow.wrapping_add(1) & !(roof << 1 | middles[lane] << 2);
                let fits = (flat | upright) & roof >> 1 & !roof;
                hints[lane] |= if fits == 0 { 0 } else { bit };
            }
        }
        hints
    }

    fn fill_slot(&self, lane: usize, hints: u32) -> Option<Board> {
        let board = Board::from_columns(from_fn(|x| self.filled[x + FIELD.start][lane].into()));
        let heights = from_fn(|x| self.tops[x + FIELD.start][lane].into());
        slot::fill_best(&board, &heights, hints)
    }

    fn holes(&self, w: &Weights, add: &mut impl FnMut(i32, &Lanes<i16>)) {
        let [mut sealed, mut open, mut covers, mut lids] = [[0i16; LANES]; 4];
        let mut rows = [0u32; LANES];
        for x in FIELD {
            let [far_left, left, here, right, far_right] = from_fn(|at| &self.shadow[x + at - 2]);
            let (filled, tops) = (&self.filled[x], &self.tops[x]);
            for lane in 0..LANES {
                let covered = here[lane] & !filled[lane];
                // A piece needs two free columns to slide in from.
                let shut = (far_left[lane] | left[lane]) & (right[lane] | far_right[lane]);
                sealed[lane] = sealed[lane].wrapping_add((covered & shut).count_ones() as i16);
                open[lane] = open[lane].wrapping_add((covered & !shut).count_ones() as i16);
                rows[lane] |= covered;

                let top_hole = highest_bit(covered << 1 | 1);
                let cover = tops[lane].wrapping_sub(top_hole).min(DEEPEST_COVER);
                let cover = if top_hole == 0 { 0 } else { cover };
                covers[lane] = covers[lane].wrapping_add(cover);
                lids[lane] = lids[lane].max(top_hole << 3 | cover);
            }
        }
        add(w.hole, &sealed);
        add(w.overhang, &open);
        add(w.cover, &covers);
        add(w.lid, &from_fn(|lane| lids[lane] & 7));
        add(w.holed_row, &from_fn(|lane| rows[lane].count_ones() as i16));
    }

    /// The rows that a spin of some piece may well clear: each has one gap, of two or three cells,
    /// which is partly under a roof.
    fn spin_rows(&self, w: &Weights, add: &mut impl FnMut(i32, &Lanes<i16>)) {
        let [
            mut has_gap,
            mut spoilt,
            mut roofed,
            mut open,
            mut tight,
            mut roomy,
        ] = [[0u32; LANES]; 6];
        let wall = [!0; LANES];
        let column = |x: usize| {
            if x < FIELD.start {
                &wall
            } else {
                &self.filled[x]
            }
        };
        for x in FIELD {
            let [here, a, b, c] = from_fn(|back| column(x.saturating_sub(back)));
            let [left, shadow, right] = from_fn(|at| &self.shadow[x + at - 1]);
            for lane in 0..LANES {
                let gap_starts = a[lane] & !here[lane];
                let too_wide = !(here[lane] | a[lane] | b[lane] | c[lane]);
                spoilt[lane] |= has_gap[lane] & gap_starts | too_wide;
                has_gap[lane] |= gap_starts;
                roofed[lane] |= shadow[lane] & !here[lane];
                open[lane] |= !shadow[lane];
                tight[lane] |= here[lane] >> 1 & !here[lane];
                roomy[lane] |= !(shadow[lane] | (left[lane] & right[lane]) >> 1);
            }
        }
        let count = |a: &Lanes<u32>, b: &Lanes<u32>| {
            from_fn(|lane| (a[lane] & b[lane] & !spoilt[lane]).count_ones() as i16)
        };
        add(w.spin_row, &count(&roofed, &open));
        add(w.spin_slot, &count(&tight, &roomy));
    }

    /// The well is the lowest column. The outline is judged with it filled to its lower side.
    fn surface(&self, w: &Weights, add: &mut impl FnMut(i32, &Lanes<i16>)) {
        let mut lowest = [i16::MAX; LANES];
        for x in FIELD {
            for (lowest, top) in lowest.iter_mut().zip(&self.tops[x]) {
                *lowest = (*lowest).min(top << 4 | x as i16);
            }
        }
        let wells: Lanes<i16> = from_fn(|lane| lowest[lane] & 15);

        let (mut outline, mut full, mut floor) = (self.tops, [!0; LANES], [!0; LANES]);
        for x in FIELD {
            let [left, here, right] = from_fn(|at| &self.tops[x + at - 1]);
            for lane in 0..LANES {
                let is_well = wells[lane] == x as i16;
                let (top, brim) = (here[lane], left[lane].min(right[lane]));
                outline[x][lane] = if is_well { brim } else { top };
                full[lane] &= self.filled[x][lane] | if is_well { !0 } else { 0 };
                floor[lane] &= self.shadow[x][lane];
            }
        }
        let ready = |lane: usize| {
            let rows: u32 = full[lane] | floor[lane];
            let first_gap = highest_bit(rows.wrapping_add(1) & !rows);
            first_gap.wrapping_sub(lowest[lane] >> 4).min(4)
        };
        add(w.well, &from_fn(ready));
        for (weight, inset) in [(w.well_at_wall, 0), (w.well_near_wall, 1)] {
            let (left, right) = (FIELD.start as i16 + inset, FIELD.end as i16 - 1 - inset);
            let there = |lane: usize| (wells[lane] == left) | (wells[lane] == right);
            add(weight, &from_fn(|lane| there(lane).into()));
        }

        let [mut bumps, mut cliffs, mut shafts, mut highest] = [[0i16; LANES]; 4];
        for x in FIELD {
            let [left, here, right] = from_fn(|at| &outline[x + at - 1]);
            let next = &outline[(x + 1).min(FIELD.end - 1)];
            for lane in 0..LANES {
                let step = here[lane].wrapping_sub(next[lane]).wrapping_abs();
                let cliff = step.min(HIGHEST_CLIFF);
                let depth = left[lane].min(right[lane]).wrapping_sub(here[lane]);
                bumps[lane] = bumps[lane].wrapping_add(step);
                cliffs[lane] = cliffs[lane].wrapping_add(cliff.wrapping_mul(cliff));
                shafts[lane] = shafts[lane].wrapping_add(depth.wrapping_sub(2).max(0));
                highest[lane] = highest[lane].max(here[lane]);
            }
        }
        add(w.bump, &bumps);
        add(w.cliff, &cliffs);
        add(w.shaft, &shafts);
        add(w.height, &highest);
    }
}

/// Read from a float's exponent, since older vector instructions cannot count leading zeros.
/// The bit under the highest is cleared first, so that the float is never rounded up.
#[inline]
fn highest_bit(bits: u32) -> i16 {
    let float = (bits & !(bits >> 1)) as i32 as f32;
    ((float.to_bits() >> 23) as i16).wrapping_sub(127)
}
