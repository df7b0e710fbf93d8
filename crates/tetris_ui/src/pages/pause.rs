//! The pause menu.

use arcade::prelude::*;
use bevy::prelude::*;

use super::{opening, opens, to_title};
use crate::Page;
use crate::play::retry;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Pause), open);
}

fn open(mut commands: Commands) {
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
            children![
                (widgets::heading("Paused"), heading),
                (widgets::button("Resume"), opens(Page::None)),
                (widgets::button("Retry"), on_activate(retry::<Activated>)),
                (widgets::button("Settings"), opens(Page::Settings)),
                (
                    widgets::button("Main menu"),
                    on_activate(to_title::<Activated>)
                ),
            ],
        )],
    ));
}
