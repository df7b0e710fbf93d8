//! The pause menu.

use arcade::prelude::*;
use bevy::prelude::*;

use super::{dialog, opening, opens, to_title};
use crate::Page;
use crate::play::retry;
use crate::review::{Retrying, back_to_review};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Pause), open);
}

fn open(mut commands: Commands, retrying: Option<Res<Retrying>>) {
    let column = Node {
        width: px(340),
        ..widgets::column(10.0)
    };
    let heading = Node {
        align_self: AlignSelf::Center,
        margin: UiRect::bottom(px(8)),
        ..default()
    };
    let cancel = on_cancel(opening::<Cancelled>(Page::None));
    dialog(&mut commands, Page::Pause, cancel, column).with_children(|panel| {
        panel.spawn((widgets::heading("Paused"), heading));
        panel.spawn((widgets::button("Resume"), opens(Page::None)));
        panel.spawn((widgets::button("Retry"), on_activate(retry::<Activated>)));
        if retrying.is_some() {
            panel.spawn(back_to_review());
        }
        panel.spawn((widgets::button("Settings"), opens(Page::Settings)));
        panel.spawn((
            widgets::button("Main menu"),
            on_activate(to_title::<Activated>),
        ));
    });
}
