//! A placement as the protocol writes it: by the cell that the piece turns about.

use std::cmp::Reverse;
use std::fmt;

use serde::{Deserialize, Serialize};
use tetris_logic::{Cell, Piece, Spin};

use crate::Placement;

/// A move as a bot named it, which may be no legal placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    #[serde(default)]
    spin: Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Piece,
    orientation: Orientation,
    x: i16,
    y: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

impl Location {
    /// In the order of [`Placement::cells`].
    fn cells(self) -> [Cell; 4] {
        let north = match self.piece {
            Piece::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Piece::J => [(-1, 1), (-1, 0), (0, 0), (1, 0)],
            Piece::L => [(1, 1), (-1, 0), (0, 0), (1, 0)],
            Piece::O => [(0, 1), (1, 1), (0, 0), (1, 0)],
            Piece::S => [(0, 1), (1, 1), (-1, 0), (0, 0)],
            Piece::T => [(0, 1), (-1, 0), (0, 0), (1, 0)],
            Piece::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
        };
        let mut cells = north.map(|offset| {
            let (right, up) = (0..self.orientation as u8).fold(offset, |(x, y), _| (y, -x));
            Cell::new(self.x.into(), self.y.into()).moved(right, up)
        });
        cells.sort_unstable_by_key(|cell| (-cell.y, cell.x));
        cells
    }
}

impl Move {
    pub(super) fn of(placement: Placement) -> Self {
        use Orientation::{East, North, South, West};
        let mut location = Location {
            piece: placement.piece(),
            orientation: [North, East, South, West][placement.pose().facing as usize],
            x: 0,
            y: 0,
        };
        let (wanted, at_origin) = (placement.cells()[0], location.cells()[0]);
        location.x = (wanted.x - at_origin.x) as i16;
        location.y = (wanted.y - at_origin.y) as i16;
        let spin = placement.spin();
        Self { location, spin }
    }

    /// Which piece.
    pub fn piece(self) -> Piece {
        self.location.piece
    }

    pub(super) fn cells(self) -> [Cell; 4] {
        self.location.cells()
    }

    pub(super) fn spin(self) -> Spin {
        self.spin
    }

    /// The choice that it means. It may claim less of a spin than the rules give, but not more.
    pub(super) fn among(self, choices: &[Placement]) -> Option<Placement> {
        let cells = self.cells();
        let fits = |one: &Placement| {
            one.piece() == self.piece() && one.cells() == cells && one.spin() >= self.spin
        };
        let fitting = choices.iter().copied().filter(fits);
        fitting.min_by_key(|one| one.spin())
    }

    /// The choice of the same piece that is least far from it, with the best spin there.
    pub(super) fn nearest(self, choices: &[Placement]) -> Option<Placement> {
        let distance = |one: &Placement| {
            let pairs = one.cells().into_iter().zip(self.cells());
            let apart = pairs.map(|(a, b)| a.x.abs_diff(b.x) + a.y.abs_diff(b.y));
            (apart.sum::<u32>(), Reverse(one.spin()))
        };
        let same_piece = choices.iter().filter(|one| one.piece() == self.piece());
        same_piece.copied().min_by_key(distance)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Location { piece, x, y, .. } = self.location;
        let facing = format!("{:?}", self.location.orientation).to_lowercase();
        let spin = ["no", "a mini", "a full"][self.spin as usize];
        write!(f, "{piece} facing {facing} at ({x}, {y}) with {spin} spin")
    }
}
