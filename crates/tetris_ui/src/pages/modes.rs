//! The list of modes.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Piece;
use tetris_view::Skin;

use super::setup::Draft;
use super::{cell, full_page, note, value};
use crate::Page;
use crate::hint::Hint;
use crate::launch::Modes;
use crate::library::Library;
use crate::play::Chosen;

/// Low enough for every built-in mode to be in view, and the top of a mod's below them.
const ROW_HEIGHT: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Modes), open);
}

fn open(
    mut commands: Commands,
    skin: Skin,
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
            for (family, piece) in modes.iter().zip(Piece::ALL.iter().cycle()) {
                let tile = Node {
                    width: px(20),
                    height: px(20),
                    flex_shrink: 0.0,
                    ..default()
                };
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
                        (tile, skin.sheet().image_node(skin.tiles(), piece.index())),
                        cell(115.0, JustifyContent::Start, widgets::label(&family.title)),
                        cell(650.0, JustifyContent::Start, note(&family.about)),
                        cell(115.0, JustifyContent::End, value(&best, theme::GOLD)),
                    ],
                ));
                row.entry::<Node>()
                    .and_modify(|mut node| node.min_height = px(ROW_HEIGHT));
                if family.find(&focused).is_some() {
                    row.insert(FirstFocus);
                }
            }
        });
}
