//! The fewest presses that place a piece.

use tetris_logic::{Cell, Matrix, Move, Ruleset, Spin};

use crate::Placement;
use crate::keys::{WITHOUT_SOFT_DROPS, shortest};
use crate::walk::Walk;

/// The fewest presses that bring a new piece over the placement. The drop is not among them.
///
/// A shift held to the wall is one press. Tucks and spins are not judged, and give `None`.
///
/// ```
/// use tetris_logic::{Move, Piece, Ruleset, Spin};
/// use tetris_search::{Placement, finesse};
///
/// let rules = Ruleset::default();
/// let beside_the_wall = rules.spawn(Piece::O).moved(-3, -20);
/// let placement = Placement::new(&rules, beside_the_wall, Spin::None);
/// let keys = finesse(&rules, &rules.empty_matrix(), placement);
/// assert_eq!(keys.unwrap(), [Move::WallLeft, Move::Right]);
/// ```
pub fn finesse(rules: &Ruleset, matrix: &Matrix, to: Placement) -> Option<Vec<Move>> {
    let cells = to.cells();
    let covered =
        |cell: &Cell| (cell.y..matrix.height()).any(|y| matrix.is_solid(Cell::new(cell.x, y)));
    if to.spin() != Spin::None || cells.iter().any(covered) {
        return None;
    }
    let entry = rules.entry(matrix, to.piece())?;
    let walk = Walk::new(rules, matrix, entry, WITHOUT_SOFT_DROPS);
    shortest(walk, |end| rules.cells(end.pose) == cells)
}
