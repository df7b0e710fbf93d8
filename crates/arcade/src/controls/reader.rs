//! Reads the devices. `ButtonInput` would lose the order of keys, and a second tap in one frame.

use std::collections::BTreeMap;

use bevy::input::gamepad::RawGamepadEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::{Control, ControlChanged, LastDevice, StickDirection};

/// How far an analogue button must go to press, and how far back to release.
const PRESS: f32 = 0.6;
const RELEASE: f32 = 0.4;

pub fn read_controls(
    mut keys: MessageReader<KeyboardInput>,
    mut pads: MessageReader<RawGamepadEvent>,
    mut focus: MessageReader<WindowFocused>,
    mut devices: Local<Devices>,
    mut last_device: ResMut<LastDevice>,
    mut changes: MessageWriter<ControlChanged>,
) {
    for key in keys.read().filter(|key| !key.repeat) {
        devices.set(key.key_code.into(), None, key.state.is_pressed());
    }
    for event in pads.read() {
        devices.read_pad(event);
    }
    devices.settle_sticks();
    if focus.read().last().is_some_and(|focus| !focus.focused) {
        devices.release(|_| true);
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
}

#[derive(Default)]
struct Stick {
    tilt: Vec2,
    /// The axes that have moved since `direction` was worked out.
    moved: [bool; 2],
    direction: Option<StickDirection>,
}

impl Devices {
    fn set(&mut self, control: Control, gamepad: Option<Entity>, down: bool) {
        match (
            self.held
                .iter()
                .position(|held| *held == (control, gamepad)),
            down,
        ) {
            (None, true) => self.held.push((control, gamepad)),
            (Some(index), false) => drop(self.held.remove(index)),
            _ => return,
        }
        self.changes.push(ControlChanged {
            control,
            down,
            gamepad,
        });
    }

    fn release(&mut self, on_device: impl Fn(Option<Entity>) -> bool) {
        let released = self.held.extract_if(.., |(_, gamepad)| on_device(*gamepad));
        self.changes
            .extend(released.map(|(control, gamepad)| ControlChanged {
                control,
                down: false,
                gamepad,
            }));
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
                        self.set(direction.into(), Some(gamepad), down);
                    }
                }
            }
        }
        self.sticks = sticks;
    }
}
