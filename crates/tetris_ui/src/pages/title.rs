//! The title page: the name, the ways in, and the controls.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_profile::Action;
use tetris_view::Art;

use super::{note, opens};
use crate::Page;
use crate::hint::{Hint, hint_bar};
use crate::play::{Chosen, retry};

const CONTROLS: [(&[Action], &str); 8] = [
    (&[Action::Left, Action::Right], "Move"),
    (
        &[Action::Anticlockwise, Action::Clockwise],
        "Turn left, right",
    ),
    (&[Action::Flip], "Half turn"),
    (&[Action::SoftDrop], "Soft drop"),
    (&[Action::HardDrop], "Hard drop"),
    (&[Action::Hold], "Hold for later"),
    (&[Action::Pause], "Pause"),
    (&[Action::Retry], "Retry"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Main), open);
}

fn open(mut commands: Commands, art: Res<Art>, chosen: Res<Chosen>) {
    let logo = Node {
        width: px(640),
        height: px(140),
        ..default()
    };
    let quit =
        |_: On<Activated>, mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    let buttons = (
        Node {
            width: px(300),
            justify_content: JustifyContent::SpaceBetween,
            ..widgets::column(10.0)
        },
        children![
            (
                widgets::button(&format!("Play {}", chosen.mode.title)),
                on_activate(retry::<Activated>)
            ),
            (widgets::button("Modes"), opens(Page::Modes)),
            (widgets::button("Puzzles"), crate::puzzles::opens()),
            (widgets::button("Records"), opens(Page::Records)),
            (widgets::button("Replays"), opens(Page::Replays)),
            (widgets::button("Settings"), opens(Page::Settings)),
            (widgets::button("Quit"), on_activate(quit)),
        ],
    );
    let card = Node {
        width: px(260),
        padding: UiRect::axes(px(24), px(20)),
        justify_content: JustifyContent::SpaceBetween,
        ..widgets::column(7.0)
    };
    let controls = CONTROLS.map(|(actions, words)| Hint::bound(actions, words));
    let controls = Children::spawn((Spawn(widgets::caption("Controls")), controls.to_vec()));
    let left_of_demo = Node {
        align_items: AlignItems::Center,
        margin: UiRect::right(px(330)),
        ..widgets::column(0.0)
    };
    let arrows = [GamepadButton::DPadUp, GamepadButton::DPadDown];

    commands.spawn((
        (stage_root(), Menu::default(), DespawnOnExit(Page::Main)),
        children![
            (
                left_of_demo,
                children![
                    (logo, ImageNode::new(art.logo.clone())),
                    (
                        note("Fill a row to clear it. Keep the stack from reaching the top."),
                        Node {
                            margin: UiRect::bottom(px(36)),
                            ..default()
                        }
                    ),
                    (
                        Node {
                            align_items: AlignItems::Stretch,
                            margin: UiRect::bottom(px(30)),
                            ..widgets::row(24.0)
                        },
                        children![buttons, (widgets::panel_with(card), controls)],
                    ),
                ]
            ),
            (
                hint_bar(),
                children![
                    Hint::fixed(&[KeyCode::ArrowUp, KeyCode::ArrowDown], &arrows, "Move"),
                    Hint::choose("Choose")
                ],
            ),
        ],
    ));
}
