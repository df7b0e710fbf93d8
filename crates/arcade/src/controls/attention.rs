//! Whether the player is still at the game.

use std::time::Duration;

use bevy::input::gamepad::RawGamepadEvent;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::LastDevice;

/// The click that gives a window its focus back arrives within this time.
const REFOCUS_CLICK: Duration = Duration::from_millis(200);

/// Says when the player has been called away, so that a game can pause.
#[derive(Resource, Debug, Default)]
pub struct Attention {
    lost_now: bool,
    /// Unknown until the window has had the focus once, as some open without it.
    focused: Option<bool>,
    returning: Option<Duration>,
}

impl Attention {
    /// Whether, in this frame, the window lost the focus or the gamepad in use was unplugged.
    pub fn was_lost(&self) -> bool {
        self.lost_now
    }

    /// Whether a click just now may have been meant only to bring the window back.
    pub(crate) fn is_returning(&self) -> bool {
        self.returning.is_some()
    }
}

pub fn follow(
    time: Res<Time<Real>>,
    device: Res<LastDevice>,
    mut windows: MessageReader<WindowFocused>,
    mut pads: MessageReader<RawGamepadEvent>,
    mut attention: ResMut<Attention>,
) {
    let unplugged = |event: &&RawGamepadEvent| match event {
        RawGamepadEvent::Connection(pad) => pad.disconnected(),
        _ => false,
    };
    attention.lost_now =
        pads.read().filter(unplugged).count() > 0 && *device == LastDevice::Gamepad;
    attention
        .returning
        .take_if(|since| time.elapsed() > *since + REFOCUS_CLICK);
    for window in windows.read() {
        match (attention.focused, window.focused) {
            (None, false) => continue,
            (Some(true), false) => attention.lost_now = true,
            (Some(false), true) => attention.returning = Some(time.elapsed()),
            _ => {}
        }
        attention.focused = Some(window.focused);
    }
}
