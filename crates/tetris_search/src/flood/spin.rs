//! Sorts the resting positions by the spins that can reach them.

use tetris_logic::{Facing, Piece, Ruleset, Spin, Turn};

use super::arrivals::Arrivals;
use super::plane::{Facings, Plane};
use super::reach::Space;

/// What a ruleset counts as a spin.
#[derive(Clone, Debug)]
pub(super) struct SpinRule {
    /// Whether a T between three corners does.
    corners: bool,
    /// What each piece counts as where it cannot move.
    immobile: [Spin; 7],
    /// For each facing, whether a T that turns to it by the last kick is never a mini.
    last_kick_is_full: [bool; 4],
}

impl SpinRule {
    /// There is none if the kicks that make a full spin are other than the flood can tell apart.
    pub fn of(rules: &Ruleset) -> Option<Self> {
        let mut last_kick_is_full = [None; 4];
        for from in Facing::ALL {
            for turn in [Turn::Clockwise, Turn::Anticlockwise, Turn::Half] {
                let kicks = rules.kicks(Piece::T, from, turn);
                for (kick, number) in kicks.iter().zip(1..) {
                    let is_last = number == kicks.len();
                    let is_full = rules.kick_makes_full_spin(turn, *kick, is_last);
                    let expected = is_last
                        && turn != Turn::Half
                        && *last_kick_is_full[from.turned(turn) as usize].get_or_insert(is_full);
                    if is_full != expected {
                        return None;
                    }
                }
            }
        }
        Some(Self {
            corners: rules.counts_t_spins(),
            immobile: Piece::ALL.map(|piece| rules.immobile_spin(piece)),
            last_kick_is_full: last_kick_is_full.map(Option::unwrap_or_default),
        })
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
    pub fn new(space: &Space<P>, piece: Piece, rule: &SpinRule) -> Self {
        let none = [P::empty(); 4];
        let (mut full, mut mini_or_full, mut mini) = (none, none, none);
        if rule.corners && piece == Piece::T {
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
                match rule.last_kick_is_full[facing] {
                    true => mini_or_full[facing] = cornered.and(front_open),
                    false => mini[facing] = cornered.and(front_open),
                }
            });
        }
        let immobile = rule.immobile[piece.index()];
        if immobile != Spin::None {
            unroll!(facing in [0, 1, 2, 3] {
                let stuck = space.rests[facing].without(one_step_from(space.fits[facing]));
                // A T is judged by its corners first.
                let stuck = stuck.without(full[facing].or(mini_or_full[facing]).or(mini[facing]));
                match immobile {
                    Spin::Mini => mini[facing] = mini[facing].or(stuck),
                    _ => full[facing] = full[facing].or(stuck),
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
