//! The seven pieces, and the tiles that they leave behind.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the seven pieces. Its shape comes from the [`Ruleset`](crate::Ruleset).
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Piece {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

/// A letter that names no piece.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a piece; use I, J, L, O, S, T or Z")]
pub struct UnknownPiece(char);

impl Piece {
    /// All seven, in the order of [`Piece::index`].
    pub const ALL: [Self; 7] = [
        Self::I,
        Self::J,
        Self::L,
        Self::O,
        Self::S,
        Self::T,
        Self::Z,
    ];

    /// Its place in the alphabet of pieces, from 0 to 6.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its capital letter.
    pub const fn letter(self) -> char {
        b"IJLOSTZ"[self.index()] as char
    }

    /// The piece with this letter, in either case.
    pub fn from_letter(letter: char) -> Result<Self, UnknownPiece> {
        Self::ALL
            .into_iter()
            .find(|piece| piece.letter() == letter.to_ascii_uppercase())
            .ok_or(UnknownPiece(letter))
    }

    /// Reads a queue such as `"TIO"`. Spaces and commas between the letters are skipped.
    pub fn parse_queue(text: &str) -> Result<Vec<Self>, UnknownPiece> {
        text.chars()
            .filter(|letter| !letter.is_whitespace() && *letter != ',')
            .map(Self::from_letter)
            .collect()
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// What fills a cell of the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tile {
    /// Part of a locked piece, which keeps its colour.
    Piece(Piece),
    /// Part of a garbage row.
    Garbage,
}

impl Tile {
    /// The piece's index, or 7 for garbage.
    pub const fn index(self) -> usize {
        match self {
            Self::Piece(piece) => piece.index(),
            Self::Garbage => Piece::ALL.len(),
        }
    }

    /// The piece's letter, or `X` for garbage.
    pub const fn letter(self) -> char {
        match self {
            Self::Piece(piece) => piece.letter(),
            Self::Garbage => 'X',
        }
    }
}

impl From<Piece> for Tile {
    fn from(piece: Piece) -> Self {
        Self::Piece(piece)
    }
}
