//! Controls, and their names in files.

use std::fmt;
use std::str::FromStr;

use bevy::prelude::*;
use bevy::reflect::Typed;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::{LastDevice, StickDirection};

/// Something that a player can press. It is written in lower case, and read in any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Control {
    /// A key, by its place on the keyboard.
    Key(KeyCode),
    /// A gamepad button.
    Button(GamepadButton),
    /// A direction of the left stick.
    Stick(StickDirection),
}

/// Each gamepad control, with its name and its label.
pub(super) const PAD: [(Control, &str, &str); 23] = {
    use Control::{Button, Stick};
    use GamepadButton::*;
    [
        (Button(South), "south", "A"),
        (Button(East), "east", "B"),
        (Button(West), "west", "X"),
        (Button(North), "north", "Y"),
        (Button(DPadUp), "dpadup", "D-pad ↑"),
        (Button(DPadDown), "dpaddown", "D-pad ↓"),
        (Button(DPadLeft), "dpadleft", "D-pad ←"),
        (Button(DPadRight), "dpadright", "D-pad →"),
        (Button(LeftTrigger), "leftbumper", "LB"),
        (Button(RightTrigger), "rightbumper", "RB"),
        (Button(LeftTrigger2), "lefttrigger", "LT"),
        (Button(RightTrigger2), "righttrigger", "RT"),
        (Button(LeftThumb), "leftthumb", "L3"),
        (Button(RightThumb), "rightthumb", "R3"),
        (Button(Start), "start", "Start"),
        (Button(Select), "select", "Select"),
        (Button(Mode), "mode", "Home"),
        (Button(C), "buttonc", "C"),
        (Button(Z), "buttonz", "Z"),
        (Stick(StickDirection::Left), "stickleft", "Stick ←"),
        (Stick(StickDirection::Right), "stickright", "Stick →"),
        (Stick(StickDirection::Up), "stickup", "Stick ↑"),
        (Stick(StickDirection::Down), "stickdown", "Stick ↓"),
    ]
};

impl Control {
    /// The key with this W3C code name, such as `keyx`, or short name, such as `x` or `esc`.
    pub fn key(name: &str) -> Result<Self, UnknownControl> {
        let lower = name.trim().to_lowercase();
        let wanted = match lower.as_str() {
            "esc" => "escape",
            "return" => "enter",
            "shift" => "shiftleft",
            "ctrl" | "control" => "controlleft",
            "alt" => "altleft",
            "metaleft" => "superleft",
            "metaright" => "superright",
            other => other,
        };
        let codes = KeyCode::type_info()
            .as_enum()
            .map_or(&[][..], |codes| codes.variant_names());
        ["", "key", "digit", "arrow"]
            .iter()
            .map(|prefix| format!("{prefix}{wanted}"))
            .find_map(|wanted| codes.iter().find(|code| code.eq_ignore_ascii_case(&wanted)))
            .and_then(|code| KeyCode::deserialize(StrDeserializer::<Error>::new(code)).ok())
            .map(Self::Key)
            .ok_or_else(|| UnknownControl::Key(name.into()))
    }

    /// The gamepad control with this name, such as `south`, `dpadleft` or `stickup`.
    pub fn pad(name: &str) -> Result<Self, UnknownControl> {
        let lower = name.trim().to_lowercase();
        let named = PAD
            .iter()
            .find(|(_, known, _)| *known == lower)
            .map(|(control, ..)| *control);
        let numbered = || {
            lower
                .strip_prefix("button")?
                .parse()
                .ok()
                .map(GamepadButton::Other)
        };
        named
            .or_else(|| numbered().map(Self::Button))
            .ok_or_else(|| UnknownControl::Pad(name.into()))
    }

    /// The kind of device that it is on.
    pub fn device(self) -> LastDevice {
        match self {
            Self::Key(_) => LastDevice::Keyboard,
            _ => LastDevice::Gamepad,
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(KeyCode::SuperLeft) => f.write_str("metaleft"),
            Self::Key(KeyCode::SuperRight) => f.write_str("metaright"),
            Self::Key(code) => f.write_str(&format!("{code:?}").to_lowercase()),
            Self::Button(GamepadButton::Other(number)) => write!(f, "button{number}"),
            _ => f.write_str(
                PAD.iter()
                    .find(|entry| entry.0 == *self)
                    .map_or("", |entry| entry.1),
            ),
        }
    }
}

impl FromStr for Control {
    type Err = UnknownControl;

    /// `select` names both a rare key and a gamepad button. Here it is the button.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::pad(name).or_else(|_| Self::key(name))
    }
}

impl From<KeyCode> for Control {
    fn from(code: KeyCode) -> Self {
        Self::Key(code)
    }
}

impl From<GamepadButton> for Control {
    fn from(button: GamepadButton) -> Self {
        Self::Button(button)
    }
}

impl From<StickDirection> for Control {
    fn from(direction: StickDirection) -> Self {
        Self::Stick(direction)
    }
}

/// A name that no [`Control`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnknownControl {
    /// No key has it.
    #[error("no key is called {0:?}; keys have names like x, 1, left, space and shiftleft")]
    Key(String),
    /// Nothing on a gamepad has it.
    #[error(
        "no gamepad control is called {0:?}; they have names like south, dpadleft, leftbumper and stickup"
    )]
    Pad(String),
}
