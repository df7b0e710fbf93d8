//! Sorts the resting positions by the spins that can reach them.

use tetris_logic::Piece;

use super::plane::Plane;
use super::reach::{Ends, Facings, Space};

/// The positions in which a turn can end.
pub(super) struct Arrivals<P> {
    /// By the last kick of a quarter turn, which makes any T-spin a full one.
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

/// The resting positions in which a turn counts as a spin.
pub(super) struct Slots<P> {
    full: Facings<P>,
    /// A mini, unless the last kick leads there.
    mini_or_full: Facings<P>,
    mini: Facings<P>,
}

impl<P: Plane> Slots<P> {
    #[inline(always)]
    pub fn new(space: &Space<P>, piece: Piece, t_spins: bool, immobile_spins: bool) -> Self {
        let none = [P::empty(); 4];
        let (mut full, mut mini_or_full, mut mini) = (none, none, none);
        if t_spins && piece == Piece::T {
            // Clockwise, so that a facing's point lies between its own corner and the next.
            let open @ [a, b, c, d] = [
                space.free_at((-1, 1)),
                space.free_at((1, 1)),
                space.free_at((1, -1)),
                space.free_at((-1, -1)),
            ];
            let two_open = a.and(b).or(c.and(d)).or(a.or(b).and(c.or(d)));
            unroll!(facing in [0, 1, 2, 3] {
                let cornered = space.rests[facing].without(two_open);
                let front_open = open[facing].or(open[(facing + 1) % 4]);
                full[facing] = cornered.without(front_open);
                mini_or_full[facing] = cornered.and(front_open);
            });
        }
        if immobile_spins {
            unroll!(facing in [0, 1, 2, 3] {
                let stuck = space.rests[facing].without(one_step_from(space.fits[facing]));
                match piece {
                    Piece::T => mini[facing] = stuck.without(full[facing].or(mini_or_full[facing])),
                    _ => full[facing] = stuck,
                }
            });
        }
        Self {
            full,
            mini_or_full,
            mini,
        }
    }

    #[inline(always)]
    fn all(&self, facing: usize) -> P {
        let minis = self.mini[facing].or(self.mini_or_full[facing]);
        self.full[facing].or(minis)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        let (flat, upright) = (self.all(0).or(self.all(2)), self.all(1).or(self.all(3)));
        flat.or(upright).is_empty()
    }

    /// Where the piece can lock with no spin, with a mini and with a full spin.
    #[inline(always)]
    pub fn sort(
        &self,
        space: &Space<P>,
        start: Facings<P>,
        reached: Facings<P>,
        arrivals: &Arrivals<P>,
    ) -> [Facings<P>; 3] {
        let [mut plain, mut mini, mut full] = [[P::empty(); 4]; 3];
        unroll!(facing in [0, 1, 2, 3] {
            let (last, other) = (arrivals.by_last_kick[facing], arrivals.by_other_kicks[facing]);
            let (turned, either) = (last.or(other), self.mini_or_full[facing]);
            full[facing] = turned.and(self.full[facing]).or(last.and(either));
            mini[facing] = turned.and(self.mini[facing]).or(other.and(either));

            let unturned = one_step_from(reached[facing]).or(start[facing]);
            let only_spins = self.all(facing).without(unturned);
            plain[facing] = reached[facing].and(space.rests[facing]).without(only_spins);
        });
        [plain, mini, full]
    }
}

/// The positions one shift or one row's fall from these.
#[inline(always)]
fn one_step_from<P: Plane>(positions: P) -> P {
    let beside = positions.moved(-1, 0).or(positions.moved(1, 0));
    beside.or(positions.moved(0, -1))
}
