//! Why there is no perfect clear to show.

use super::MAX_PIECES;

/// Why there is no perfect clear to show.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoClear {
    #[error("these pieces make no perfect clear")]
    NotFound,
    #[error("the search was cancelled")]
    Cancelled,
    #[error("every row is full, so the board is clear before any piece")]
    AlreadyClear,
    #[error("no piece is in play")]
    NoPiece,
    #[error("the stack is {stack} rows high, which is above the {lines}-line limit")]
    TooTall { stack: u32, lines: u32 },
    #[error(
        "a piece adds 4 cells and a line takes {width}, so the {filled} on the board never come to 0"
    )]
    Uneven { filled: u32, width: u32 },
    #[error(
        "a {lines}-line perfect clear has {empty} empty cells to fill, which is not a multiple of 4; \
         try {better} lines"
    )]
    WrongHeight { lines: u32, empty: u32, better: u32 },
    /// Columns count from 1.
    #[error(
        "the empty cells up to column {column} are walled off, and {empty} is not a multiple of 4"
    )]
    WalledOff { column: u32, empty: u32 },
    #[error("a {lines}-line perfect clear takes {needed} pieces, with only {known} known")]
    TooFewPieces { lines: u32, needed: u32, known: u32 },
    #[error("a {lines}-line perfect clear takes {needed} pieces; the limit is {MAX_PIECES}")]
    TooManyPieces { lines: u32, needed: u32 },
    #[error("a perfect clear may be 1 to {most} lines high under these rules")]
    Lines { most: u32 },
    #[error("the field is {width} wide, and perfect clears are found on fields up to 10 wide")]
    TooWide { width: u32 },
}
