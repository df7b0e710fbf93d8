//! The rows that bind keys and gamepad buttons.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::PlayerSettings;
use tetris_profile::{Action, Bindings, Settings};

use super::About;
use crate::Page;

const HOW: &str = "Choose an action, then press a key or button to add it. Press one that it already has to remove it.";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (capture, show)
            .chain()
            .before(super::show_tab)
            .run_if(in_state(Page::Settings)),
    );
}

/// Shows an action's controls. It is a child of that action's row.
#[derive(Component)]
struct Bound {
    action: Action,
    device: LastDevice,
    listening: Listening,
}

#[derive(Clone, Copy, PartialEq)]
enum Listening {
    No,
    /// The press that chose the row is still among this frame's.
    Soon,
    Yes,
}

fn bindings(settings: &mut Settings, device: LastDevice) -> &mut Bindings {
    match device {
        LastDevice::Keyboard => &mut settings.keys,
        LastDevice::Gamepad => &mut settings.gamepad,
    }
}

pub(super) fn spawn_rows(list: &mut ChildSpawnerCommands, device: LastDevice) {
    // Low enough that all of them are in view.
    let lower = |mut row: Mut<Node>| row.min_height = px(40);
    for &action in Action::ALL {
        let bound = Bound {
            action,
            device,
            listening: Listening::No,
        };
        let name = (widgets::label(action.title()), TextLayout::no_wrap());
        let controls = Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::End,
            row_gap: px(4),
            ..widgets::row(6.0)
        };
        list.spawn((
            widgets::focus_row(),
            About(HOW),
            on_activate(listen),
            children![name, (bound, controls)],
        ))
        .entry::<Node>()
        .and_modify(lower);
    }
    let reset = move |_: On<Activated>, mut settings: ResMut<PlayerSettings>| {
        *bindings(&mut settings, device) = bindings(&mut Settings::default(), device).clone();
    };
    list.spawn((widgets::button("Reset to the defaults"), on_activate(reset)))
        .entry::<Node>()
        .and_modify(lower);
}

fn listen(
    chosen: On<Activated>,
    mut rows: Query<(&mut Bound, &ChildOf)>,
    mut menu: Single<&mut Menu>,
) {
    for (mut bound, _) in rows
        .iter_mut()
        .filter(|(_, row)| row.parent() == chosen.entity)
    {
        bound.listening = Listening::Soon;
        menu.suspended = true;
    }
}

/// A click, a press on the other device, or Esc gives up, unless Esc is being given back to Pause.
fn capture(
    mut changes: MessageReader<ControlChanged>,
    mut clicks: MessageReader<PointerChanged>,
    mut rows: Query<&mut Bound>,
    mut menu: Single<&mut Menu>,
    mut settings: ResMut<PlayerSettings>,
) {
    let pressed = changes
        .read()
        .filter(|change| change.down)
        .last()
        .map(|change| change.control);
    let clicked = clicks.read().filter(|click| click.down).count() > 0;
    for mut bound in &mut rows {
        if bound.listening == Listening::Soon {
            bound.listening = Listening::Yes;
        } else if bound.listening == Listening::Yes && (clicked || pressed.is_some()) {
            (bound.listening, menu.suspended) = (Listening::No, false);
            let has_escape = settings.keys.actions("escape").next().is_some();
            let wants_escape = bound.action == Action::Pause && !has_escape;
            let gives_up = |control: &Control| {
                control.device() != bound.device
                    || (*control == KeyCode::Escape.into() && !wants_escape)
            };
            if let Some(control) = pressed.filter(|control| !gives_up(control)) {
                toggle(
                    bindings(&mut settings, bound.device),
                    bound.action,
                    &control.to_string(),
                );
            }
        }
    }
}

fn toggle(bindings: &mut Bindings, action: Action, name: &str) {
    let before = bindings.get(action).to_vec();
    bindings.clear(action);
    for kept in before.iter().filter(|other| *other != name) {
        bindings.add(action, kept);
    }
    if !before.iter().any(|other| other == name) {
        bindings.add(action, name);
    }
}

fn show(
    mut commands: Commands,
    settings: Res<PlayerSettings>,
    labels: Res<KeyLabels>,
    rows: Query<(Entity, Ref<Bound>)>,
) {
    let remark =
        |words: &str, colour| widgets::text(words, theme::font(17.0, FontWeight::MEDIUM), colour);
    for (entity, bound) in rows
        .iter()
        .filter(|(_, bound)| bound.is_changed() || settings.is_changed() || labels.is_changed())
    {
        let (bindings, read, prompt): (_, fn(&str) -> _, _) = match bound.device {
            LastDevice::Keyboard => (&settings.keys, Control::key, "Press a key…"),
            LastDevice::Gamepad => (&settings.gamepad, Control::pad, "Press a button…"),
        };
        let conflicts: Vec<_> = bindings
            .conflicts(bound.action)
            .into_iter()
            .map(Action::title)
            .collect();
        commands
            .entity(entity)
            .despawn_children()
            .with_children(|row| {
                if bound.listening != Listening::No {
                    row.spawn(remark(prompt, theme::ACCENT));
                } else if !conflicts.is_empty() {
                    row.spawn(remark(
                        &format!("Clashes with {}", conflicts.join(", ")),
                        theme::GOLD,
                    ));
                } else if bindings.get(bound.action).is_empty() {
                    row.spawn(remark("Not bound", theme::GOLD));
                }
                for control in bindings
                    .get(bound.action)
                    .iter()
                    .flat_map(|name| read(name))
                {
                    row.spawn(widgets::keycap(&labels.label(control)));
                }
            });
    }
}
