//! A piece in one facing, as a set of cells.

use tetris_logic::{Cell, Facing, Piece, Pose, Ruleset, Spin};

use super::gaps::{Cells, FLOOR, STRIDE, bit, under};
use crate::Placement;

/// Its first cell, the lowest in its leftmost column, is at bit 0.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub cells: Cells,
    /// The bits of the other three cells.
    others: [u32; 3],
    /// The rows in which the first cell leaves the rest within their columns.
    rows: Cells,
    at_origin: Placement,
}

impl Shape {
    /// One for each facing that covers different cells.
    pub fn all(rules: &Ruleset, piece: Piece) -> Vec<Self> {
        let mut shapes = Vec::from(Facing::ALL.map(|facing| Self::new(rules, piece, facing)));
        shapes.sort_by_key(|shape| shape.cells);
        shapes.dedup_by_key(|shape| shape.cells);
        shapes
    }

    fn new(rules: &Ruleset, piece: Piece, facing: Facing) -> Self {
        let corner = Cell::default();
        let pose = Pose {
            piece,
            facing,
            corner,
        };
        let mut cells = rules.cells(pose);
        cells.sort_unstable();
        let first = cells[0];
        let bits = cells.map(|cell| bit(cell).ilog2() - bit(first).ilog2());
        let heights = cells.map(|cell| cell.y - first.y);
        let below = -heights.into_iter().fold(0, i32::min) as u32;
        let above = heights.into_iter().fold(0, i32::max) as u32;
        Self {
            cells: bits.into_iter().map(|at| 1 << at).sum(),
            others: [bits[1], bits[2], bits[3]],
            rows: under(STRIDE - above) & !under(below),
            at_origin: Placement::new(rules, pose, Spin::None).moved(-first.x, -first.y),
        }
    }

    /// Whether its cells touch edge to edge, as they need not in a player's own ruleset.
    pub fn is_joined(&self) -> bool {
        let cells = self.cells;
        (cells & cells >> 1).count_ones() + (cells & cells >> STRIDE).count_ones() >= 3
    }

    /// The places for its first cell in which it lies within these cells.
    pub fn fits(&self, within: Cells) -> Cells {
        let [a, b, c] = self.others;
        self.rows & within & within >> a & within >> b & within >> c
    }

    /// Those of the places from which it cannot fall.
    pub fn rests(&self, within: Cells) -> Cells {
        let fits = self.fits(within);
        fits & (!(fits << 1) | FLOOR)
    }

    pub fn placement(&self, at: u32) -> Placement {
        self.at_origin
            .moved((at / STRIDE) as i32, (at % STRIDE) as i32)
    }
}
