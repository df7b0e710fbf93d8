//! A game's controls, and the legends that keep them in view.

use bevy::prelude::*;
use wording::Phrase;

use super::Phase;
use crate::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw_legends.before(MenuSystems::Focus))
        .add_observer(press_by_click);
}

/// Writes [`ActionChanged<A>`] for this keymap. Play never sees the press that left a menu.
pub struct ActionsPlugin<A>(pub Keymap<A>);

impl<A: Copy + Eq + Send + Sync + 'static> Plugin for ActionsPlugin<A> {
    fn build(&self, app: &mut App) {
        app.add_plugins(KeymapPlugin::<A>::default())
            .add_systems(OnEnter(Phase::Playing), discard::<ActionChanged<A>>);
        app.world_mut().spawn((Name::new("Keymap"), self.0.clone()));
    }
}

pub fn discard<M: Message>(mut messages: ResMut<Messages<M>>) {
    messages.clear();
}

/// Binds the arrows, WASD, the d-pad and the stick to the actions for left, up, down and right.
pub fn directions<A: Copy + Eq>(actions: [A; 4]) -> Keymap<A> {
    use {GamepadButton::*, KeyCode::*, StickDirection::*};
    let sets = [
        [ArrowLeft, ArrowUp, ArrowDown, ArrowRight].map(Control::from),
        [KeyA, KeyW, KeyS, KeyD].map(Control::from),
        [DPadLeft, DPadUp, DPadDown, DPadRight].map(Control::from),
        [Left, Up, Down, Right].map(Control::from),
    ];
    let bind = |set: [Control; 4]| set.into_iter().zip(actions);
    sets.into_iter().flat_map(bind).collect()
}

#[derive(Component)]
struct Legend {
    controls: Vec<Control>,
    words: Phrase,
}

impl Legend {
    fn on(&self, device: LastDevice) -> impl Iterator<Item = Control> {
        (self.controls.iter().copied()).filter(move |control| control.device() == device)
    }
}

/// The controls of these actions on the device in use. A click on a lone key presses it.
pub fn legend<A: Copy + Eq>(
    keymap: &Keymap<A>,
    actions: &[A],
    words: Phrase,
) -> impl Bundle + use<A> {
    let first = |&action| {
        [LastDevice::Keyboard, LastDevice::Gamepad]
            .map(|device| keymap.first_control(action, device))
    };
    let controls = actions.iter().flat_map(first).flatten().collect();
    let node = Node {
        min_width: px(0),
        ..default()
    };
    (Legend { controls, words }, node)
}

fn draw_legends(
    mut legends: Query<(Entity, Ref<Legend>, &mut Node)>,
    device: Res<LastDevice>,
    labels: Res<KeyLabels>,
    mut commands: Commands,
) {
    for (entity, legend, mut node) in &mut legends {
        if legend.is_added() || device.is_changed() || labels.is_changed() {
            let controls: Vec<_> = legend.on(*device).collect();
            let names: Vec<String> = match controls[..] {
                [Control::Button(GamepadButton::DPadLeft), _, _, _] => {
                    vec![text!("pad-dpad").into()]
                }
                _ => controls.iter().map(|&key| labels.label(key)).collect(),
            };
            let keys: Vec<_> = names.iter().map(String::as_str).collect();
            node.display = if keys.is_empty() {
                Display::None
            } else {
                Display::Flex
            };
            (commands.entity(entity).despawn_children())
                .with_child(widgets::hint(&keys, &legend.words));
        }
    }
}

fn press_by_click(
    press: On<Pointer<Press>>,
    legends: Query<&Legend>,
    mut changes: MessageWriter<ControlChanged>,
) {
    if let Ok(legend) = legends.get(press.entity)
        && press.button == PointerButton::Primary
        && let [control] = legend.on(LastDevice::Keyboard).collect::<Vec<_>>()[..]
    {
        changes.write_batch([true, false].map(|down| ControlChanged {
            control,
            down,
            gamepad: None,
            at: default(),
        }));
    }
}
