//! The whole matrix, for stacks that come near the spawn.

use std::array::from_fn;

use tetris_logic::Cell;

use super::plane::Plane;
use crate::Board;

/// An upright I at the right wall has its anchor in an eleventh column.
const LANES: usize = 12;
const TOP_ROW: i32 = 63;

/// A word for each lane. Unlike the low planes, it leaves inlining to the compiler.
#[derive(Clone, Copy)]
pub(super) struct Tall([u64; LANES]);

impl Tall {
    pub fn only(cell: Cell) -> Self {
        let mut plane = Self::empty();
        plane.0[cell.x as usize] = 1 << (TOP_ROW - cell.y);
        plane
    }

    /// Every cell under this row.
    pub fn under(ceiling: u32) -> Self {
        Self([!(u64::MAX >> ceiling); LANES])
    }
}

impl Plane for Tall {
    const IS_LOW: bool = false;

    fn empty() -> Self {
        Self([0; LANES])
    }

    fn top_row() -> Self {
        Self([1; LANES])
    }

    fn free_cells(board: &Board) -> Self {
        let free = |column: &u64| !column.reverse_bits();
        Self(from_fn(|x| board.columns().get(x).map_or(0, free)))
    }

    fn and(self, other: Self) -> Self {
        Self(from_fn(|x| self.0[x] & other.0[x]))
    }

    fn or(self, other: Self) -> Self {
        Self(from_fn(|x| self.0[x] | other.0[x]))
    }

    fn without(self, other: Self) -> Self {
        Self(from_fn(|x| self.0[x] & !other.0[x]))
    }

    fn plus(self, other: Self) -> Self {
        Self(from_fn(|x| self.0[x].wrapping_add(other.0[x])))
    }

    fn moved(self, right: i32, up: i32) -> Self {
        let lane = |x: usize| *self.0.get(x.wrapping_sub(right as usize)).unwrap_or(&0);
        Self(from_fn(|x| lane(x) >> up.max(0) << (-up).max(0)))
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }

    fn count(self) -> usize {
        self.0.iter().map(|lane| lane.count_ones() as usize).sum()
    }

    fn for_each(self, mut visit: impl FnMut(i32, i32)) {
        for (mut lane, x) in self.0.into_iter().zip(0..) {
            while lane != 0 {
                visit(x, TOP_ROW - lane.trailing_zeros() as i32);
                lane &= lane - 1;
            }
        }
    }
}
