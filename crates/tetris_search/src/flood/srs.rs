//! The shapes and kicks that the tuned search is compiled for, and the test that a ruleset has them.

use tetris_logic::{Cell, Facing, Piece, Pose, Ruleset, Turn};

use super::plane::{Facings, Plane};

/// A step to the right and up.
pub(super) type Offset = (i32, i32);

/// The offsets to try after the turn in place, by the facing before and the number of quarters
/// less one: clockwise, half, anticlockwise.
type Kicks = [[&'static [Offset]; 3]; 4];

/// The tables go by number, so that one can be a const parameter.
pub(super) const KICKS: [Kicks; 3] = [JLSTZ_KICKS, I_KICKS, I_PLUS_KICKS];
pub(super) const JLSTZ: usize = 0;
pub(super) const I: usize = 1;
pub(super) const I_PLUS: usize = 2;

#[rustfmt::skip]
const JLSTZ_KICKS: Kicks = [
    [&[(-1, 0), (-1, 1), (0, -2), (-1, -2)], &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],    &[(1, 0), (1, 1), (0, -2), (1, -2)]],
    [&[(1, 0), (1, -1), (0, 2), (1, 2)],     &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],      &[(1, 0), (1, -1), (0, 2), (1, 2)]],
    [&[(1, 0), (1, 1), (0, -2), (1, -2)],    &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)], &[(-1, 0), (-1, 1), (0, -2), (-1, -2)]],
    [&[(-1, 0), (-1, -1), (0, 2), (-1, 2)],  &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],   &[(-1, 0), (-1, -1), (0, 2), (-1, 2)]],
];

#[rustfmt::skip]
const I_KICKS: Kicks = [
    [&[(-2, 0), (1, 0), (-2, -1), (1, 2)], &[(0, 1)],  &[(-1, 0), (2, 0), (-1, 2), (2, -1)]],
    [&[(-1, 0), (2, 0), (-1, 2), (2, -1)], &[(1, 0)],  &[(2, 0), (-1, 0), (2, 1), (-1, -2)]],
    [&[(2, 0), (-1, 0), (2, 1), (-1, -2)], &[(0, -1)], &[(1, 0), (-2, 0), (1, -2), (-2, 1)]],
    [&[(1, 0), (-2, 0), (1, -2), (-2, 1)], &[(-1, 0)], &[(-2, 0), (1, 0), (-2, -1), (1, 2)]],
];

#[rustfmt::skip]
const I_PLUS_KICKS: Kicks = [
    [&[(1, 0), (-2, 0), (-2, -1), (1, 2)], &[(0, 1)],  &[(-1, 0), (2, 0), (2, -1), (-1, 2)]],
    [&[(-1, 0), (2, 0), (-1, 2), (2, -1)], &[(1, 0)],  &[(-1, 0), (2, 0), (-1, -2), (2, 1)]],
    [&[(2, 0), (-1, 0), (2, 1), (-1, -2)], &[(0, -1)], &[(-2, 0), (1, 0), (-2, 1), (1, -2)]],
    [&[(1, 0), (-2, 0), (1, -2), (-2, 1)], &[(-1, 0)], &[(1, 0), (-2, 0), (1, 2), (-2, -1)]],
];

/// How far a piece's anchor lies from the corner of its box, both to the right and up.
///
/// A plane has a bit where the anchor is. This keeps it off negative rows and columns.
pub(super) const fn inset(piece: Piece) -> i32 {
    match piece {
        Piece::I => 2,
        Piece::O => 0,
        _ => 1,
    }
}

/// A piece's cells, from its anchor.
#[inline(always)]
pub(super) fn cells(piece: Piece, facing: usize) -> [Offset; 4] {
    let north = match piece {
        Piece::I => [(-2, 0), (-1, 0), (0, 0), (1, 0)],
        Piece::J => [(-1, 1), (-1, 0), (0, 0), (1, 0)],
        Piece::L => [(1, 1), (-1, 0), (0, 0), (1, 0)],
        Piece::O => return [(0, 1), (1, 1), (0, 0), (1, 0)],
        Piece::S => [(0, 1), (1, 1), (-1, 0), (0, 0)],
        Piece::T => [(0, 1), (-1, 0), (0, 0), (1, 0)],
        Piece::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
    };
    // The I turns about a point half a cell below and left of its anchor.
    let off_centre = inset(piece) - 1;
    let mut cells = north;
    unroll!(index in [0, 1, 2, 3] {
        let (x, y) = north[index];
        let (back_x, back_y) = (-x - off_centre, -y - off_centre);
        cells[index] = [(x, y), (y, back_x), (back_x, back_y), (back_y, x)][facing];
    });
    cells
}

/// Moves the south and west positions of an I, S or Z to the north and east ones with their cells.
#[inline(always)]
pub(super) fn merge_twins<P: Plane>(planes: Facings<P>, piece: Piece) -> Facings<P> {
    let ([north, east, south, west], none) = (planes, P::empty());
    match piece {
        Piece::I | Piece::S | Piece::Z => {
            let (flat, upright) = (north.or(south.moved(0, -1)), east.or(west.moved(-1, 0)));
            [flat, upright, none, none]
        }
        _ => planes,
    }
}

/// The ways in which SRS rulesets differ.
#[derive(Clone, Copy, Debug)]
pub(super) struct KickSet {
    /// Whether the I kicks as in SRS+.
    pub plus: bool,
    pub half: bool,
}

impl KickSet {
    /// There are none if the ruleset has other shapes or kicks.
    pub fn of(rules: &Ruleset, half: bool) -> Option<Self> {
        let kicks_as = |piece, table: &Kicks| {
            let turns = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise];
            let mut allowed = turns.into_iter().filter(|turn| half || *turn != Turn::Half);
            !rules.centre_blocks_kicks(piece)
                && allowed.all(|turn| {
                    Facing::ALL.into_iter().all(|from| {
                        let kicks = rules.kicks(piece, from, turn).iter();
                        let ours = table[from as usize][turn as usize - 1].iter().copied();
                        kicks.map(|kick| (kick.x, kick.y)).eq(ours)
                    })
                })
        };
        let plus = kicks_as(Piece::I, &I_PLUS_KICKS);
        let is_srs = |piece| {
            has_srs_shape(rules, piece)
                && match piece {
                    Piece::I => plus || kicks_as(piece, &I_KICKS),
                    // An O always has room to rotate in place, so its kicks are never tried.
                    Piece::O => true,
                    _ => kicks_as(piece, &JLSTZ_KICKS),
                }
        };
        let turns = Self { plus, half };
        Piece::ALL.into_iter().all(is_srs).then_some(turns)
    }
}

fn has_srs_shape(rules: &Ruleset, piece: Piece) -> bool {
    let corner = Cell::new(-inset(piece), -inset(piece));
    Facing::ALL.into_iter().all(|facing| {
        let theirs = rules.cells(Pose {
            piece,
            facing,
            corner,
        });
        let is_theirs = |(x, y)| theirs.contains(&Cell::new(x, y));
        cells(piece, facing as usize).into_iter().all(is_theirs)
    })
}
