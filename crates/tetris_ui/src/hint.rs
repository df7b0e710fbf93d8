//! Hints that name the controls of whichever device the player is using.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::PlayerControls;
use tetris_profile::Action;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw.before(WidgetsSystems))
        .add_observer(click);
}

/// Keycaps and a few words. A click on one triggers [`Activated`], though it never has the focus.
#[derive(Component, Clone)]
#[require(Node)]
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
        let controls: Vec<_> = match &hint.controls {
            Controls::Bound(actions) => actions
                .iter()
                .filter_map(|action| keymap.first_control(*action, *device))
                .collect(),
            Controls::Fixed(all) => all
                .iter()
                .copied()
                .filter(|one| one.device() == *device)
                .collect(),
        };
        let names: Vec<_> = controls
            .into_iter()
            .map(|control| labels.label(control))
            .collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        commands
            .entity(entity)
            .despawn_children()
            .with_child(widgets::hint(&names, hint.words));
    }
}

fn click(press: On<Pointer<Press>>, hints: Query<(), With<Hint>>, mut commands: Commands) {
    if press.button == PointerButton::Primary && hints.contains(press.entity) {
        commands.trigger(Activated {
            entity: press.entity,
        });
    }
}
