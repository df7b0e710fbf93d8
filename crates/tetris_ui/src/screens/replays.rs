//! The list of replays.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::Disk;
use tetris_profile::{Record, ReplayFile, figures};

use super::{cell, full_page, note, value};
use crate::Page;
use crate::hint::Hint;
use crate::library::Library;
use crate::watch::open_replay;

const PAGE_LENGTH: usize = 10;
const ABOUT: &str = "Every game that you play is saved here. To watch someone else's, drop its file on this window.";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(OnEnter(Page::Replays), open)
        .add_systems(
            Update,
            fill.run_if(in_state(Page::Replays).and_then(resource_changed::<Shelf>)),
        );
}

#[derive(Resource, Default)]
struct Shelf {
    files: Vec<ReplayFile>,
    page: usize,
}

impl Shelf {
    fn pages(&self) -> usize {
        self.files.len().div_ceil(PAGE_LENGTH).max(1)
    }
}

#[derive(Component)]
struct List;

fn open(mut commands: Commands, disk: Res<Disk>) {
    let hints = [Hint::choose("Watch"), Hint::sideways("Turn the page")];
    full_page(&mut commands, (Page::Replays, Page::Main), "Replays", hints)
        .with_child((List, widgets::column(4.0)));
    disk.run(
        |profile| profile.replays(),
        |files, world| match files {
            Ok(files) => world.resource_mut::<Shelf>().files = files,
            Err(error) => _ = world.write_message(Notice::warning(error.to_string())),
        },
    );
}

fn turn_page(stepped: On<Stepped>, mut shelf: ResMut<Shelf>) {
    shelf.page = (shelf.page as i32 + stepped.by).rem_euclid(shelf.pages() as i32) as usize;
}

fn fill(
    mut commands: Commands,
    shelf: Res<Shelf>,
    library: Res<Library>,
    list: Single<Entity, With<List>>,
) {
    let page = shelf.page.min(shelf.pages() - 1);
    let files = shelf.files.iter().skip(page * PAGE_LENGTH);
    let mut list = commands.entity(*list);
    list.despawn_children().with_children(|list| {
        for file in files.take(PAGE_LENGTH) {
            list.spawn(row(file, library.records.of_replay(&file.file_name)));
        }
        if shelf.pages() > 1 {
            let place = format!("{} of {}", page + 1, shelf.pages());
            list.spawn((widgets::stepper("Page", &place), on_step(turn_page)));
        }
        let apart = Node {
            margin: UiRect::top(px(10)),
            ..default()
        };
        list.spawn((note(ABOUT), apart));
    });
}

fn row(file: &ReplayFile, record: Option<&Record>) -> impl Bundle + use<> {
    let path = file.path.clone();
    let watch = move |_: On<Activated>, disk: Res<Disk>| open_replay(&disk, path.clone());
    let date = note(&figures::date(file.date));
    let title = widgets::label(record.map_or(&file.title, |record| &record.title));
    let detail = record.map(|game| format!("{} rules · {} lines", game.rules, game.tally.lines));
    let result = record.map_or("–".into(), Record::headline);
    (
        (widgets::focus_row(), Steppable),
        (on_step(turn_page), on_activate(watch)),
        children![
            cell(170.0, JustifyContent::Start, date),
            cell(300.0, JustifyContent::Start, (title, TextLayout::no_wrap())),
            cell(
                260.0,
                JustifyContent::Start,
                note(&detail.unwrap_or_default())
            ),
            cell(160.0, JustifyContent::End, value(&result, theme::TEXT)),
        ],
    )
}
