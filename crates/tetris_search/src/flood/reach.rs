//! Spreads a piece's positions by shifts, falls and turns until no new one appears.

use tetris_logic::Piece;

use super::arrivals::{Arrivals, Ends};
use super::plane::{Facings, Plane};
use super::srs::{self, I, I_PLUS, JLSTZ, KickSet, Offset};

/// The room that a board leaves for one piece.
pub(super) struct Space<P> {
    free: P,
    /// The positions in which the piece overlaps nothing. An O has them for north alone.
    pub fits: Facings<P>,
    /// Those of them from which it cannot fall.
    pub rests: Facings<P>,
}

impl<P: Plane> Space<P> {
    #[inline(always)]
    pub fn new(free: P, piece: Piece) -> Self {
        let none = [P::empty(); 4];
        let mut space = Self {
            free,
            fits: none,
            rests: none,
        };
        // Each arm is compiled with its piece's cells as constants.
        match piece {
            _ if !P::IS_LOW => space.fit(piece),
            Piece::I => space.fit(Piece::I),
            Piece::J => space.fit(Piece::J),
            Piece::L => space.fit(Piece::L),
            Piece::O => space.fit(Piece::O),
            Piece::S => space.fit(Piece::S),
            Piece::T => space.fit(Piece::T),
            Piece::Z => space.fit(Piece::Z),
        }
        unroll!(facing in [0, 1, 2, 3] {
            space.rests[facing] = space.fits[facing].without(space.fits[facing].moved(0, 1));
        });
        space
    }

    #[inline(always)]
    fn fit(&mut self, piece: Piece) {
        unroll!(facing in [0, 1, 2, 3] {
            if facing == 0 || piece != Piece::O {
                let [a, b, c, d] = srs::cells(piece, facing);
                let half = self.free_at(a).and(self.free_at(b));
                self.fits[facing] = half.and(self.free_at(c)).and(self.free_at(d));
            }
        });
    }

    /// The positions that have a free cell at this offset, which is at most one row up.
    #[inline(always)]
    pub fn free_at(&self, (right, up): Offset) -> P {
        let beside = self.free.moved(-right, 0);
        let free = beside.moved(0, -up);
        // The row over the plane is like its top row.
        match up > 0 {
            true => free.or(beside.and(P::top_row())),
            false => free,
        }
    }

    /// Every position in the top row.
    #[inline(always)]
    pub fn sky(&self) -> Facings<P> {
        let mut sky = self.fits;
        unroll!(facing in [0, 1, 2, 3] {
            sky[facing] = sky[facing].and(P::top_row());
        });
        sky
    }

    /// Those of the positions from which the piece cannot fall.
    #[inline(always)]
    pub fn resting(&self, mut reached: Facings<P>) -> Facings<P> {
        unroll!(facing in [0, 1, 2, 3] {
            reached[facing] = reached[facing].and(self.rests[facing]);
        });
        reached
    }

    /// The positions that the piece can reach, with the ends of its turns noted in `arrivals`.
    ///
    /// With no `arrivals` to note, it stops as soon as it has every resting position.
    #[inline(always)]
    pub fn flood(
        &self,
        mut reached: Facings<P>,
        piece: Piece,
        turns: KickSet,
        mut arrivals: Option<&mut Arrivals<P>>,
    ) -> Facings<P> {
        let may_stop = arrivals.is_none();
        unroll!(facing in [0, 1, 2, 3] {
            reached[facing] = reached[facing].fallen(self.fits[facing]);
        });
        // These cheap moves often leave the kicks nothing to find, or no need of a second round.
        self.slide(&mut reached);
        self.turn_in_place(&mut reached);
        self.slide(&mut reached);
        while !(may_stop && covers(reached, self.rests)) {
            let before = reached;
            let arrivals = arrivals.as_deref_mut();
            match piece {
                Piece::O => {
                    if let Some(arrivals) = arrivals {
                        arrivals.by_other_kicks = reached;
                    }
                }
                Piece::I if turns.plus => self.turn::<I_PLUS>(&mut reached, turns, arrivals),
                Piece::I => self.turn::<I>(&mut reached, turns, arrivals),
                _ => self.turn::<JLSTZ>(&mut reached, turns, arrivals),
            }
            self.slide(&mut reached);
            if covers(before, reached) {
                break;
            }
        }
        reached
    }

    /// One shift either way, and then any fall.
    #[inline(always)]
    fn slide(&self, reached: &mut Facings<P>) {
        unroll!(facing in [0, 1, 2, 3] {
            let (here, fits) = (reached[facing], self.fits[facing]);
            let beside = here.moved(-1, 0).or(here.moved(1, 0));
            reached[facing] = here.or(beside.and(fits)).fallen(fits);
        });
    }

    /// The quarter turns that need no kick.
    #[inline(always)]
    fn turn_in_place(&self, reached: &mut Facings<P>) {
        unroll!(to in [0, 2, 1, 3] {
            let from = reached[(to + 1) % 4].or(reached[(to + 3) % 4]);
            reached[to] = reached[to].or(from.and(self.fits[to]));
        });
    }

    /// Every turn from every facing.
    #[inline(always)]
    fn turn<const TABLE: usize>(
        &self,
        reached: &mut Facings<P>,
        turns: KickSet,
        mut arrivals: Option<&mut Arrivals<P>>,
    ) {
        // Hidden, or LLVM works out every table's masks ahead of the loop, which seldom runs twice.
        let [north, east, south, west] = self.fits;
        let fits = [north.hidden(), east.hidden(), south.hidden(), west.hidden()];
        unroll!(from in [0, 1, 2, 3] {
            unroll!(quarters in [1, 3, 2] {
                if quarters != 2 || turns.half {
                    let to = (from + quarters) % 4;
                    let kicks = srs::KICKS[TABLE][from][quarters - 1];
                    let ends = match P::IS_LOW {
                        true => kick(reached[from], fits[to], kicks),
                        false => kick_out_of_line(reached[from], fits[to], kicks),
                    };
                    reached[to] = reached[to].or(ends.all);
                    if let Some(arrivals) = &mut arrivals {
                        arrivals.note(to, ends, quarters == 2);
                    }
                }
            });
        });
    }
}

/// Turns each position in place, or by the first of the kicks that fits.
#[inline(always)]
fn kick<P: Plane>(from: P, fits: P, kicks: &[Offset]) -> Ends<P> {
    // A move across lanes costs more than one within them, so those of one length are made together.
    let mut by_column = [P::empty(), P::empty(), from, P::empty(), P::empty()];
    let mut blocked = from;
    let (mut by_last_kick, mut by_other_kicks) = (P::empty(), P::empty());
    unroll!(index in [0, 1, 2, 3, 4] {
        if let Some(&(right, up)) = kicks.get(index) {
            let (tried_right, tried_up) = kicks[..index].last().copied().unwrap_or((0, 0));
            blocked = blocked.without(fits.moved(-tried_right, 0).moved(0, -tried_up));
            if index + 1 == kicks.len() {
                by_other_kicks = gather(by_column).and(fits);
                by_last_kick = blocked.moved(right, up).and(fits);
            }
            let column = (right + 2) as usize;
            by_column[column] = by_column[column].or(blocked.moved(0, up));
        }
    });
    Ends {
        all: gather(by_column).and(fits),
        by_last_kick,
        by_other_kicks,
    }
}

/// A tall plane fills many registers, so a copy of this for each turn would outgrow the cache.
#[inline(never)]
fn kick_out_of_line<P: Plane>(from: P, fits: P, kicks: &[Offset]) -> Ends<P> {
    kick(from, fits, kicks)
}

#[inline(always)]
fn gather<P: Plane>([far_left, left, middle, right, far_right]: [P; 5]) -> P {
    let near = left.moved(-1, 0).or(right.moved(1, 0));
    let far = far_left.moved(-2, 0).or(far_right.moved(2, 0));
    middle.or(near).or(far)
}

/// Whether `these` has every position that `those` has.
#[inline(always)]
fn covers<P: Plane>(these: Facings<P>, those: Facings<P>) -> bool {
    let mut missing = P::empty();
    unroll!(facing in [0, 1, 2, 3] {
        missing = missing.or(those[facing].without(these[facing]));
    });
    missing.is_empty()
}
