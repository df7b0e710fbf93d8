//! The rows that bind keys and gamepad buttons.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Mods, PlayerSettings, controls_named};
use tetris_profile::{Action, Device};
use tetris_session::settings::Bindable;
use tetris_session::{Mod, Phrase, text};

use super::{About, SettingsSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            capture.in_set(SettingsSystems::Change),
            show.in_set(SettingsSystems::Show),
        ),
    )
    .add_systems(
        OnExit(crate::nav::Page::Settings),
        |mut commands: Commands| commands.remove_resource::<Listening>(),
    );
}

/// Shows an action's keys. It is a child of that action's row.
#[derive(Component)]
struct BoundKeys {
    action: Bindable,
    device: Device,
}

/// There while the page waits for a key.
#[derive(Resource)]
struct Listening {
    /// The action that the next key is for, and those that are asked for after it.
    actions: Vec<Bindable>,
    device: Device,
    /// Whether the key is added to the action's others, and does not replace them.
    adds: bool,
}

pub(super) fn spawn_rows(list: &mut ChildSpawnerCommands, device: Device, mods: &[Mod]) {
    // Low enough that all of the game's own are in view.
    let lower = |mut row: EntityCommands| {
        _ = row
            .entry::<Node>()
            .and_modify(|mut node| node.min_height = px(36))
    };
    let in_turn = on_activate(listening::<Activated>(
        Bindable::in_turn(mods),
        device,
        false,
    ));
    let all = Bindable::all(mods);
    let reset = move |_: On<Activated>, mut settings: ResMut<PlayerSettings>| {
        all.iter()
            .for_each(|action| action.reset(&mut settings, device));
    };
    let buttons = Node {
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..widgets::row(12.0)
    };
    list.spawn(buttons).with_children(|row| {
        lower(row.spawn((
            widgets::button(text!("bind-in-turn")),
            About(text!("bind-in-turn-about")),
            in_turn,
        )));
        lower(row.spawn((widgets::button(text!("bind-reset")), on_activate(reset))));
    });

    for action in Bindable::all(mods) {
        let keys = Node {
            justify_content: JustifyContent::End,
            flex_grow: 1.0,
            min_width: px(0),
            ..widgets::row(6.0)
        };
        let replace = on_activate(listening::<Activated>(vec![action.clone()], device, false));
        let add = on_step(listening::<Stepped>(vec![action.clone()], device, true));
        let mut row = list.spawn((
            widgets::focus_row(),
            Steppable,
            About(text!("bind-about")),
            replace,
            add,
        ));
        let entity = row.id();
        let click_add = move |mut press: On<Pointer<Press>>, mut commands: Commands| {
            press.propagate(false);
            commands.trigger(Stepped { entity, by: 1 });
        };
        row.with_children(|row| {
            row.spawn((widgets::label(action.title()), widgets::one_line()));
            row.spawn((BoundKeys { action, device }, keys));
            let plus = widgets::text("+", theme::font(24.0, FontWeight::SEMIBOLD), theme::ACCENT);
            row.spawn((
                Node {
                    padding: UiRect::horizontal(px(8)),
                    ..default()
                },
                children![plus],
            ))
            .observe(click_add);
        });
        lower(row);
    }
}

fn listening<E: EntityEvent>(
    actions: Vec<Bindable>,
    device: Device,
    adds: bool,
) -> impl FnMut(On<E>, Commands, Single<&mut Menu>) {
    move |_, mut commands, mut menu| {
        menu.suspended = true;
        let actions = actions.clone();
        commands.insert_resource(Listening {
            actions,
            device,
            adds,
        });
    }
}

/// A click, a press on the other device, or Esc gives up, unless Esc is being given back to Pause.
fn capture(
    mut commands: Commands,
    mut changes: MessageReader<ControlChanged>,
    mut clicks: MessageReader<PointerChanged>,
    listening: Option<ResMut<Listening>>,
    mods: Res<Mods>,
    mut menu: Single<&mut Menu>,
    mut settings: ResMut<PlayerSettings>,
) {
    let presses: Vec<_> = changes.read().filter(|change| change.down).collect();
    let mut gives_up = clicks.read().filter(|click| click.down).count() > 0;
    // The press that began the listening is still among this frame's.
    let Some(mut listening) = listening.filter(|listening| !listening.is_added()) else {
        return;
    };
    let device = listening.device;
    for control in presses.into_iter().map(|press| press.control) {
        let Some(action) = listening.actions.first().filter(|_| !gives_up) else {
            break;
        };
        let wants_escape = *action == Bindable::Game(Action::Pause)
            && settings.keys.actions("escape").next().is_none();
        gives_up = (control.device() == LastDevice::Keyboard) != (device == Device::Keyboard)
            || (control == KeyCode::Escape.into() && !wants_escape);
        let name = control.to_string();
        let is_bound = match listening.adds {
            _ if gives_up => continue,
            true => action.toggle(&mut settings, device, &name),
            false => action.replace(&mut settings, device, &name, mods.descriptions()),
        };
        match is_bound {
            true => _ = listening.actions.remove(0),
            false => _ = commands.write_message(Notice::info(text!("bind-unknown"))),
        }
    }
    if gives_up || listening.actions.is_empty() {
        menu.suspended = false;
        commands.remove_resource::<Listening>();
    }
}

fn show(
    mut commands: Commands,
    (settings, labels, mods): (Res<PlayerSettings>, Res<KeyLabels>, Res<Mods>),
    listening: Option<Res<Listening>>,
    mut last_asked: Local<Option<Bindable>>,
    mut focus: ResMut<Focus>,
    rows: Query<(Entity, Ref<BoundKeys>, &ChildOf)>,
) {
    let asked = listening.and_then(|listening| listening.actions.first().cloned());
    let all_changed = std::mem::replace(&mut *last_asked, asked.clone()) != asked
        || settings.is_changed()
        || labels.is_changed();
    let remark = |words: Phrase, colour| {
        (
            widgets::text(words, theme::font(17.0, FontWeight::MEDIUM), colour),
            widgets::one_line(),
        )
    };
    for (entity, bound, row) in rows
        .iter()
        .filter(|(_, bound, _)| all_changed || bound.is_added())
    {
        let (is_asked, device) = (asked.as_ref() == Some(&bound.action), bound.device);
        if is_asked {
            focus.set(row.parent());
        }
        let names = bound.action.bound(&settings, device);
        let (keys, buttons, prompt) = match device {
            Device::Keyboard => (&names[..], &[][..], text!("press-a-key")),
            Device::Gamepad => (&[][..], &names[..], text!("press-a-button")),
        };
        commands
            .entity(entity)
            .despawn_children()
            .with_children(|row| {
                match bound.action.problem(&settings, device, mods.descriptions()) {
                    _ if is_asked => _ = row.spawn(remark(prompt, theme::ACCENT)),
                    Some(problem) => _ = row.spawn(remark(problem, theme::GOLD)),
                    None => {}
                }
                for control in controls_named(keys, buttons) {
                    row.spawn(widgets::keycap(labels.label(control)));
                }
            });
    }
}
