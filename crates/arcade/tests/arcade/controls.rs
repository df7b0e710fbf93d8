use arcade::prelude::*;
use bevy::input::gamepad::*;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::{app, frame, key, key_input, tap};

const PAD: Entity = Entity::PLACEHOLDER;

/// The next frame's changes, as `+pressed -released`.
fn changes(app: &mut App) -> String {
    let word = |change: ControlChanged| {
        format!("{}{}", if change.down { '+' } else { '-' }, change.control)
    };
    frame(app)
        .into_iter()
        .map(word)
        .collect::<Vec<_>>()
        .join(" ")
}

fn button(app: &mut App, button: GamepadButton, value: f32) {
    let event = RawGamepadButtonChangedEvent::new(PAD, button, value);
    app.world_mut().write_message(RawGamepadEvent::from(event));
}

fn tilt(app: &mut App, x: f32, y: f32) -> String {
    for (axis, value) in [(GamepadAxis::LeftStickY, y), (GamepadAxis::LeftStickX, x)] {
        let event = RawGamepadAxisChangedEvent::new(PAD, axis, value);
        app.world_mut().write_message(RawGamepadEvent::from(event));
    }
    changes(app)
}

#[test]
fn a_control_is_found_by_the_name_that_it_is_written_with() {
    for code in ["arrowleft", "keyx", "digit1", "f1", "metaleft", "numpadadd"] {
        assert_eq!(Control::key(code).unwrap().to_string(), code);
    }
    for pad in GamepadButton::all().map(Control::from) {
        assert_eq!(Control::pad(&pad.to_string()), Some(pad));
    }
    for wrong in ["", "south", "unidentified", "x"] {
        assert_eq!(Control::key(wrong), None);
    }
    assert_eq!(Control::pad("button7"), None, "Bevy never reports it");
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let mut app = app();
    let focus = |app: &mut App, focused| {
        let window = Entity::PLACEHOLDER;
        app.world_mut()
            .write_message(WindowFocused { window, focused });
    };
    assert_eq!(tilt(&mut app, 1.0, 0.0), "+stickright");
    focus(&mut app, false);
    assert_eq!(changes(&mut app), "-stickright");
    button(&mut app, GamepadButton::Select, 1.0);
    assert_eq!(tilt(&mut app, -1.0, 0.0), "");
    button(&mut app, GamepadButton::Start, 1.0);
    focus(&mut app, true);
    assert_eq!(changes(&mut app), "");
    button(&mut app, GamepadButton::Select, 0.0);
    button(&mut app, GamepadButton::South, 1.0);
    assert_eq!(changes(&mut app), "+south");
}

#[test]
fn taps_within_a_frame_keep_their_order_and_repeats_are_dropped() {
    let mut app = app();
    tap(&mut app, &[KeyCode::KeyX, KeyCode::Space, KeyCode::KeyX]);
    app.world_mut().write_message(KeyboardInput {
        repeat: true,
        ..key_input(KeyCode::KeyZ, true)
    });
    assert_eq!(changes(&mut app), "+keyx -keyx +space -space +keyx -keyx");
}

#[test]
fn losing_focus_or_a_gamepad_releases_what_was_held_once() {
    let mut app = app();
    key(&mut app, KeyCode::KeyX, true);
    button(&mut app, GamepadButton::South, 1.0);
    assert_eq!(changes(&mut app), "+keyx +south");
    assert_eq!(*app.world().resource::<LastDevice>(), LastDevice::Gamepad);
    let unplugged = GamepadConnectionEvent::new(PAD, GamepadConnection::Disconnected);
    app.world_mut()
        .write_message(RawGamepadEvent::from(unplugged));
    assert_eq!(changes(&mut app), "-south");
    app.world_mut().write_message(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: false,
    });
    assert_eq!(changes(&mut app), "-keyx");
    key(&mut app, KeyCode::KeyX, false);
    assert_eq!(changes(&mut app), "");
}

#[test]
fn a_resting_stick_does_not_disturb_the_dpad() {
    let mut app = app();
    button(&mut app, GamepadButton::DPadLeft, 1.0);
    assert_eq!(tilt(&mut app, 0.2, -0.1), "+dpadleft");
    assert_eq!(tilt(&mut app, -0.3, 0.2), "");
}

#[test]
fn a_shaky_stick_is_one_press_and_a_diagonal_is_never_up() {
    let mut app = app();
    assert_eq!(tilt(&mut app, 0.6, 0.8), "");
    assert_eq!(tilt(&mut app, 0.7, 0.7), "+stickright");
    assert_eq!(tilt(&mut app, 0.45, 0.0), "");
    assert_eq!(tilt(&mut app, 0.6, 0.75), "");
    assert_eq!(tilt(&mut app, 0.1, 0.9), "-stickright +stickup");
    assert_eq!(tilt(&mut app, 0.0, 0.0), "-stickup");
}

#[test]
fn an_action_is_released_with_the_last_of_its_controls() {
    let mut app = app();
    app.add_plugins(KeymapPlugin::<char>::default());
    app.world_mut()
        .spawn(Keymap::default().with('<', [KeyCode::KeyA, KeyCode::ArrowLeft]));
    let steps = [
        (KeyCode::KeyA, true),
        (KeyCode::ArrowLeft, true),
        (KeyCode::KeyA, false),
        (KeyCode::ArrowLeft, false),
    ];
    let downs = steps.map(|(code, down)| {
        key(&mut app, code, down);
        frame::<ActionChanged<char>>(&mut app)
            .first()
            .map(|change| change.down)
    });
    assert_eq!(downs, [Some(true), Some(true), None, Some(false)]);
}

#[test]
fn a_keymap_can_keep_to_one_gamepad_and_releases_after_a_rebind() {
    let other = World::new().spawn_empty().id();
    let south = |gamepad, down| ControlChanged {
        control: GamepadButton::South.into(),
        down,
        gamepad: Some(gamepad),
        at: default(),
    };
    let mut keymap = Keymap::default()
        .with('x', [GamepadButton::South])
        .only_gamepad(PAD);
    assert!(keymap.apply(&south(other, true)).is_empty());
    assert_eq!(keymap.apply(&south(PAD, true)), ['x']);
    keymap.rebind([]);
    assert_eq!(keymap.apply(&south(PAD, false)), ['x']);
}

#[test]
fn keys_are_labelled_as_on_the_players_keyboard() {
    let mut app = app();
    let codes = [
        KeyCode::KeyZ,
        KeyCode::KeyA,
        KeyCode::Digit1,
        KeyCode::ArrowLeft,
        KeyCode::Space,
    ];
    let labels = |app: &App| codes.map(|code| app.world().resource::<KeyLabels>().label(code));
    assert_eq!(labels(&app), ["Z", "A", "1", "←", "Space"]);
    for (code, azerty) in [(KeyCode::KeyZ, "w"), (KeyCode::Digit1, "&")] {
        let logical_key = Key::Character(azerty.into());
        app.world_mut().write_message(KeyboardInput {
            logical_key,
            ..key_input(code, true)
        });
    }
    app.update();
    assert_eq!(labels(&app), ["W", "Q", "1", "←", "Space"]);
}
