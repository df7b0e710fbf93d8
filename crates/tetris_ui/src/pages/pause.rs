//! The pause menu.

use arcade::prelude::*;
use bevy::ecs::spawn::SpawnIter;
use bevy::prelude::*;

use super::{opening, opens, to_title};
use crate::Page;
use crate::play::retry;
use crate::review::{Retrying, back_to_review};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Pause), open);
}

fn open(mut commands: Commands, retrying: Option<Res<Retrying>>) {
    let panel = Node {
        width: px(340),
        padding: UiRect::all(px(28)),
        ..widgets::column(10.0)
    };
    let heading = Node {
        align_self: AlignSelf::Center,
        margin: UiRect::bottom(px(8)),
        ..default()
    };
    commands.spawn((
        (
            widgets::overlay(),
            Menu::default(),
            DespawnOnExit(Page::Pause),
        ),
        on_cancel(opening::<Cancelled>(Page::None)),
        children![(
            widgets::panel_with(panel),
            Children::spawn((
                Spawn((widgets::heading("Paused"), heading)),
                Spawn((widgets::button("Resume"), opens(Page::None))),
                Spawn((widgets::button("Retry"), on_activate(retry::<Activated>))),
                SpawnIter(retrying.map(|_| back_to_review()).into_iter()),
                Spawn((widgets::button("Settings"), opens(Page::Settings))),
                Spawn((
                    widgets::button("Main menu"),
                    on_activate(to_title::<Activated>)
                )),
            )),
        )],
    ));
}
