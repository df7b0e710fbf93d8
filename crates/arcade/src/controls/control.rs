//! Controls, and their names in files.

use std::fmt;

use bevy::prelude::*;
use bevy::reflect::Typed;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::{LastDevice, StickDirection};

/// Something that a player can press. `Display` gives its name in files.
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

/// Each gamepad control, with its name. Bevy never reports a button that is not one of these.
const PAD: [(Control, &str); 23] = {
    use Control::{Button, Stick};
    use GamepadButton::*;
    [
        (Button(South), "south"),
        (Button(East), "east"),
        (Button(West), "west"),
        (Button(North), "north"),
        (Button(DPadUp), "dpadup"),
        (Button(DPadDown), "dpaddown"),
        (Button(DPadLeft), "dpadleft"),
        (Button(DPadRight), "dpadright"),
        (Button(LeftTrigger), "leftbumper"),
        (Button(RightTrigger), "rightbumper"),
        (Button(LeftTrigger2), "lefttrigger"),
        (Button(RightTrigger2), "righttrigger"),
        (Button(LeftThumb), "leftthumb"),
        (Button(RightThumb), "rightthumb"),
        (Button(Start), "start"),
        (Button(Select), "select"),
        (Button(Mode), "mode"),
        (Button(C), "buttonc"),
        (Button(Z), "buttonz"),
        (Stick(StickDirection::Left), "stickleft"),
        (Stick(StickDirection::Right), "stickright"),
        (Stick(StickDirection::Up), "stickup"),
        (Stick(StickDirection::Down), "stickdown"),
    ]
};

impl Control {
    /// The key with this W3C code in lower case, such as `keyx` or `arrowleft`.
    pub fn key(code: &str) -> Option<Self> {
        let variants = KeyCode::type_info().as_enum().ok()?.variant_names();
        (variants.iter())
            .filter_map(|name| KeyCode::deserialize(StrDeserializer::<Error>::new(name)).ok())
            .map(Self::Key)
            .find(|key| key.to_string() == code)
    }

    /// The gamepad control with this name, such as `south`, `dpadleft` or `stickup`.
    pub fn pad(name: &str) -> Option<Self> {
        let entry = PAD.iter().find(|(_, known)| *known == name);
        entry.map(|(control, _)| *control)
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
            _ => f.write_str(
                PAD.iter()
                    .find(|entry| entry.0 == *self)
                    .map_or("", |entry| entry.1),
            ),
        }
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
