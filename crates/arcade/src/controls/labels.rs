//! What to call a control on screen.

use std::collections::HashMap;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::Control;
use super::control::PAD;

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
            pad => (PAD.iter().find(|entry| entry.0 == pad))
                .map_or_else(|| pad.to_string(), |entry| entry.2.into()),
        }
    }
}

fn us_label(code: KeyCode) -> String {
    let label = match code {
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowRight => "→",
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowDown => "↓",
        KeyCode::Escape => "Esc",
        KeyCode::ShiftLeft => "Shift",
        KeyCode::ShiftRight => "Right Shift",
        KeyCode::ControlLeft => "Ctrl",
        KeyCode::ControlRight => "Right Ctrl",
        KeyCode::AltLeft => "Alt",
        KeyCode::AltRight => "Right Alt",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        KeyCode::Backslash => "\\",
        KeyCode::Semicolon => ";",
        KeyCode::Quote => "'",
        KeyCode::Backquote => "`",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Minus => "-",
        KeyCode::Equal => "=",
        KeyCode::Unidentified(_) => "?",
        _ => {
            let name = format!("{code:?}").replace("Numpad", "Num ");
            return name
                .trim_start_matches("Key")
                .trim_start_matches("Digit")
                .into();
        }
    };
    label.into()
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
