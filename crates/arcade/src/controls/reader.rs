//! Reads the devices. `ButtonInput` would lose the order of keys, and a second tap in one frame.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::input::gamepad::RawGamepadEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::key_times::KeyTimes;
use super::{Control, ControlChanged, InputTime, LastDevice, StickDirection};

/// How far an analogue button must go to press, and how far back to release.
const PRESS: f32 = 0.6;
const RELEASE: f32 = 0.4;

pub fn read_controls(
    mut keys: MessageReader<KeyboardInput>,
    mut pads: MessageReader<RawGamepadEvent>,
    mut focus: MessageReader<WindowFocused>,
    time: Res<Time<Real>>,
    mut key_times: Option<ResMut<KeyTimes>>,
    mut devices: Local<Devices>,
    mut last_device: ResMut<LastDevice>,
    mut changes: MessageWriter<ControlChanged>,
) {
    let now = time.last_update().unwrap_or(time.startup());
    devices.frame = time.delta();
    for key in keys.read().filter(|key| !key.repeat) {
        let down = key.state.is_pressed();
        let came = (key_times.as_mut()).and_then(|times| times.take(key.key_code, down));
        let ago = came.map(|came| now.saturating_duration_since(came));
        devices.set(key.key_code.into(), None, down, ago);
    }
    if let Some(key_times) = &mut key_times {
        key_times.end_frame(now);
    }

    // The frame in which the focus returns still holds presses that were meant for another window.
    let focused = focus.read().last().map(|focus| focus.focused);
    devices.unfocused |= focused == Some(false);
    for event in pads.read() {
        devices.read_pad(event);
    }
    devices.settle_sticks();
    match focused {
        Some(true) => devices.unfocused = false,
        Some(false) => devices.release(|_| true),
        None => {}
    }

    if let Some(press) = devices.changes.iter().rfind(|change| change.down) {
        last_device.set_if_neq(press.control.device());
    }
    changes.write_batch(devices.changes.drain(..));
}

#[derive(Default)]
pub struct Devices {
    held: Vec<(Control, Option<Entity>)>,
    sticks: BTreeMap<Entity, Stick>,
    changes: Vec<ControlChanged>,
    /// The length of this frame.
    frame: Duration,
    /// The system sends a window no keys then, but gamepads are read whatever has the focus.
    unfocused: bool,
}

#[derive(Default)]
struct Stick {
    tilt: Vec2,
    /// The axes that have moved since `direction` was worked out.
    moved: [bool; 2],
    direction: Option<StickDirection>,
}

impl Devices {
    /// `ago` is how long ago it happened, if that was measured.
    fn set(
        &mut self,
        control: Control,
        gamepad: Option<Entity>,
        down: bool,
        ago: Option<Duration>,
    ) {
        let index = (self.held.iter()).position(|held| *held == (control, gamepad));
        match (index, down) {
            (None, true) if gamepad.is_some() && self.unfocused => return,
            (None, true) => self.held.push((control, gamepad)),
            (Some(index), false) => drop(self.held.remove(index)),
            _ => return,
        }
        let bound = if down { Duration::ZERO } else { self.frame };
        let at = InputTime {
            ago: ago.unwrap_or(bound).min(self.frame),
            exact: ago.is_some(),
        };
        let previous = (self.changes.iter())
            .rfind(|other| (other.control, other.gamepad) == (control, gamepad));
        self.changes.push(ControlChanged {
            control,
            down,
            gamepad,
            at: at.not_before(previous.map(|other| other.at)),
        });
    }

    fn release(&mut self, on_device: impl Fn(Option<Entity>) -> bool) {
        for (control, gamepad) in self.held.clone() {
            if on_device(gamepad) {
                self.set(control, gamepad, false, None);
            }
        }
    }

    fn read_pad(&mut self, event: &RawGamepadEvent) {
        match event {
            RawGamepadEvent::Button(event) => {
                self.settle_sticks();
                if !(RELEASE..PRESS).contains(&event.value) {
                    self.set(
                        event.button.into(),
                        Some(event.gamepad),
                        event.value >= PRESS,
                        None,
                    );
                }
            }
            RawGamepadEvent::Axis(event) => {
                let axis = match event.axis {
                    GamepadAxis::LeftStickX => 0,
                    GamepadAxis::LeftStickY => 1,
                    _ => return,
                };
                // One move arrives as an x and a y. Judged apart, a diagonal would look like up.
                if self
                    .sticks
                    .get(&event.gamepad)
                    .is_some_and(|stick| stick.moved[axis])
                {
                    self.settle_sticks();
                }
                let stick = self.sticks.entry(event.gamepad).or_default();
                (stick.tilt[axis], stick.moved[axis]) = (event.value, true);
            }
            RawGamepadEvent::Connection(event) if event.disconnected() => {
                self.sticks.remove(&event.gamepad);
                self.release(|gamepad| gamepad == Some(event.gamepad));
            }
            RawGamepadEvent::Connection(_) => {}
        }
    }

    fn settle_sticks(&mut self) {
        let mut sticks = std::mem::take(&mut self.sticks);
        for (&gamepad, stick) in &mut sticks {
            let (before, now) = (
                stick.direction,
                StickDirection::of(stick.tilt, stick.direction),
            );
            (stick.direction, stick.moved) = (now, [false; 2]);
            if now != before {
                for (direction, down) in [(before, false), (now, true)] {
                    if let Some(direction) = direction {
                        self.set(direction.into(), Some(gamepad), down, None);
                    }
                }
            }
        }
        self.sticks = sticks;
    }
}
