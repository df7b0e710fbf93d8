//! Hints that name the controls of whichever device the player is using.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Key;
use tetris_play::PlayerControls;
use tetris_profile::Action;

use crate::clicking::Presses;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw.before(WidgetsSystems))
        .add_observer(click);
}

/// Keycaps and a few words. A click on one triggers [`Activated`], though it never has the focus.
#[derive(Component, Clone)]
#[require(Node = widgets::row(4.0))]
pub(crate) struct Hint {
    controls: Controls,
    words: &'static str,
}

#[derive(Clone)]
enum Controls {
    Bound(&'static [Action]),
    Fixed(Vec<Control>),
}

impl Hint {
    /// Names the first control that the player has bound to each action.
    pub fn bound(actions: &'static [Action], words: &'static str) -> Self {
        let controls = Controls::Bound(actions);
        Self { controls, words }
    }

    pub fn fixed(keys: &[KeyCode], buttons: &[GamepadButton], words: &'static str) -> Self {
        let keys = keys.iter().map(|key| Control::from(*key));
        let all = keys.chain(buttons.iter().map(|button| Control::from(*button)));
        let controls = Controls::Fixed(all.collect());
        Self { controls, words }
    }

    pub fn choose(words: &'static str) -> Self {
        Self::fixed(&[KeyCode::Enter], &[GamepadButton::South], words)
    }

    pub fn sideways(words: &'static str) -> Self {
        let buttons = [GamepadButton::DPadLeft, GamepadButton::DPadRight];
        Self::fixed(&[KeyCode::ArrowLeft, KeyCode::ArrowRight], &buttons, words)
    }

    pub fn back(words: &'static str) -> Self {
        Self::fixed(&[KeyCode::Escape], &[GamepadButton::East], words)
    }

    /// The controls to name, each with the game's key that it stands for, if any.
    fn keycaps(&self, keymap: &Keymap<Action>, device: LastDevice) -> Vec<(Control, Option<Key>)> {
        match &self.controls {
            Controls::Bound(actions) => (actions.iter())
                .filter_map(|action| Some((keymap.first_control(*action, device)?, action.key())))
                .collect(),
            Controls::Fixed(all) => (all.iter())
                .filter(|control| control.device() == device)
                .map(|control| (*control, None))
                .collect(),
        }
    }
}

/// A line of hints along the bottom of the stage.
pub(crate) fn hint_bar() -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(6),
        width: percent(100),
        justify_content: JustifyContent::Center,
        ..widgets::row(18.0)
    };
    (node, Pickable::IGNORE)
}

fn draw(
    mut commands: Commands,
    device: Res<LastDevice>,
    labels: Res<KeyLabels>,
    keymap: Single<Ref<Keymap<Action>>, With<PlayerControls>>,
    hints: Query<(Entity, Ref<Hint>)>,
) {
    let all_changed = device.is_changed() || labels.is_changed() || keymap.is_changed();
    for (entity, hint) in hints
        .iter()
        .filter(|(_, hint)| all_changed || hint.is_changed())
    {
        let mut node = commands.entity(entity);
        if let Controls::Bound([action]) = hint.controls
            && let Some(key) = action.key()
        {
            node.insert(Presses(key));
        }
        node.despawn_children().with_children(|row| {
            for (control, key) in hint.keycaps(&keymap, *device) {
                let mut keycap = row.spawn(widgets::keycap(&labels.label(control)));
                if let Some(key) = key {
                    keycap.insert((Presses(key), Pickable::default()));
                }
            }
            row.spawn(widgets::hint(&[], hint.words));
        });
    }
}

fn click(mut press: On<Pointer<Press>>, hints: Query<(), With<Hint>>, mut commands: Commands) {
    let entity = press.entity;
    if press.button == PointerButton::Primary && hints.contains(entity) {
        press.propagate(false);
        commands.trigger(Activated { entity });
    }
}
