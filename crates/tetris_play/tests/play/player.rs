//! From real keyboard and gamepad messages to the piece.

use std::time::Duration;

use arcade::prelude::*;
use bevy::input::ButtonState;
use bevy::input::gamepad::{
    RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::prelude::*;
use bevy::window::WindowFocused;
use tetris_logic::{Mode, Piece, Ruleset, Start};
use tetris_play::{Board, PlayPlugins, Player, PlayerSettings};
use tetris_profile::Action;

use crate::rig::{Rig, handling, start};

fn seated(start: &Start) -> Rig {
    Rig::with((ControlsPlugin, PlayPlugins), (Board::new(start), Player))
}

impl Rig {
    fn key(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) {
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: Key::Unidentified(NativeKey::Unidentified),
            state,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        });
    }

    fn press(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed, false);
    }

    fn release(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Released, false);
    }

    fn button(&mut self, button: GamepadButton, value: f32) {
        let change = RawGamepadButtonChangedEvent::new(self.board, button, value);
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::Button(change));
    }

    fn stick(&mut self, x: f32, y: f32) {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            let change = RawGamepadAxisChangedEvent::new(self.board, axis, value);
            self.app
                .world_mut()
                .write_message(RawGamepadEvent::Axis(change));
        }
    }

    fn settings(&mut self) -> Mut<'_, PlayerSettings> {
        self.app.world_mut().resource_mut()
    }
}

#[test]
fn two_taps_within_one_frame_both_count() {
    let mut rig = seated(&start());
    for _ in 0..2 {
        rig.press(KeyCode::ArrowLeft);
        rig.release(KeyCode::ArrowLeft);
    }
    rig.frame(16);
    assert_eq!(rig.corner().0, 1);
}

#[test]
fn keys_are_recorded_at_their_own_times_within_a_frame() {
    let (mut rig, (stamps, times)) = (seated(&start()), KeyTimes::channel());
    rig.app.insert_resource(times);
    rig.frame(20);
    let last_frame = rig.app.world().resource::<Time<Real>>().last_update();
    let changes = [(true, 3_500), (false, 11_500), (true, 29_500)];
    for (down, after_us) in changes {
        let (code, at) = (
            KeyCode::KeyX,
            last_frame.unwrap() + Duration::from_micros(after_us),
        );
        stamps.send(KeyStamp { code, down, at }).unwrap();
        match down {
            true => rig.press(code),
            false => rig.release(code),
        }
    }
    rig.frame(33);
    let ticks = rig
        .game()
        .recording()
        .commands()
        .iter()
        .map(|(tick, _)| *tick);
    assert_eq!(ticks.collect::<Vec<_>>(), [23, 31, 49]);
}

#[test]
fn the_systems_own_key_repeat_is_ignored() {
    let mut rig = seated(&start());
    rig.press(KeyCode::Space);
    rig.key(KeyCode::Space, ButtonState::Pressed, true);
    rig.wait(100);
    assert_eq!(rig.game().tally().pieces, 1);
}

#[test]
fn an_action_with_two_keys_stays_held_until_both_are_up() {
    let mut rig = seated(&start());
    rig.settings().keys.add(Action::Left, "j");
    rig.press(KeyCode::ArrowLeft);
    rig.press(KeyCode::KeyJ);
    rig.frame(10);
    rig.release(KeyCode::KeyJ);
    rig.wait(300);
    assert_eq!(rig.corner().0, 0);
}

#[test]
fn a_direction_held_from_before_the_countdown_is_charged_at_the_first_piece() {
    let mut rig = seated(&start());
    rig.settings().handling = handling(1000, 0);
    rig.press(KeyCode::ArrowRight);
    rig.frame(10);
    rig.board = rig
        .app
        .world_mut()
        .spawn((Board::new(&start().with_countdown(1500)), Player))
        .id();
    rig.wait(1510);
    assert_eq!(rig.corner().0, 7);
}

#[test]
fn losing_focus_releases_every_key() {
    let mut rig = seated(&start());
    rig.press(KeyCode::ArrowLeft);
    rig.frame(10);
    rig.app.world_mut().write_message(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: false,
    });
    rig.wait(500);
    assert_eq!(rig.corner().0, 2);
}

#[test]
fn the_d_pad_works_beside_a_stick_that_rests_off_centre() {
    let mut rig = seated(&start());
    rig.button(GamepadButton::DPadLeft, 1.0);
    for wobble in [0.1, 0.2, 0.15] {
        rig.stick(wobble, -wobble);
        rig.wait(100);
    }
    assert_eq!(rig.corner(), (0, 19));
}

#[test]
fn a_diagonal_on_the_stick_does_not_hard_drop() {
    let mut rig = seated(&start());
    rig.settings().gamepad.add(Action::HardDrop, "stickup");
    rig.stick(0.72, 0.0);
    rig.stick(0.72, 0.69);
    rig.frame(10);
    assert_eq!((rig.corner().0, rig.game().tally().pieces), (4, 0));
}

#[test]
fn the_players_handling_applies_unless_the_ruleset_fixes_its_own() {
    for (rules, column) in [("modern", 0), ("classic", 3)] {
        let start = Start::new(Ruleset::preset(rules).unwrap(), Mode::marathon(), 1);
        let mut rig = seated(&start.with_queue([Piece::T]));
        rig.settings().handling = handling(50, 0);
        rig.press(KeyCode::ArrowLeft);
        rig.wait(150);
        assert_eq!(rig.corner().0, column, "{rules}");
        assert_eq!(
            rig.game().recording().play(|_, _| ()).summary(),
            rig.game().summary()
        );
    }
}
