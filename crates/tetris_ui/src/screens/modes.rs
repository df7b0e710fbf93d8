//! The list of modes.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Piece;
use tetris_play::{Disk, GameSetups, PlayerLibrary};
use tetris_session::{names, text};
use tetris_view::Skin;

use crate::nav::{Go, Page, Place, TitlePage};
use crate::widgets::{Hint, cell, full_page, note, value};

/// Low enough for every built-in mode to be in view, and the top of a mod's below them.
const ROW_HEIGHT: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Modes), open);
}

fn open(mut commands: Commands, skin: Skin, setups: Res<GameSetups>, library: Res<PlayerLibrary>) {
    let hints = |bar: &mut ChildSpawnerCommands| _ = bar.spawn(Hint::choose(text!("hint-choose")));
    let page = full_page(&mut commands, Page::Modes, text!("modes"), hints).id();
    let list = commands
        .spawn((widgets::scroll_list(596.0), ChildOf(page)))
        .id();
    for (index, setup) in setups.all().iter().enumerate() {
        let tile = Node {
            width: px(20),
            height: px(20),
            flex_shrink: 0.0,
            ..default()
        };
        let best = library
            .records
            .best(&setup.choice.mode, &setup.choice.rules);
        let best = best.map(names::headline).unwrap_or_default();
        let choose = move |_: On<Activated>,
                           mut setups: ResMut<GameSetups>,
                           disk: Res<Disk>,
                           mut go: MessageWriter<Go>| {
            disk.saver().wait();
            setups.select(index, disk.profile());
            go.write(Go::To(Place::Title(TitlePage::Setup)));
        };
        let mut row = commands.spawn((
            (widgets::focus_row(), on_activate(choose), ChildOf(list)),
            children![
                (
                    tile,
                    skin.sheet()
                        .image_node(skin.tiles(), index % Piece::ALL.len())
                ),
                cell(
                    115.0,
                    JustifyContent::Start,
                    widgets::label(&setup.family.title)
                ),
                cell(650.0, JustifyContent::Start, note(&setup.family.about)),
                cell(115.0, JustifyContent::End, value(best, theme::GOLD)),
            ],
        ));
        row.insert_if(FirstFocus, || index == setups.selected_index())
            .entry::<Node>()
            .and_modify(|mut node| node.min_height = px(ROW_HEIGHT));
    }
}
