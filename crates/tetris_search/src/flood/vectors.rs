//! Chooses vector instructions at run time. All of the crate's `unsafe` is here.
//!
//! Rust calls an instruction unsafe where it cannot see that the processor has it. Two facts, both
//! kept by this file's privacy, show that it does:
//!
//! - A [`Vectors`] comes only from [`Vectors::available`], which asks the processor.
//! - The plane that uses AVX2 is named only by the entry points that a `Vectors` chooses.
//!
//! Nothing here touches memory through a pointer.

#![allow(unsafe_code)]

use tetris_logic::Piece;

use super::low::Low;
use super::{Flood, Spins};
use crate::{Board, Placement};

/// A set of vector instructions that this processor has. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vectors(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Vectors {
    /// Those that this processor has, from the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            (Set::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx512, x86::has_avx512()),
        ];
        let sets = sets.into_iter();
        sets.filter_map(|(set, present)| present.then_some(Self(set)))
    }

    /// The fastest that this processor has.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(Set::Portable))
    }

    /// `portable`, `AVX2` or `AVX-512`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Set::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => "AVX-512",
        }
    }
}

/// Declares a method that calls the entry point of that name for the chosen instructions.
macro_rules! dispatch {
    ($name:ident($($argument:ident: $kind:ty),*) -> $result:ty) => {
        #[inline]
        pub(super) fn $name(self, $($argument: $kind),*) -> $result {
            match self.0 {
                Set::Portable => portable::$name($($argument),*),
                // SAFETY: `available` found the features that these entry points enable.
                #[cfg(target_arch = "x86_64")]
                Set::Avx2 => unsafe { x86::avx2::$name($($argument),*) },
                #[cfg(target_arch = "x86_64")]
                Set::Avx512 => unsafe { x86::avx512::$name($($argument),*) },
            }
        }
    };
}

impl Vectors {
    dispatch!(count(flood: &Flood, board: &Board, piece: Piece) -> usize);
    dispatch!(list(flood: &Flood, board: &Board, piece: Piece, spins: Spins, list: &mut Vec<Placement>) -> ());
}

/// Declares a module with a copy of the search that is compiled for one plane and set of features.
macro_rules! entry_points {
    ($name:ident, $plane:ty, #[$attribute:meta]) => {
        pub mod $name {
            use super::*;

            #[$attribute]
            pub fn count(flood: &Flood, board: &Board, piece: Piece) -> usize {
                match flood.is_low(board, piece) {
                    true => flood.count_on::<$plane>(Flood::low_space(board, piece), piece),
                    false => flood.count_tall(board, piece),
                }
            }

            #[$attribute]
            pub fn list(
                flood: &Flood,
                board: &Board,
                piece: Piece,
                spins: Spins,
                list: &mut Vec<Placement>,
            ) {
                match flood.is_low(board, piece) {
                    true => {
                        flood.list_on::<$plane>(Flood::low_space(board, piece), piece, spins, list)
                    }
                    false => flood.list_tall(board, piece, spins, list),
                }
            }
        }
    };
}

entry_points!(portable, Low, #[inline(never)]);

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::asm;
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::*;
    use crate::flood::low::WALL;
    use crate::flood::plane::Plane;

    pub fn has_avx2() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    }

    pub fn has_avx512() -> bool {
        has_avx2()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
    }

    entry_points!(avx2, Register, #[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]);
    // The same plane, for which the compiler now has twice the registers and three-input logic.
    entry_points!(avx512, Register, #[target_feature(enable = "avx2,bmi1,lzcnt,popcnt,avx512f,avx512bw,avx512vl")]);

    /// For each four filled cells, the free ones in the opposite order.
    const FREE_NIBBLES: [u8; 16] = [15, 7, 11, 3, 13, 5, 9, 1, 14, 6, 10, 2, 12, 4, 8, 0];

    /// A [`Low`] plane in one register.
    #[derive(Clone, Copy)]
    struct Register(__m256i);

    // SAFETY, for both: each side is 32 bytes, in which any bits are valid.
    impl Register {
        #[inline(always)]
        fn new(Low([a, b, c]): Low) -> Self {
            Self(unsafe { transmute::<[u64; 4], __m256i>([a, b, c, 0]) })
        }

        #[inline(always)]
        fn low(self) -> Low {
            let [a, b, c, _] = unsafe { transmute::<__m256i, [u64; 4]>(self.0) };
            Low([a, b, c])
        }
    }

    /// `black_box` goes through memory, where LLVM then reads across two writes and stalls.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn hide(mut value: __m256i) -> __m256i {
        // SAFETY: there is no instruction, only a comment.
        unsafe { asm!("/* {} */", inout(ymm_reg) value, options(nomem, nostack, preserves_flags)) };
        value
    }

    // SAFETY, for each block: it needs only AVX2, which the entry points above have.
    impl Plane for Register {
        const IS_LOW: bool = true;

        #[inline(always)]
        fn empty() -> Self {
            Self::new(Low::empty())
        }

        #[inline(always)]
        fn top_row() -> Self {
            Self::new(Low::top_row())
        }

        #[inline(always)]
        fn free_cells(board: &Board) -> Self {
            let [a, b, c, d, e, f, g, h, i, j] = *board.columns();
            Self(unsafe {
                // Packing works within each half of a register, hence this order.
                let four = transmute::<[u64; 4], __m256i>;
                let first = _mm256_packus_epi32(four([a, b, i, j]), four([c, d, WALL, WALL]));
                let second =
                    _mm256_packus_epi32(four([e, f, WALL, WALL]), four([g, h, WALL, WALL]));
                let filled = _mm256_packus_epi32(first, second);

                // Each half of a byte is inverted and reversed by a table, and then the bytes swap.
                let (table, mask) = (
                    transmute::<[[u8; 16]; 2], __m256i>([FREE_NIBBLES; 2]),
                    _mm256_set1_epi8(15),
                );
                let low = _mm256_shuffle_epi8(table, _mm256_and_si256(filled, mask));
                let high = _mm256_and_si256(_mm256_srli_epi16::<4>(filled), mask);
                let free = _mm256_or_si256(
                    _mm256_slli_epi16::<4>(low),
                    _mm256_shuffle_epi8(table, high),
                );
                _mm256_or_si256(_mm256_slli_epi16::<8>(free), _mm256_srli_epi16::<8>(free))
            })
        }

        #[inline(always)]
        fn and(self, other: Self) -> Self {
            Self(unsafe { _mm256_and_si256(self.0, other.0) })
        }

        #[inline(always)]
        fn or(self, other: Self) -> Self {
            Self(unsafe { _mm256_or_si256(self.0, other.0) })
        }

        #[inline(always)]
        fn without(self, other: Self) -> Self {
            Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
        }

        #[inline(always)]
        fn plus(self, other: Self) -> Self {
            Self(unsafe { _mm256_add_epi16(self.0, other.0) })
        }

        #[inline(always)]
        fn moved(self, right: i32, up: i32) -> Self {
            let all = self.0;
            Self(unsafe {
                let left_half_moved_right = _mm256_permute2x128_si256::<0x08>(all, all);
                let right_half_moved_left = _mm256_permute2x128_si256::<0x81>(all, all);
                let across = match right {
                    -2 => _mm256_alignr_epi8::<4>(right_half_moved_left, all),
                    -1 => _mm256_alignr_epi8::<2>(right_half_moved_left, all),
                    1 => _mm256_alignr_epi8::<14>(all, left_half_moved_right),
                    2 => _mm256_alignr_epi8::<12>(all, left_half_moved_right),
                    _ => all,
                };
                match up {
                    -2 => _mm256_slli_epi16::<2>(across),
                    -1 => _mm256_slli_epi16::<1>(across),
                    1 => _mm256_srli_epi16::<1>(across),
                    2 => _mm256_srli_epi16::<2>(across),
                    _ => across,
                }
            })
        }

        #[inline(always)]
        fn is_empty(self) -> bool {
            unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
        }

        #[inline(always)]
        fn hidden(self) -> Self {
            Self(unsafe { hide(self.0) })
        }

        #[inline(always)]
        fn count(self) -> usize {
            self.low().count()
        }

        #[inline(always)]
        fn for_each(self, visit: impl FnMut(i32, i32)) {
            self.low().for_each(visit);
        }
    }
}
