//! The lowest 16 rows, which are enough for most stacks, on any processor.

use super::plane::Plane;
use crate::Board;

/// The top row's bit in each of a word's four lanes, and the floor row's.
const TOP: u64 = 0x0001_0001_0001_0001;
const FLOOR: u64 = TOP << 15;
/// A column that is filled all the way up.
pub(super) const WALL: u64 = 0xffff;

/// Twelve lanes of 16 bits, four to a word, with the leftmost in the lowest bits.
#[derive(Clone, Copy)]
pub(super) struct Low(pub [u64; 3]);

impl Plane for Low {
    const IS_LOW: bool = true;

    #[inline(always)]
    fn empty() -> Self {
        Self([0; 3])
    }

    #[inline(always)]
    fn top_row() -> Self {
        Self([TOP; 3])
    }

    #[inline(always)]
    fn free_cells(board: &Board) -> Self {
        let [a, b, c, d, e, f, g, h, i, j] = *board.columns();
        Self([
            free([a, b, c, d]),
            free([e, f, g, h]),
            free([i, j, WALL, WALL]),
        ])
    }

    #[inline(always)]
    fn and(self, Self([d, e, f]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([a & d, b & e, c & f])
    }

    #[inline(always)]
    fn or(self, Self([d, e, f]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([a | d, b | e, c | f])
    }

    #[inline(always)]
    fn without(self, Self([d, e, f]): Self) -> Self {
        self.and(Self([!d, !e, !f]))
    }

    #[inline(always)]
    fn plus(self, Self([d, e, f]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([add_lanes(a, d), add_lanes(b, e), add_lanes(c, f)])
    }

    #[inline(always)]
    fn moved(self, right: i32, up: i32) -> Self {
        let [a, b, c] = self.0;
        let [a, b, c] = match right {
            -2 => [a >> 32 | b << 32, b >> 32 | c << 32, c >> 32],
            -1 => [a >> 16 | b << 48, b >> 16 | c << 48, c >> 16],
            1 => [a << 16, b << 16 | a >> 48, c << 16 | b >> 48],
            2 => [a << 32, b << 32 | a >> 32, c << 32 | b >> 32],
            _ => [a, b, c],
        };
        let (moved, from_next_lane) = match up {
            -2 => ([a << 2, b << 2, c << 2], TOP | TOP << 1),
            -1 => ([a << 1, b << 1, c << 1], TOP),
            1 => ([a >> 1, b >> 1, c >> 1], FLOOR),
            2 => ([a >> 2, b >> 2, c >> 2], FLOOR | FLOOR >> 1),
            _ => ([a, b, c], 0),
        };
        Self(moved).without(Self([from_next_lane; 3]))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let [a, b, c] = self.0;
        a | b | c == 0
    }

    #[inline(always)]
    fn count(self) -> usize {
        let [a, b, c] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones()) as usize
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(i32, i32)) {
        for (mut word, first_column) in self.0.into_iter().zip([0, 4, 8]) {
            while word != 0 {
                let bit = word.trailing_zeros() as i32;
                visit(first_column + bit / 16, 15 - bit % 16);
                word &= word - 1;
            }
        }
    }
}

/// The empty cells of four columns that are at most 16 rows high.
#[inline(always)]
fn free([a, b, c, d]: [u64; 4]) -> u64 {
    !(a << 48 | b << 32 | c << 16 | d).reverse_bits()
}

#[inline(always)]
fn add_lanes(a: u64, b: u64) -> u64 {
    (a & !FLOOR).wrapping_add(b & !FLOOR) ^ (a ^ b) & FLOOR
}
