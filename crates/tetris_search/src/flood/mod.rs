//! The tuned search: all of a piece's positions at once, one bit for each.
//!
//! What works on planes is `#[inline(always)]` and uses no closures, so that it is compiled into
//! each entry point in `vectors` with that entry point's instructions, and with every shift known.

/// Repeats a block for each value. LLVM leaves loops this long rolled, with their shifts unknown.
macro_rules! unroll {
    ($name:ident in [$($value:expr),*] $body:block) => {
        $({ let $name = $value; $body })*
    };
}

mod arrivals;
mod low;
mod plane;
mod reach;
mod spin;
mod srs;
mod tall;
mod vectors;

use tetris_logic::{Cell, Facing, Key, Piece, Pose, Ruleset, Spin};

use crate::{Board, Placement};
use arrivals::Arrivals;
use plane::{Facings, Plane};
use reach::Space;
use spin::{Slots, SpinRule};
use tall::Tall;
pub use vectors::Vectors;

/// The top row of a low plane.
const SKY_ROW: i32 = 15;

/// Which spins to list for cells that several can reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spins {
    Best,
    Each,
}

/// What the tuned search needs to know of a ruleset.
#[derive(Clone, Debug)]
pub(crate) struct Flood {
    vectors: Vectors,
    turns: srs::KickSet,
    spin_rule: SpinRule,
    /// The height of the matrix.
    ceiling: u32,
    pieces: [Setup; 7],
}

#[derive(Clone, Debug)]
struct Setup {
    /// The anchor at the spawn, and after the fall that follows if there is room.
    spawn: Cell,
    entry: Cell,
    /// A stack of fewer rows than this is searched on low planes.
    low_stack: u32,
    /// Each facing's placement with its anchor at the origin.
    at_origin: [Placement; 4],
}

impl Setup {
    fn new(rules: &Ruleset, piece: Piece) -> Option<Self> {
        let (matrix, inset) = (rules.empty_matrix(), srs::inset(piece));
        let anchor = |pose: Pose| pose.corner.moved(inset, inset);
        let entry = anchor(rules.entry(&matrix, piece)?);
        // A low plane takes it that the piece can turn and shift freely on its way to the top row.
        let starts_in_sky = (SKY_ROW..matrix.height() - 1).contains(&entry.y);
        let corner = Cell::new(-inset, -inset);
        let pose = |facing| Pose {
            piece,
            facing,
            corner,
        };
        Some(Self {
            spawn: anchor(rules.spawn(piece)),
            entry,
            // Every facing must fit in the top row, and a turn that leaves the plane by a kick
            // upward must have no kick downward after it. The I's do, so it needs more room.
            low_stack: match piece {
                _ if !starts_in_sky => 0,
                Piece::I => 13,
                _ => 15,
            },
            at_origin: Facing::ALL.map(|facing| Placement::new(rules, pose(facing), Spin::None)),
        })
    }
}

impl Flood {
    /// There is none unless the shapes and kicks are those of SRS or SRS+.
    pub fn new(rules: &Ruleset, vectors: Vectors) -> Option<Self> {
        let pieces = Piece::ALL.iter().map(|piece| Setup::new(rules, *piece));
        Some(Self {
            vectors,
            turns: srs::KickSet::of(rules, rules.allows(Key::Flip))?,
            spin_rule: SpinRule::of(rules)?,
            ceiling: rules.empty_matrix().height() as u32,
            pieces: pieces.collect::<Option<Vec<_>>>()?.try_into().ok()?,
        })
    }

    #[inline]
    pub fn count(&self, board: &Board, piece: Piece) -> usize {
        self.vectors.count(self, board, piece)
    }

    #[inline]
    pub fn list(&self, board: &Board, piece: Piece, spins: Spins, list: &mut Vec<Placement>) {
        list.clear();
        self.vectors.list(self, board, piece, spins, list);
    }

    /// Like [`Flood::list`], for an unturned piece that enters somewhere other than its spawn.
    pub fn list_from(&self, board: &Board, entry: Pose, spins: Spins, list: &mut Vec<Placement>) {
        let (piece, inset) = (entry.piece, srs::inset(entry.piece));
        let (space, mut start) = self.tall_space(board, piece);
        start[0] = Tall::only(entry.corner.moved(inset, inset));
        self.list_tall_from((space, start), piece, spins, list);
    }

    #[inline(always)]
    fn is_low(&self, board: &Board, piece: Piece) -> bool {
        board.stack_height() < self.pieces[piece.index()].low_stack
    }

    /// The room on a low plane, and the start: the whole of its top row.
    #[inline(always)]
    fn low_space<P: Plane>(board: &Board, piece: Piece) -> (Space<P>, Facings<P>) {
        let space = Space::new(P::free_cells(board), piece);
        let sky = space.sky();
        (space, sky)
    }

    /// The room in the whole matrix, and the start: one position, or none on a block out.
    #[inline(never)]
    fn tall_space(&self, board: &Board, piece: Piece) -> (Space<Tall>, Facings<Tall>) {
        let free = Tall::free_cells(board).and(Tall::under(self.ceiling));
        let space = Space::new(free, piece);
        let Setup { spawn, entry, .. } = self.pieces[piece.index()];
        let [spawn, entry] = [spawn, entry].map(|at| Tall::only(at).and(space.fits[0]));
        let blocked = spawn.is_empty() || entry.is_empty();
        let none = Tall::empty();
        (
            space,
            [if blocked { spawn } else { entry }, none, none, none],
        )
    }

    #[inline(always)]
    fn count_on<P: Plane>(&self, (space, start): (Space<P>, Facings<P>), piece: Piece) -> usize {
        let reached = space.flood(start, piece, self.turns, None);
        let [north, east, south, west] = srs::merge_twins(space.resting(reached), piece);
        north.count() + east.count() + south.count() + west.count()
    }

    #[inline(always)]
    fn list_on<P: Plane>(
        &self,
        (space, start): (Space<P>, Facings<P>),
        piece: Piece,
        spins: Spins,
        list: &mut Vec<Placement>,
    ) {
        let slots = Slots::new(&space, piece, &self.spin_rule);
        let may_spin = !slots.is_empty();
        let mut arrivals = Arrivals::none();
        let reached = space.flood(start, piece, self.turns, may_spin.then_some(&mut arrivals));
        if !may_spin {
            let rests = srs::merge_twins(space.resting(reached), piece);
            return self.push(rests, piece, Spin::None, list);
        }

        let [plain, mini, full] = slots.sort(&space, start, reached, &arrivals);
        let mut plain = srs::merge_twins(plain, piece);
        let mut mini = srs::merge_twins(mini, piece);
        let full = srs::merge_twins(full, piece);
        if spins == Spins::Best {
            for facing in 0..4 {
                mini[facing] = mini[facing].without(full[facing]);
                plain[facing] = plain[facing].without(mini[facing].or(full[facing]));
            }
        }
        for (rests, spin) in [(plain, Spin::None), (mini, Spin::Mini), (full, Spin::Full)] {
            self.push(rests, piece, spin, list);
        }
    }

    #[inline(always)]
    fn push<P: Plane>(
        &self,
        rests: Facings<P>,
        piece: Piece,
        spin: Spin,
        list: &mut Vec<Placement>,
    ) {
        let at_origin = &self.pieces[piece.index()].at_origin;
        for (plane, placement) in rests.iter().zip(at_origin) {
            let placement = placement.with_spin(spin);
            plane.for_each(|x, y| list.push(placement.moved(x, y)));
        }
    }

    /// Stacks this high are rare, so one copy of this code serves every processor.
    #[inline(never)]
    fn count_tall(&self, board: &Board, piece: Piece) -> usize {
        self.count_on(self.tall_space(board, piece), piece)
    }

    #[inline(never)]
    fn list_tall(&self, board: &Board, piece: Piece, spins: Spins, list: &mut Vec<Placement>) {
        self.list_tall_from(self.tall_space(board, piece), piece, spins, list);
    }

    #[inline(never)]
    fn list_tall_from(
        &self,
        from: (Space<Tall>, Facings<Tall>),
        piece: Piece,
        spins: Spins,
        list: &mut Vec<Placement>,
    ) {
        self.list_on(from, piece, spins, list);
    }
}
