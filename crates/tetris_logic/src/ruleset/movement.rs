//! Where a piece can go under a ruleset, with no clock.

use super::Ruleset;
use super::shape::Shape;
use super::spec::Spins;
use crate::{Cell, Facing, Matrix, Piece, Pose, Spin, Turn};

/// A turn that succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turned {
    /// Where the piece is now.
    pub pose: Pose,
    /// The offset that it took: zero for a turn in place.
    pub kick: Cell,
    /// What it counts as if it locks without moving again.
    pub spin: Spin,
}

impl Ruleset {
    /// The cells that a piece covers.
    #[inline]
    pub fn cells(&self, pose: Pose) -> [Cell; 4] {
        let state = self.shape(pose.piece).states[pose.facing as usize];
        state.map(|cell| cell.moved(pose.corner.x, pose.corner.y))
    }

    /// A piece as it spawns, moved so that its lowest and leftmost cells are at 0: for previews.
    pub fn silhouette(&self, piece: Piece) -> [Cell; 4] {
        let cells = self.shape(piece).states[0];
        let least = |axis: fn(&Cell) -> i32| cells.iter().map(axis).min().unwrap_or(0);
        let (left, bottom) = (least(|cell| cell.x), least(|cell| cell.y));
        cells.map(|cell| cell.moved(-left, -bottom))
    }

    /// Where a piece appears, before any fall.
    pub fn spawn(&self, piece: Piece) -> Pose {
        Pose {
            piece,
            facing: Facing::North,
            corner: self.shape(piece).spawn,
        }
    }

    /// Where the player first has a new piece, after any fall. There is none on a block out.
    pub fn entry(&self, matrix: &Matrix, piece: Piece) -> Option<Pose> {
        let fits = |pose| matrix.fits(self.cells(pose));
        let spawn = self.spawn(piece);
        let lower = spawn.moved(0, -1);
        let falls = self.spec().spawn.falls && fits(lower);
        fits(spawn).then_some(if falls { lower } else { spawn })
    }

    /// Whether a T that turns in between three corners is a spin.
    pub fn counts_t_spins(&self) -> bool {
        self.spec().turns.spins != Spins::None
    }

    /// Whether any piece that turns into a place that it cannot move from is a spin.
    pub fn counts_immobile_spins(&self) -> bool {
        self.spec().turns.spins == Spins::Immobile
    }

    /// Whether a blocked cell in the centre column forbids this piece to kick, as in ARS.
    pub fn centre_blocks_kicks(&self, piece: Piece) -> bool {
        self.shape(piece).kickless_column.is_some()
    }

    /// The offsets that a turn tries, in order, after the turn in place.
    pub fn kicks(&self, piece: Piece, from: Facing, turn: Turn) -> &[Cell] {
        &self.shape(piece).kicks[from as usize][from.turned(turn) as usize]
    }

    /// Turns a piece in place, or by the first kick that is free.
    pub fn turn(&self, matrix: &Matrix, pose: Pose, turn: Turn) -> Option<Turned> {
        self.turn_with(matrix, pose, turn, |_| true)
    }

    /// Like [`Ruleset::turn`], but skips the kicks that `allowed` refuses.
    pub(crate) fn turn_with(
        &self,
        matrix: &Matrix,
        from: Pose,
        turn: Turn,
        allowed: impl Fn(Cell) -> bool,
    ) -> Option<Turned> {
        if turn == Turn::Half && !self.spec().turns.half {
            return None;
        }
        let facing = from.facing.turned(turn);
        let in_place = Pose { facing, ..from };
        let kicks = match self.centre_is_blocked(matrix, from, in_place) {
            true => &[],
            false => self.kicks(from.piece, from.facing, turn),
        };
        let tries = std::iter::once(Cell::default()).chain(kicks.iter().copied());
        tries.enumerate().find_map(|(index, kick)| {
            let pose = in_place.moved(kick.x, kick.y);
            let last_kick = turn != Turn::Half && index > 0 && index == kicks.len();
            ((index == 0 || allowed(kick)) && matrix.fits(self.cells(pose))).then(|| Turned {
                pose,
                kick,
                spin: self.spin(matrix, pose, last_kick),
            })
        })
    }

    fn centre_is_blocked(&self, matrix: &Matrix, from: Pose, to: Pose) -> bool {
        let flat = matches!(from.facing, Facing::North | Facing::South);
        self.shape(to.piece).kickless_column.is_some_and(|column| {
            let first_blocked = self
                .cells(to)
                .into_iter()
                .find(|cell| matrix.is_solid(*cell));
            flat && first_blocked.is_some_and(|cell| cell.x - to.corner.x == column)
        })
    }

    fn spin(&self, matrix: &Matrix, pose: Pose, last_kick: bool) -> Spin {
        let spins = self.spec().turns.spins;
        let is_t = pose.piece == Piece::T;
        if spins != Spins::None
            && is_t
            && let Some((middle, point)) = self.shape(pose.piece).points[pose.facing as usize]
        {
            let middle = middle.moved(pose.corner.x, pose.corner.y);
            let solid_beside = |step: i32| {
                let end = middle.moved(point.x * step, point.y * step);
                let corners = [end.moved(point.y, point.x), end.moved(-point.y, -point.x)];
                corners
                    .into_iter()
                    .filter(|cell| matrix.is_solid(*cell))
                    .count()
            };
            let (front, back) = (solid_beside(1), solid_beside(-1));
            if front + back >= 3 {
                return if front == 2 || last_kick {
                    Spin::Full
                } else {
                    Spin::Mini
                };
            }
        }
        let blocked = |(x, y)| !matrix.fits(self.cells(pose.moved(x, y)));
        match spins == Spins::Immobile
            && [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().all(blocked)
        {
            true if is_t => Spin::Mini,
            true => Spin::Full,
            false => Spin::None,
        }
    }

    #[inline]
    fn shape(&self, piece: Piece) -> &Shape {
        &self.0.shapes[piece.index()]
    }
}
