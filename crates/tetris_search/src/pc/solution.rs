//! A perfect clear that has been found, and the ways to show it.

use std::sync::Arc;

use tetris_logic::{Cell, Matrix, Move, Piece, Pose, Ruleset, Spin};

use crate::{Placement, fumen, path_from};

/// A way to empty the board.
#[derive(Clone, Debug)]
pub struct Solution {
    origin: Arc<Origin>,
    placements: Vec<Placement>,
}

/// One piece of a [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Whether the player presses hold first.
    pub hold: bool,
    /// The piece that locks.
    pub piece: Piece,
    /// Where it locks, on the board as the steps before leave it.
    pub cells: [Cell; 4],
    /// Every move for [`Game::play`](tetris_logic::Game::play), from any hold to the drop.
    pub moves: Vec<Move>,
}

/// The position that a solution starts from.
#[derive(Debug)]
pub(super) struct Origin {
    pub rules: Ruleset,
    pub matrix: Matrix,
    pub held: Option<Piece>,
    pub queue: Vec<Piece>,
    /// Where the first piece is if it is under way, and whether the solution holds it.
    pub in_play: Option<(Pose, bool)>,
}

impl Origin {
    pub fn new(rules: &Ruleset, matrix: &Matrix, queue: &[Piece]) -> Self {
        let mut matrix = matrix.clone();
        matrix.clear_full_rows(|_, _| ());
        Self {
            rules: rules.clone(),
            matrix,
            held: None,
            queue: queue.to_vec(),
            in_play: None,
        }
    }
}

impl Solution {
    pub(super) fn new(origin: Arc<Origin>, placements: Vec<Placement>) -> Self {
        Self { origin, placements }
    }

    /// The number of lines that it clears.
    pub fn lines(&self) -> u32 {
        let cells = self.origin.matrix.tiles().count() + 4 * self.placements.len();
        cells as u32 / self.origin.rules.width() as u32
    }

    /// Its pieces in the order of play.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + '_ {
        self.placements.iter().map(|placement| placement.piece())
    }

    /// Its pieces in the order of play, each with the fewest moves that place it.
    pub fn steps(&self) -> Vec<Step> {
        let Origin { rules, queue, .. } = &*self.origin;
        let (mut held, mut in_play) = (self.origin.held, self.origin.in_play);
        let mut queue = queue.iter().copied();
        let step = |(matrix, placement): (Matrix, Placement)| {
            let (piece, dealt, in_play) = (placement.piece(), queue.next(), in_play.take());
            let hold = in_play.map_or(dealt != Some(piece), |(_, swaps)| swaps);
            if hold && std::mem::replace(&mut held, dealt).is_none() {
                queue.next();
            }
            let from = in_play.filter(|_| !hold).map(|(pose, _)| pose);
            let from = from.or_else(|| rules.entry(&matrix, piece));
            let path = from.and_then(|from| moves(rules, &matrix, from, placement));
            let path = path.expect("the search takes only placements that are within reach");
            Step {
                hold,
                piece,
                cells: placement.cells(),
                moves: hold.then_some(Move::Hold).into_iter().chain(path).collect(),
            }
        };
        self.turns().map(step).collect()
    }

    /// The board with all of the pieces in it and no line cleared, from the top row down.
    pub fn picture(&self) -> Vec<String> {
        let mut whole = self.origin.matrix.clone();
        let mut rows: Vec<_> = (0..whole.height()).collect();
        for placement in &self.placements {
            for cell in placement.cells() {
                let cell = Cell::new(cell.x, rows[cell.y as usize]);
                whole.set(cell, Some(placement.piece().into()));
            }
            rows.retain(|y| whole.row_bits()[*y as usize].count_ones() < whole.width() as u32);
        }
        whole.picture()
    }

    /// A fumen with a page for each piece. There is none unless the field is 10 wide.
    pub fn fumen(&self) -> Option<String> {
        let page = |(matrix, placement): (Matrix, _)| (matrix.picture(), placement);
        let fits = self.origin.rules.width() == crate::Board::WIDTH as i32;
        fits.then(|| fumen::encode_play(self.turns().map(page)).ok())?
    }

    /// Each placement, with the board that it is made on.
    fn turns(&self) -> impl Iterator<Item = (Matrix, Placement)> {
        let mut matrix = self.origin.matrix.clone();
        self.placements.iter().map(move |placement| {
            let before = matrix.clone();
            for cell in placement.cells() {
                matrix.set(cell, Some(placement.piece().into()));
            }
            matrix.clear_full_rows(|_, _| ());
            (before, *placement)
        })
    }
}

/// The moves to the placement's cells, with a spin only if there is no other way.
pub(super) fn moves(
    rules: &Ruleset,
    matrix: &Matrix,
    from: Pose,
    to: Placement,
) -> Option<Vec<Move>> {
    let mut spins = [Spin::None, Spin::Full, Spin::Mini].into_iter();
    spins.find_map(|spin| path_from(rules, matrix, from, to.with_spin(spin)))
}
