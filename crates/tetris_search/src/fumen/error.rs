//! Why a fumen could not be read or written.

use super::{MAX_BYTES, MAX_PAGES};

/// Why a fumen could not be read or written.
#[allow(missing_docs)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// `position` counts the characters of the whole text, from 1.
    #[error("the fumen is damaged at character {position}: {cause}")]
    Damaged { position: usize, cause: Damage },
    #[error("this is not a fumen: it has no v115@ or v110@ at character 1 or anywhere after")]
    NotFumen,
    #[error("the fumen is too long; the limits are {MAX_BYTES} bytes and {MAX_PAGES} pages")]
    TooLong,
    #[error("a fumen holds at most 23 rows of 10 cells, each a piece letter, X or a dot")]
    DoesNotFit,
}

/// What is wrong at one place in a fumen.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it ends too soon; copy the whole of it")]
    CutShort,
    #[error("version {0:03} is unknown; it must be 115 or 110")]
    Version(u32),
    #[error("{0:?} is not a letter, a digit, + or /")]
    Character(char),
    #[error("a cell has no such colour")]
    Colour,
    #[error("the page has unknown flags")]
    Flags,
    #[error("the piece lies outside the board")]
    PieceOutside,
}
