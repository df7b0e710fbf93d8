//! A place where a piece locks.

use std::fmt;

use tetris_logic::{Cell, Facing, Piece, Pose, Ruleset, Spin};

/// A piece, the cells where it locks and the spin that it locks with, in eight bytes.
///
/// Facings that cover the same cells, such as an S and the S upside down, make equal placements.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(8))]
pub struct Placement {
    piece: Piece,
    corner: [i8; 2],
    /// Each cell's distance from the corner: x in the high four bits, and y in the low.
    offsets: [u8; 4],
    /// The facing above the low two bits, and the spin in them.
    state: u8,
}

impl Placement {
    /// The placement of a piece that locks in this pose, which must lie in the matrix.
    pub fn new(rules: &Ruleset, pose: Pose, spin: Spin) -> Self {
        let cells = rules.cells(pose);
        let same_cells = |facing| {
            let turned = Pose { facing, ..pose };
            let first = rules.cells(turned)[0];
            let twin = turned.moved(cells[0].x - first.x, cells[0].y - first.y);
            (rules.cells(twin) == cells).then_some(twin)
        };
        let Pose {
            piece,
            facing,
            corner,
        } = Facing::ALL.into_iter().find_map(same_cells).unwrap_or(pose);
        Self {
            piece,
            corner: [corner.x as i8, corner.y as i8],
            offsets: cells.map(|cell| ((cell.x - corner.x) << 4 | (cell.y - corner.y)) as u8),
            state: (facing as u8) << 2 | spin as u8,
        }
    }

    /// Which piece.
    #[inline]
    pub fn piece(self) -> Piece {
        self.piece
    }

    /// Its pose, in the first facing clockwise from north that covers its cells.
    #[inline]
    pub fn pose(self) -> Pose {
        Pose {
            piece: self.piece,
            facing: Facing::ALL[usize::from(self.state >> 2 & 3)],
            corner: Cell::new(self.corner[0].into(), self.corner[1].into()),
        }
    }

    /// The cells that it covers, from the top row down and from left to right.
    #[inline]
    pub fn cells(self) -> [Cell; 4] {
        let corner = self.pose().corner;
        self.offsets
            .map(|offset| corner.moved((offset >> 4).into(), (offset & 15).into()))
    }

    /// What the lock counts as.
    #[inline]
    pub fn spin(self) -> Spin {
        match self.state & 3 {
            0 => Spin::None,
            1 => Spin::Mini,
            _ => Spin::Full,
        }
    }

    /// The same cells with another spin.
    #[inline]
    #[must_use]
    pub fn with_spin(self, spin: Spin) -> Self {
        let state = self.state & !3 | spin as u8;
        Self { state, ..self }
    }

    /// The same piece, that far to the right and up.
    #[inline]
    #[must_use]
    pub fn moved(self, right: i32, up: i32) -> Self {
        let [x, y] = self.corner;
        let corner = [x.wrapping_add(right as i8), y.wrapping_add(up as i8)];
        Self { corner, ..self }
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.cells().map(|cell| (cell.x, cell.y));
        write!(f, "{} at {cells:?}, spin {:?}", self.piece, self.spin())
    }
}
