//! The controls of two people who play each other at one machine.

use serde::{Deserialize, Serialize};
use tetris_logic::Handling;

use super::names::Device;
use super::{Action, Bindings, bindings, values};

/// The first player's keys while the keyboard is shared. All else is as when they play alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
#[non_exhaustive]
pub struct FirstPlayer {
    /// Keys on the left of the keyboard.
    #[serde(deserialize_with = "left_keys")]
    pub keys: Bindings,
}

/// The second player's controls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
#[non_exhaustive]
pub struct SecondPlayer {
    /// How their keys feel.
    #[serde(deserialize_with = "values::handling")]
    pub handling: Handling,
    /// Keys on the right of the keyboard.
    #[serde(deserialize_with = "right_keys")]
    pub keys: Bindings,
    /// Their gamepad's buttons.
    #[serde(deserialize_with = "bindings::gamepad")]
    pub gamepad: Bindings,
}

/// Each action's key on the left half and on the right. Retry has none, as a stray finger would
/// end the match for both.
const HALVES: [(Action, [&str; 2]); 8] = [
    (Action::Left, ["keya", "arrowleft"]),
    (Action::Right, ["keyd", "arrowright"]),
    (Action::SoftDrop, ["keys", "arrowdown"]),
    (Action::HardDrop, ["keyw", "arrowup"]),
    (Action::Anticlockwise, ["keyc", "comma"]),
    (Action::Clockwise, ["keyv", "period"]),
    (Action::Flip, ["keyb", "slash"]),
    (Action::Hold, ["shiftleft", "keym"]),
];

fn half(side: usize) -> Bindings {
    let mut keys = Bindings::usual(Device::Keyboard);
    keys.clear(Action::Retry);
    for (action, names) in HALVES {
        keys.clear(action);
        keys.add(action, names[side]);
    }
    keys
}

fn left_keys<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Bindings, D::Error> {
    bindings::over(half(0), deserializer)
}

fn right_keys<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Bindings, D::Error> {
    bindings::over(half(1), deserializer)
}

impl Default for FirstPlayer {
    fn default() -> Self {
        Self { keys: half(0) }
    }
}

impl Default for SecondPlayer {
    fn default() -> Self {
        Self {
            handling: Handling::default(),
            keys: half(1),
            gamepad: Bindings::usual(Device::Gamepad),
        }
    }
}
