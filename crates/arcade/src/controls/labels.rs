//! What to call a control on screen.

use std::collections::HashMap;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::{Control, StickDirection};

/// The labels of controls. It changes when it learns something.
///
/// Bevy cannot ask for the keyboard's layout, so a key has its US label until it, or a key that
/// gives the layout away, has been pressed.
#[derive(Resource, Clone, Debug, Default)]
pub struct KeyLabels {
    learnt: HashMap<KeyCode, String>,
}

/// Keys that trade letters between QWERTY and AZERTY or QWERTZ. Seeing one tells of them all.
const LAYOUTS: [&[(KeyCode, &str)]; 2] = [
    &[
        (KeyCode::KeyQ, "A"),
        (KeyCode::KeyA, "Q"),
        (KeyCode::KeyW, "Z"),
        (KeyCode::KeyZ, "W"),
        (KeyCode::Semicolon, "M"),
    ],
    &[(KeyCode::KeyY, "Z"), (KeyCode::KeyZ, "Y")],
];

impl KeyLabels {
    /// The label of a control, such as "←", "Space" or "Z".
    pub fn label(&self, control: impl Into<Control>) -> String {
        match control.into() {
            Control::Key(code) => self
                .learnt
                .get(&code)
                .cloned()
                .unwrap_or_else(|| us_label(code)),
            Control::Button(button) => button_label(button),
            Control::Stick(direction) => {
                let arrow = match direction {
                    StickDirection::Left => "←",
                    StickDirection::Right => "→",
                    StickDirection::Up => "↑",
                    StickDirection::Down => "↓",
                };
                text!("pad-stick-direction", arrow = arrow).into()
            }
        }
    }
}

fn button_label(button: GamepadButton) -> String {
    let dpad = |arrow: &str| text!("pad-dpad-direction", arrow = arrow);
    let label = match button {
        GamepadButton::South => "A".into(),
        GamepadButton::East => "B".into(),
        GamepadButton::West => "X".into(),
        GamepadButton::North => "Y".into(),
        GamepadButton::DPadUp => dpad("↑"),
        GamepadButton::DPadDown => dpad("↓"),
        GamepadButton::DPadLeft => dpad("←"),
        GamepadButton::DPadRight => dpad("→"),
        GamepadButton::LeftTrigger => "LB".into(),
        GamepadButton::RightTrigger => "RB".into(),
        GamepadButton::LeftTrigger2 => "LT".into(),
        GamepadButton::RightTrigger2 => "RT".into(),
        GamepadButton::LeftThumb => "L3".into(),
        GamepadButton::RightThumb => "R3".into(),
        GamepadButton::Start => text!("pad-start"),
        GamepadButton::Select => text!("pad-select"),
        GamepadButton::Mode => text!("pad-home"),
        GamepadButton::C => "C".into(),
        GamepadButton::Z => "Z".into(),
        GamepadButton::Other(_) => "?".into(),
    };
    label.into()
}

fn us_label(code: KeyCode) -> String {
    let label = match code {
        KeyCode::Space => text!("key-space"),
        KeyCode::Enter => text!("key-enter"),
        KeyCode::Escape => text!("key-escape"),
        KeyCode::Tab => text!("key-tab"),
        KeyCode::Backspace => text!("key-backspace"),
        KeyCode::Delete => text!("key-delete"),
        KeyCode::Insert => text!("key-insert"),
        KeyCode::Home => text!("key-home"),
        KeyCode::End => text!("key-end"),
        KeyCode::PageUp => text!("key-page-up"),
        KeyCode::PageDown => text!("key-page-down"),
        KeyCode::CapsLock => text!("key-caps-lock"),
        KeyCode::ShiftLeft => text!("key-shift"),
        KeyCode::ControlLeft => text!("key-control"),
        KeyCode::AltLeft => text!("key-alt"),
        KeyCode::ShiftRight => text!("key-right", key = text!("key-shift")),
        KeyCode::ControlRight => text!("key-right", key = text!("key-control")),
        KeyCode::AltRight => text!("key-right", key = text!("key-alt")),
        KeyCode::NumpadEnter => text!("key-numpad", key = text!("key-enter")),
        _ => {
            let name = format!("{code:?}");
            let printed = ["Key", "Digit", "Numpad"]
                .iter()
                .find_map(|prefix| name.strip_prefix(prefix));
            let printed = symbol(code).or(printed).unwrap_or(&name);
            if name.starts_with("Numpad") {
                text!("key-numpad", key = printed)
            } else {
                printed.into()
            }
        }
    };
    label.into()
}

fn symbol(code: KeyCode) -> Option<&'static str> {
    Some(match code {
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowRight => "→",
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowDown => "↓",
        KeyCode::Comma | KeyCode::NumpadComma => ",",
        KeyCode::Period | KeyCode::NumpadDecimal => ".",
        KeyCode::Slash | KeyCode::NumpadDivide => "/",
        KeyCode::Backslash => "\\",
        KeyCode::Semicolon => ";",
        KeyCode::Quote => "'",
        KeyCode::Backquote => "`",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Minus | KeyCode::NumpadSubtract => "-",
        KeyCode::Equal | KeyCode::NumpadEqual => "=",
        KeyCode::NumpadAdd => "+",
        KeyCode::NumpadMultiply => "*",
        KeyCode::Unidentified(_) => "?",
        _ => return None,
    })
}

pub fn learn_layout(
    mut keys: MessageReader<KeyboardInput>,
    mut modifiers: Local<Vec<KeyCode>>,
    mut labels: ResMut<KeyLabels>,
) {
    use KeyCode::{AltLeft, AltRight, ShiftLeft, ShiftRight};
    for key in keys.read() {
        let (code, down) = (key.key_code, key.state.is_pressed());
        if matches!(code, ShiftLeft | ShiftRight | AltLeft | AltRight) {
            modifiers.retain(|held| *held != code);
            modifiers.extend(down.then_some(code));
        }
        let Key::Character(text) = &key.logical_key else {
            continue;
        };
        // Digits are printed on their keys in every layout, even where they need Shift.
        let name = format!("{code:?}");
        if !down || !modifiers.is_empty() || name.starts_with("Digit") || name.starts_with("Numpad")
        {
            continue;
        }
        // The capital of ß is two letters.
        let capital = Some(text.to_uppercase()).filter(|capital| capital.chars().count() == 1);
        let label = capital.unwrap_or_else(|| text.to_string());
        if label.trim().is_empty()
            || label.contains(char::is_control)
            || labels.label(code) == label
        {
            continue;
        }
        let layout = LAYOUTS
            .iter()
            .find(|layout| layout.contains(&(code, &label)));
        for &(code, label) in layout.copied().unwrap_or_default() {
            labels.learnt.entry(code).or_insert_with(|| label.into());
        }
        labels.learnt.insert(code, label);
    }
}
