//! The list of modes.

use arcade::prelude::*;
use bevy::prelude::*;

use super::setup::Draft;
use super::{cell, full_page, note, value};
use crate::Page;
use crate::hint::Hint;
use crate::launch::Modes;
use crate::library::Library;
use crate::play::Chosen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Modes), open);
}

fn open(
    mut commands: Commands,
    modes: Res<Modes>,
    chosen: Res<Chosen>,
    library: Res<Library>,
    last: Option<Res<Draft>>,
) {
    let focused = last.map_or(chosen.mode.name.clone(), |draft| {
        draft.choice.mode.name.clone()
    });
    let page = full_page(
        &mut commands,
        (Page::Modes, Page::Main),
        "Modes",
        [Hint::choose("Choose")],
    )
    .id();
    commands
        .spawn((widgets::scroll_list(596.0), ChildOf(page)))
        .with_children(|list| {
            for family in modes.iter() {
                let draft = Draft::new(family, &chosen, &modes);
                let best = library
                    .records
                    .best(&draft.choice.mode, &draft.choice.rules);
                let best = best.map(|best| best.headline()).unwrap_or_default();
                let choose = move |_: On<Activated>,
                                   mut commands: Commands,
                                   mut page: ResMut<NextState<Page>>| {
                    commands.insert_resource(draft.clone());
                    page.set(Page::Setup);
                };
                let mut row = list.spawn((
                    widgets::focus_row(),
                    on_activate(choose),
                    children![
                        cell(130.0, JustifyContent::Start, widgets::label(&family.title)),
                        cell(660.0, JustifyContent::Start, note(&family.about)),
                        cell(115.0, JustifyContent::End, value(&best, theme::GOLD)),
                    ],
                ));
                if family.find(&focused).is_some() {
                    row.insert(FirstFocus);
                }
            }
        });
}
