//! What a key can be bound to.

use serde::{Deserialize, Serialize};
use tetris_logic::Key;

/// Something that a key or a button does.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    Left,
    Right,
    SoftDrop,
    SoftDrop2,
    HardDrop,
    Clockwise,
    Anticlockwise,
    Flip,
    Hold,
    Pause,
    Retry,
}

impl Action {
    /// Every action, in menu order.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::SoftDrop2,
        Self::HardDrop,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::Flip,
        Self::Hold,
        Self::Pause,
        Self::Retry,
    ];

    /// The game's key for it, unless it is the front end's own business.
    pub const fn key(self) -> Option<Key> {
        match self {
            Self::Left => Some(Key::Left),
            Self::Right => Some(Key::Right),
            Self::SoftDrop => Some(Key::SoftDrop),
            Self::SoftDrop2 => Some(Key::SoftDrop2),
            Self::HardDrop => Some(Key::HardDrop),
            Self::Clockwise => Some(Key::Clockwise),
            Self::Anticlockwise => Some(Key::Anticlockwise),
            Self::Flip => Some(Key::Flip),
            Self::Hold => Some(Key::Hold),
            Self::Pause | Self::Retry => None,
        }
    }
}
