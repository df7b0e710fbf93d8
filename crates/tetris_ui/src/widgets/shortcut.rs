//! A key and a gamepad button that choose an item, wherever the focus is.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_session::Phrase;

use super::hint::Hint;
use crate::nav::NavRequests;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(KeymapPlugin::<Shortcut>::default())
        .add_systems(PreUpdate, activate.in_set(NavRequests));
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Shortcut;

/// A hint whose controls trigger [`Activated`] on it, as a click does.
pub fn shortcut(key: KeyCode, button: GamepadButton, words: Phrase) -> impl Bundle {
    let keymap = Keymap::from_iter([(key.into(), Shortcut), (button.into(), Shortcut)]);
    (Hint::fixed(&[key], &[button], words), keymap)
}

fn activate(
    mut commands: Commands,
    mut presses: MessageReader<ActionChanged<Shortcut>>,
    focus: Res<Focus>,
) {
    for press in presses
        .read()
        .filter(|press| press.down && !focus.took_input())
    {
        commands.trigger(Activated {
            entity: press.entity,
        });
    }
}
