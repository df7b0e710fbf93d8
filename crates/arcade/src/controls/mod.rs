//! Keys and gamepads, as one ordered stream of presses and releases.

mod attention;
mod control;
mod keymap;
mod labels;
mod reader;
mod stick;

use bevy::input::InputSystems;
use bevy::input::gamepad::RawGamepadEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowFocused;

pub use attention::Attention;
pub use control::{Control, UnknownControl};
pub use keymap::{ActionChanged, Keymap, KeymapPlugin};
pub use labels::KeyLabels;
pub use stick::StickDirection;

/// Turns `KeyboardInput` and `RawGamepadEvent` messages into [`ControlChanged`].
pub struct ControlsPlugin;

impl Plugin for ControlsPlugin {
    fn build(&self, app: &mut App) {
        let sets = (ControlsSystems::Read, ControlsSystems::Map)
            .chain()
            .after(InputSystems);
        let systems = (
            labels::learn_layout,
            (attention::follow, reader::read_controls).chain(),
        );
        app.add_message::<KeyboardInput>()
            .add_message::<RawGamepadEvent>()
            .add_message::<WindowFocused>()
            .add_message::<ControlChanged>()
            .init_resource::<Attention>()
            .init_resource::<KeyLabels>()
            .init_resource::<LastDevice>()
            .configure_sets(PreUpdate, sets)
            .add_systems(PreUpdate, systems.in_set(ControlsSystems::Read));
    }
}

/// The steps from devices to actions, in `PreUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ControlsSystems {
    /// Writes [`ControlChanged`].
    Read,
    /// Writes [`ActionChanged`].
    Map,
}

/// A control went down or up.
///
/// Each device's changes come in the order that they happened. Every press gets one release, even
/// if the window loses focus or the gamepad is unplugged.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ControlChanged {
    /// Which control.
    pub control: Control,
    /// Whether it went down.
    pub down: bool,
    /// The gamepad that it is on, or `None` for a key.
    pub gamepad: Option<Entity>,
}

/// What the player last pressed something on, so that hints can name its controls.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LastDevice {
    /// The keyboard.
    #[default]
    Keyboard,
    /// Any gamepad.
    Gamepad,
}
