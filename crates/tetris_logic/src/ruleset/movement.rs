//! Where a piece can go under a ruleset, with no clock.

use super::Ruleset;
use super::shape::Shape;
use super::spec::{FullSpinKick, Spins};
use crate::{Cell, Chain, Facing, Matrix, Piece, Pose, Spin, Turn};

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
        self.entry_after(matrix, piece, Chain::default())
    }

    /// Like [`Ruleset::entry`], but with the clutch that a running combo earns.
    pub fn entry_after(&self, matrix: &Matrix, piece: Piece, chain: Chain) -> Option<Pose> {
        let fits = |pose| matrix.fits(self.cells(pose));
        let spawn = self.spawn_after(matrix, piece, chain);
        let lower = spawn.moved(0, -1);
        let falls = self.spec().spawn.falls && fits(lower);
        fits(spawn).then_some(if falls { lower } else { spawn })
    }

    /// Whether a piece that follows a clear moves up from a blocked spawn until it fits.
    pub fn has_clutch(&self) -> bool {
        self.spec().spawn.clutch
    }

    /// The spawn, or the lowest free place above it if the last lock earned a clutch.
    pub(crate) fn spawn_after(&self, matrix: &Matrix, piece: Piece, chain: Chain) -> Pose {
        let spawn = self.spawn(piece);
        if !self.has_clutch() || chain.clears == 0 {
            return spawn;
        }
        let mut lifted = (0..matrix.height()).map(|up| spawn.moved(0, up));
        let free = lifted.find(|pose| matrix.fits(self.cells(*pose)));
        free.unwrap_or(spawn)
    }

    /// Whether a T that turns in between three corners is a spin.
    pub fn counts_t_spins(&self) -> bool {
        self.spec().turns.spins != Spins::None
    }

    /// What this piece counts as when it turns into a place that it cannot move from.
    ///
    /// A T is judged by its corners first, and by this only if it has fewer than three.
    pub fn immobile_spin(&self, piece: Piece) -> Spin {
        match (self.spec().turns.spins, piece) {
            (Spins::None | Spins::T, _) | (Spins::AllMini, Piece::T) => Spin::None,
            (Spins::AllMini | Spins::AllMiniPlus, _) | (Spins::Immobile, Piece::T) => Spin::Mini,
            (Spins::Immobile, _) => Spin::Full,
        }
    }

    /// Whether this kick makes a full spin of a T that its corners would make a mini.
    pub fn kick_makes_full_spin(&self, turn: Turn, kick: Cell, is_last_kick: bool) -> bool {
        turn != Turn::Half
            && match self.spec().turns.full_spin_kick {
                FullSpinKick::Last => is_last_kick,
                FullSpinKick::TwoDown => (kick.x.abs(), kick.y) == (1, -2),
            }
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
            let full_kick =
                index > 0 && self.kick_makes_full_spin(turn, kick, index == kicks.len());
            ((index == 0 || allowed(kick)) && matrix.fits(self.cells(pose))).then(|| Turned {
                pose,
                kick,
                spin: self.spin(matrix, pose, full_kick),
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

    fn spin(&self, matrix: &Matrix, pose: Pose, full_kick: bool) -> Spin {
        if self.counts_t_spins()
            && pose.piece == Piece::T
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
                return if front == 2 || full_kick {
                    Spin::Full
                } else {
                    Spin::Mini
                };
            }
        }
        let blocked = |(x, y)| !matrix.fits(self.cells(pose.moved(x, y)));
        let spin = self.immobile_spin(pose.piece);
        if spin != Spin::None && [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().all(blocked) {
            return spin;
        }
        Spin::None
    }

    #[inline]
    fn shape(&self, piece: Piece) -> &Shape {
        &self.0.shapes[piece.index()]
    }
}
