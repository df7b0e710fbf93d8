//! The lists of replays: the player's own, and those that they imported.

mod name;
mod opening;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Disk, PlayerLibrary};
use tetris_session::{ReplayList, ReplayRow, sum_up, text};

use crate::nav::Page;
use crate::widgets::{Hint, cell, full_page, note, value, watch_file};

const PAGE_LENGTH: usize = 9;

pub(super) fn plugin(app: &mut App) {
    let filling = fill.run_if(in_state(Page::Replays).and_then(resource_changed::<Listed>));
    app.init_resource::<Listed>()
        .add_plugins((name::plugin, opening::plugin))
        .add_systems(OnEnter(Page::Replays), (open, read, fill).chain())
        .add_systems(Update, filling);
}

/// The replays as they were last read, and which of them are in view.
#[derive(Resource, Default)]
struct Listed {
    replays: ReplayList,
    shows_imported: bool,
    page: usize,
    /// Whether the player has gone to another list or page since this page opened.
    has_turned: bool,
}

impl Listed {
    fn pages(&self) -> usize {
        self.replays
            .count(self.shows_imported)
            .div_ceil(PAGE_LENGTH)
            .max(1)
    }
}

/// The node that holds the rows.
#[derive(Component, Default)]
struct Rows(Option<Vec<ReplayRow>>);

#[derive(Component)]
struct ListChooser;

#[derive(Component)]
struct PageChooser;

fn open(mut commands: Commands, mut listed: ResMut<Listed>) {
    listed.has_turned = false;
    let mut page = full_page(&mut commands, Page::Replays, text!("replays"), |bar| {
        bar.spawn(Hint::choose(text!("replays-watch")));
        bar.spawn(Hint::sideways(text!("replays-turn")));
    });
    let other_list = |_: On<Stepped>, mut listed: ResMut<Listed>| {
        (listed.shows_imported, listed.page) = (!listed.shows_imported, 0);
        listed.has_turned = true;
    };
    page.with_children(|page| {
        let rows = Node {
            height: px(PAGE_LENGTH as f32 * 48.0),
            ..widgets::column(2.0)
        };
        page.spawn(widgets::column(2.0)).with_children(|list| {
            list.spawn((
                ListChooser,
                widgets::stepper(text!("replays-show"), ""),
                on_step(other_list),
            ));
            list.spawn((Rows::default(), rows));
            list.spawn((
                PageChooser,
                widgets::stepper(text!("replays-page"), ""),
                on_step(turn_page),
            ));
        });
        page.spawn(widgets::row(12.0)).with_children(|row| {
            row.spawn((
                widgets::button(text!("open-files")),
                on_activate(opening::choose_files),
            ));
            row.spawn((
                widgets::button(text!("import-folder")),
                on_activate(opening::choose_folder),
            ));
            row.spawn((widgets::button(text!("your-name")), on_activate(ask_name)));
            row.spawn((
                note(text!("replays-about")),
                Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    ..default()
                },
            ));
        });
    });
}

fn read(disk: Res<Disk>) {
    disk.read(ReplayList::read, |replays, world| {
        world.write_message_batch(sum_up(&replays.problems).map(Notice::warning));
        world.resource_mut::<Listed>().replays = replays;
    });
}

fn ask_name(_: On<Activated>, listed: Res<Listed>, mut commands: Commands) {
    match listed.replays.names() {
        names if names.is_empty() => {
            _ = commands.write_message(Notice::info(text!("replays-none-imported")))
        }
        names => _ = commands.spawn(name::AskName::new(names, |_| ())),
    }
}

fn turn_page(stepped: On<Stepped>, mut listed: ResMut<Listed>) {
    listed.has_turned = true;
    listed.page = (listed.page as i32 + stepped.by).rem_euclid(listed.pages() as i32) as usize;
}

fn fill(
    mut commands: Commands,
    listed: Res<Listed>,
    library: Res<PlayerLibrary>,
    rows: Single<(Entity, &mut Rows)>,
    mut focus: ResMut<Focus>,
    mut steppers: Query<
        (&mut Stepper, Has<ListChooser>),
        Or<(With<ListChooser>, With<PageChooser>)>,
    >,
) {
    let (imported, page) = (listed.shows_imported, listed.page.min(listed.pages() - 1));
    for (mut stepper, chooses_list) in &mut steppers {
        let words = match (chooses_list, imported) {
            (true, true) => text!("replays-imported"),
            (true, false) => text!("replays-own"),
            (false, _) => text!("count-of", count = page + 1, of = listed.pages()),
        };
        stepper.set_if_neq(Stepper(words.into()));
    }
    let indices = page * PAGE_LENGTH..(page + 1) * PAGE_LENGTH;
    let wanted: Vec<_> = indices
        .map_while(|index| listed.replays.row(imported, index, &library.records))
        .collect();
    // Rows that stay as they are keep the focus.
    let (entity, mut shown) = rows.into_inner();
    if shown.0.as_ref() != Some(&wanted) || wanted.is_empty() {
        commands
            .entity(entity)
            .despawn_children()
            .with_children(|list| {
                let rows = Vec::from_iter(wanted.iter().map(|replay| list.spawn(row(replay)).id()));
                match (rows.first(), &shown.0) {
                    (Some(newest), None) => _ = list.commands().entity(*newest).insert(FirstFocus),
                    // The folder is read after the page has opened.
                    (Some(newest), _) if !listed.has_turned => focus.set(*newest),
                    _ => {}
                }
                if wanted.is_empty() {
                    let words = if imported {
                        text!("replays-none-imported")
                    } else {
                        text!("replays-none")
                    };
                    list.spawn((
                        note(words),
                        Node {
                            margin: UiRect::all(px(18)),
                            ..default()
                        },
                    ));
                }
            });
        shown.0 = Some(wanted);
    }
}

fn row(replay: &ReplayRow) -> impl Bundle + use<> {
    let (path, replay) = (replay.path.clone(), replay.clone());
    let watch =
        move |_: On<Activated>, mut commands: Commands| commands.queue(watch_file(path.clone()));
    (
        (widgets::focus_row(), Steppable),
        (on_step(turn_page), on_activate(watch)),
        children![
            cell(170.0, JustifyContent::Start, note(replay.date)),
            cell(320.0, JustifyContent::Start, widgets::label(replay.title)),
            cell(240.0, JustifyContent::Start, note(replay.detail)),
            cell(
                160.0,
                JustifyContent::End,
                value(replay.result, theme::TEXT)
            ),
        ],
    )
}
