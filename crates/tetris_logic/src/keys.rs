//! The keys and the moves of the game, and the words for them in files.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Turn;

/// A word that names no key or move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word:?} is not a {kind}; use {choices}")]
pub struct UnknownWord {
    word: String,
    kind: &'static str,
    choices: String,
}

/// Declares an enum whose values are written as words in scripts and files.
macro_rules! words {
    ($(#[$meta:meta])* $name:ident, $kind:literal: $($(#[$doc:meta])* $value:ident = $word:literal,)*) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* #[serde(rename = $word)] $value,)*
        }

        impl $name {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// The word for it in scripts and files. Parsing takes it in any letter case.
            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$value => $word,)*
                }
            }
        }

        impl FromStr for $name {
            type Err = UnknownWord;

            fn from_str(word: &str) -> Result<Self, UnknownWord> {
                let found = Self::ALL.iter().find(|value| value.word().eq_ignore_ascii_case(word));
                found.copied().ok_or_else(|| UnknownWord {
                    word: word.chars().take(40).collect(),
                    kind: $kind,
                    choices: [$($word),*].join(", "),
                })
            }
        }
    };
}

words! {
    /// A key of the game, whatever it is bound to.
    Key, "key":
    /// Shifts left, and repeats while held.
    Left = "left",
    /// Shifts right, and repeats while held.
    Right = "right",
    /// Speeds the fall while held.
    SoftDrop = "soft",
    /// Drops the piece to the floor and locks it.
    HardDrop = "hard",
    /// A quarter turn clockwise.
    Clockwise = "cw",
    /// A quarter turn anticlockwise.
    Anticlockwise = "ccw",
    /// A half turn.
    Flip = "flip",
    /// Swaps the piece with the held one.
    Hold = "hold",
    /// Speeds the fall while held, by a factor of its own.
    SoftDrop2 = "soft2",
}

words! {
    /// One whole move, with nothing held afterwards.
    Move, "move":
    /// One column left.
    Left = "left",
    /// One column right.
    Right = "right",
    /// Left until blocked.
    WallLeft = "wall_left",
    /// Right until blocked.
    WallRight = "wall_right",
    /// A soft drop of one row.
    Down = "down",
    /// A soft drop to the floor.
    Floor = "floor",
    /// A quarter turn clockwise.
    Clockwise = "cw",
    /// A quarter turn anticlockwise.
    Anticlockwise = "ccw",
    /// A half turn.
    Flip = "flip",
    /// Swaps the piece with the held one.
    Hold = "hold",
    /// A hard drop.
    Drop = "drop",
}

impl Key {
    /// The move that one tap of this key stands for.
    pub const fn tap(self) -> Move {
        match self {
            Self::Left => Move::Left,
            Self::Right => Move::Right,
            Self::SoftDrop | Self::SoftDrop2 => Move::Down,
            Self::HardDrop => Move::Drop,
            Self::Clockwise => Move::Clockwise,
            Self::Anticlockwise => Move::Anticlockwise,
            Self::Flip => Move::Flip,
            Self::Hold => Move::Hold,
        }
    }
}

impl Move {
    /// The turn that this move makes, if it is one.
    pub const fn turn(self) -> Option<Turn> {
        match self {
            Self::Clockwise => Some(Turn::Clockwise),
            Self::Anticlockwise => Some(Turn::Anticlockwise),
            Self::Flip => Some(Turn::Half),
            _ => None,
        }
    }
}
