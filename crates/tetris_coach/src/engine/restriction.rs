//! What a line may not do, if it is to be shown as better than the player's move.

use tetris_logic::Spin;
use tetris_search::{Board, Placement};

use crate::shape::{self, Cells};

/// For this many pieces, a better line must not do what the player is blamed for.
pub(crate) const SOON: usize = 3;

/// The thing that the player is blamed for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Blamed {
    /// Nothing in particular.
    Nothing,
    /// Covering these cells.
    Covering(Cells),
    /// Piling onto these holes.
    Piling(Cells),
    /// Clearing one to three rows with no spin. This holds for the whole line.
    Burning,
    /// Leaving the stack this high.
    Height(u32),
}

/// Keeps a line from repeating the player's move, from sealing a hole, and from what is blamed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Restriction {
    /// The player's placement. A line that makes it later is only a reordering.
    played: Option<Placement>,
    blamed: Blamed,
    allows_holes: bool,
}

impl Restriction {
    pub fn new(played: Placement, blamed: Blamed) -> Self {
        Self {
            played: Some(played),
            blamed,
            allows_holes: false,
        }
    }

    /// Only keeps a line from repeating the move.
    pub fn allowing_holes(played: Placement) -> Self {
        Self {
            allows_holes: true,
            ..Self::new(played, Blamed::Nothing)
        }
    }

    /// The restriction on the board that the line's piece number `depth` leaves, if it is allowed.
    pub(super) fn after(&self, depth: usize, board: &Board, to: Placement) -> Option<Self> {
        let soon = depth < SOON;
        // On the first move, the same cells with a spin are another move.
        let is_same = |played: Placement| match depth {
            0 => played == to,
            _ => played == to.with_spin(played.spin()),
        };
        let seals = || !shape::newly_sealed(board, to).is_empty();
        if self.played.is_some_and(is_same) || soon && !self.allows_holes && seals() {
            return None;
        }
        let (mut after, piece) = (*board, Cells::of(to));
        after.fill(to);
        let full = after.full_rows();
        let lines = after.clear_lines();
        let carry = |cells: Cells| (cells - piece).after_clearing(full);
        let (blamed, breaks) = match self.blamed {
            Blamed::Nothing => (self.blamed, false),
            Blamed::Covering(cells) => {
                let covers = !(carry(cells) & shape::covered(&after)).is_empty();
                (Blamed::Covering(carry(cells)), soon && covers)
            }
            Blamed::Piling(holes) => {
                let piles = !carry(holes).under(piece.after_clearing(full)).is_empty();
                (Blamed::Piling(carry(holes)), soon && piles)
            }
            Blamed::Burning => (
                self.blamed,
                (1..4).contains(&lines) && to.spin() == Spin::None,
            ),
            Blamed::Height(rows) => (self.blamed, soon && after.stack_height() >= rows),
        };
        let played = self.played.and_then(|played| lowered(played, full));
        (!breaks).then_some(Self {
            played,
            blamed,
            ..*self
        })
    }
}

/// The same place once these rows have cleared, unless it lay in one of them.
fn lowered(placement: Placement, full: u64) -> Option<Placement> {
    let rows = Cells::of(placement).rows();
    let below = full & ((1 << rows.trailing_zeros()) - 1);
    (rows & full == 0).then(|| placement.moved(0, -(below.count_ones() as i32)))
}
