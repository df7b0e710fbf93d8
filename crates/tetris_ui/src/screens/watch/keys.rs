//! The keys that were down at the moment on show.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Command, Key};
use tetris_play::{Board, ReplayViewer, Replayed};
use tetris_profile::Action;
use tetris_session::{names, text};

use crate::hud::{Hud, HudSlot};
use crate::nav::CurrentVisit;
use crate::widgets::card;

/// A tap stays lit for this long, since it may be shorter than a frame.
const AFTERGLOW_TICKS: u32 = 80;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_panel).add_systems(Update, light);
}

#[derive(Component)]
struct Lamp(Key);

fn add_panel(
    added: On<Add, HudSlot>,
    slots: Query<&HudSlot>,
    boards: Query<(&Board, &Hud), With<Replayed>>,
    mut commands: Commands,
) {
    let Ok(slot) = slots.get(added.entity) else {
        return;
    };
    let Ok((board, Hud::Full)) = boards.get(slot.board) else {
        return;
    };
    commands
        .spawn((card(), ChildOf(added.entity)))
        .with_children(|panel| {
            panel.spawn(widgets::caption(text!("viewer-keys")));
            let keys = Action::ALL
                .iter()
                .filter_map(|action| Some((names::action(*action), action.key()?)));
            for (title, key) in
                keys.filter(|(_, key)| *key != Key::SoftDrop2 && board.rules().allows(*key))
            {
                let node = Node {
                    width: percent(100),
                    padding: UiRect::vertical(px(3)),
                    justify_content: JustifyContent::Center,
                    border_radius: BorderRadius::all(px(6)),
                    ..default()
                };
                let title =
                    widgets::text(title, theme::font(15.0, FontWeight::MEDIUM), theme::TEXT);
                panel.spawn((Lamp(key), node, children![(title, widgets::one_line())]));
            }
        });
}

fn light(
    viewer: Single<&ReplayViewer, With<CurrentVisit>>,
    mut lamps: Query<(&Lamp, &mut BackgroundColor)>,
) {
    let Some(board) = viewer.games().next() else {
        return;
    };
    for (&Lamp(key), mut background) in &mut lamps {
        let commands = viewer.timeline(0).recording().commands();
        let past = &commands[..commands.partition_point(|(tick, _)| *tick < board.ticks())];
        let mut recent = past
            .iter()
            .rev()
            .take_while(|(tick, _)| tick + AFTERGLOW_TICKS > board.ticks());
        let tapped = recent
            .any(|(_, command)| [Command::Press(key), Command::Step(key.tap())].contains(command));
        let lit = tapped || board.is_down(key);
        background.set_if_neq(BackgroundColor(if lit {
            theme::ACCENT.darker(0.35)
        } else {
            theme::RAISED
        }));
    }
}
