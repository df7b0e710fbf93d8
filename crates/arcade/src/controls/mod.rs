//! Keys and gamepads, as one ordered stream of presses and releases.

mod attention;
mod control;
mod key_times;
mod keymap;
mod labels;
mod reader;
mod stick;

use std::time::Duration;

use bevy::input::InputSystems;
use bevy::input::gamepad::RawGamepadEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowFocused;

pub use attention::Attention;
pub use control::Control;
pub use key_times::{KeyStamp, KeyTimes};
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
        app.add_plugins(key_times::plugin)
            .add_message::<KeyboardInput>()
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
/// if the window loses focus or the gamepad is unplugged. Gamepads are ignored while another window
/// has the focus.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ControlChanged {
    /// Which control.
    pub control: Control,
    /// Whether it went down.
    pub down: bool,
    /// The gamepad that it is on, or `None` for a key.
    pub gamepad: Option<Entity>,
    /// When it happened.
    pub at: InputTime,
}

/// Where in this frame a press or a release belongs. The default is the frame's last moment.
///
/// To play a frame's changes at their own times, sort them by descending [`ago`](Self::ago), with
/// a stable sort. That never reorders the changes of one control or of one action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InputTime {
    /// How long before the frame's instant in `Time<Real>`. It is at most the frame's delta.
    pub ago: Duration,
    /// Whether the time was measured, as it is for keys under X11.
    ///
    /// Otherwise only the frame is known. A press is then put as late as it can have been, and a
    /// release as early, so that a slow frame never turns a tap into a hold.
    pub exact: bool,
}

impl InputTime {
    /// This time, moved forward if it would come before `earlier`.
    fn not_before(self, earlier: Option<Self>) -> Self {
        let ago = earlier.map_or(self.ago, |earlier| self.ago.min(earlier.ago));
        Self { ago, ..self }
    }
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
