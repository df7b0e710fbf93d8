//! Where turns end, and by which kick.

use super::plane::{Facings, Plane};

/// Where the turns from some positions end.
#[derive(Clone, Copy)]
pub(super) struct Ends<P> {
    pub all: P,
    pub by_last_kick: P,
    pub by_other_kicks: P,
}

/// The positions in which a turn can end.
pub(super) struct Arrivals<P> {
    /// By the last kick of a quarter turn, which can make a full T-spin of a mini.
    pub by_last_kick: Facings<P>,
    pub by_other_kicks: Facings<P>,
}

impl<P: Plane> Arrivals<P> {
    #[inline(always)]
    pub fn none() -> Self {
        Self {
            by_last_kick: [P::empty(); 4],
            by_other_kicks: [P::empty(); 4],
        }
    }

    #[inline(always)]
    pub fn note(&mut self, facing: usize, ends: Ends<P>, half_turn: bool) {
        if half_turn {
            self.by_other_kicks[facing] = self.by_other_kicks[facing].or(ends.all);
        } else {
            self.by_other_kicks[facing] = self.by_other_kicks[facing].or(ends.by_other_kicks);
            self.by_last_kick[facing] = self.by_last_kick[facing].or(ends.by_last_kick);
        }
    }
}
