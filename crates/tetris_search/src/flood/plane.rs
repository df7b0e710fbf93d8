//! A set of cells, or of the positions of a piece in one facing.

use crate::Board;

/// A plane for each facing, clockwise from north.
pub(super) type Facings<P> = [P; 4];

/// One lane for each column, with the top row in the lowest bit.
///
/// The rows run that way so that a carry runs downward: one addition drops every position as far
/// as it can fall.
pub(super) trait Plane: Copy {
    /// Whether it has only the lowest 16 rows.
    const IS_LOW: bool;

    fn empty() -> Self;
    fn top_row() -> Self;
    /// The board's empty cells.
    fn free_cells(board: &Board) -> Self;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Adds lane to lane, and drops the carries out of them.
    fn plus(self, other: Self) -> Self;
    /// Moves by at most two columns and two rows. What leaves the plane is lost.
    fn moved(self, right: i32, up: i32) -> Self;

    fn is_empty(self) -> bool;
    fn count(self) -> usize;
    /// Visits each x and y: column by column from the left, and each from the top.
    fn for_each(self, visit: impl FnMut(i32, i32));

    /// The same plane, of which the optimiser knows nothing.
    #[inline(always)]
    fn hidden(self) -> Self {
        std::hint::black_box(self)
    }

    /// These positions, all of which fit, and every one that they can fall to.
    #[inline(always)]
    fn fallen(self, fits: Self) -> Self {
        self.or(fits.without(fits.plus(self)))
    }
}
