//! The bests of each mode and ruleset, and the progress that led to them.

use std::path::Path;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Disk, PlayerLibrary};
use tetris_profile::{Group, Record};
use tetris_session::{Phrase, names, numbers, text};

use crate::nav::Page;
use crate::widgets::chart::{self, Axes};
use crate::widgets::{Hint, cell, full_page, note, value, watch_file};

/// With more games than this, a dot is the best of a stretch of them.
const MOST_DOTS: usize = 100;
const RECENT_GAMES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Records), open)
        .add_systems(Update, show_detail.run_if(in_state(Page::Records)));
}

/// What the page shows of one group, on that group's row.
#[derive(Component)]
struct Detail {
    title: Phrase,
    summary: Phrase,
    /// The games to plot, oldest first.
    dots: Vec<Record>,
    recent: Vec<Record>,
}

/// Holds the detail of the row that it names.
#[derive(Component, Default)]
struct Pane(Option<Entity>);

impl Detail {
    fn of(group: &Group) -> Self {
        let counted: Vec<_> = group
            .games
            .iter()
            .copied()
            .filter(|game| game.counts())
            .collect();
        let stretches = counted.chunks(counted.len().div_ceil(MOST_DOTS).max(1));
        let bests =
            stretches.filter_map(|games| games.iter().copied().max_by(|a, b| compare(a, b)));
        let games = text!("records-games", games = group.games.len());
        let about = text!("joined", first = names::rules(group.rules), second = games);
        let best = match group.best {
            Some(best) => Some(text!("records-best-set", date = numbers::date(best.date))),
            None => names::group_headline(group),
        };
        Self {
            title: names::record(group.games[0]),
            summary: best.map_or(about.clone(), |best| {
                text!("joined", first = about, second = best)
            }),
            dots: bests.cloned().collect(),
            recent: group
                .games
                .iter()
                .rev()
                .take(RECENT_GAMES)
                .copied()
                .cloned()
                .collect(),
        }
    }
}

fn compare(a: &Record, b: &Record) -> std::cmp::Ordering {
    a.rank.compare((&a.tally, a.time_ms), (&b.tally, b.time_ms))
}

fn open(mut commands: Commands, library: Res<PlayerLibrary>) {
    let groups = library.records.groups();
    let mut page = full_page(&mut commands, Page::Records, text!("records"), |bar| {
        if !groups.is_empty() {
            bar.spawn(Hint::choose(text!("records-watch")));
        }
    });
    if groups.is_empty() {
        page.with_child(note(text!("records-none")));
        return;
    }
    let page = page.id();
    let panes = Node {
        align_items: AlignItems::Start,
        ..widgets::row(20.0)
    };
    commands
        .spawn((panes, ChildOf(page)))
        .with_children(|panes| {
            panes
                .spawn(widgets::scroll_list(596.0))
                .with_children(|list| groups.iter().for_each(|group| _ = list.spawn(row(group))));
            let pane = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                padding: UiRect::all(px(22)),
                ..widgets::column(8.0)
            };
            panes.spawn((Pane::default(), widgets::panel_with(pane)));
        });
}

fn row(group: &Group) -> impl Bundle + use<> {
    // Matches have no best, so the latest stands in.
    let latest = group.wins_and_losses().and(group.games.last().copied());
    let file = group.best.or(latest).and_then(|game| game.replay.clone());
    let show = move |_: On<Activated>, disk: Res<Disk>, mut commands: Commands| match file
        .as_ref()
        .and_then(|file| Path::new(file).file_name())
    {
        Some(file) => commands.queue(watch_file(
            disk.profile().folder().join("replays").join(file),
        )),
        None => _ = commands.write_message(Notice::info(text!("records-no-replay"))),
    };
    let name = (
        Node {
            width: px(200),
            align_items: AlignItems::Start,
            ..widgets::column(0.0)
        },
        children![
            (
                widgets::label(names::record(group.games[0])),
                widgets::one_line()
            ),
            (note(group.rules), widgets::one_line())
        ],
    );
    let best = match group.wins_and_losses() {
        Some([won, lost]) => format!("{won} – {lost}"),
        None => group
            .best
            .map_or("–".into(), |best| names::headline(best).into()),
    };
    (
        widgets::focus_row(),
        Detail::of(group),
        on_activate(show),
        children![
            name,
            cell(120.0, JustifyContent::End, value(&best, theme::GOLD))
        ],
    )
}

fn show_detail(
    mut commands: Commands,
    focus: Res<Focus>,
    rows: Query<&Detail>,
    pane: Single<(Entity, &mut Pane)>,
) {
    let (entity, mut pane) = pane.into_inner();
    let Some(detail) = focus
        .item()
        .filter(|row| pane.0 != Some(*row))
        .and_then(|row| rows.get(row).ok())
    else {
        return;
    };
    pane.0 = focus.item();
    commands
        .entity(entity)
        .despawn_children()
        .with_children(|pane| {
            pane.spawn(widgets::text(
                &detail.title,
                theme::font(28.0, FontWeight::BOLD),
                theme::TEXT,
            ));
            pane.spawn(note(&detail.summary));
            let section = |title: Phrase| {
                (
                    widgets::caption(title),
                    Node {
                        margin: UiRect::top(px(10)),
                        ..default()
                    },
                )
            };
            if let Some(chart) = progress(&detail.dots) {
                pane.spawn(section(text!("records-progress")));
                pane.spawn(chart);
            }
            pane.spawn(section(text!("records-latest")));
            for game in &detail.recent {
                let pps = numbers::pieces_a_second(&game.tally, game.time_ms);
                let pace = text!("pps", pps = format!("{pps:.2}"));
                pane.spawn((
                    Node {
                        justify_content: JustifyContent::SpaceBetween,
                        ..widgets::row(0.0)
                    },
                    children![
                        cell(170.0, JustifyContent::Start, note(numbers::date(game.date))),
                        cell(150.0, JustifyContent::End, note(&pace)),
                        cell(
                            170.0,
                            JustifyContent::End,
                            value(names::headline(game), theme::TEXT)
                        ),
                    ],
                ));
            }
        });
}

/// Better is always higher, also where it is a shorter time.
fn progress(games: &[Record]) -> Option<impl Bundle + use<>> {
    let (worst, best) = (
        games.iter().min_by(|a, b| compare(a, b))?,
        games.iter().max_by(|a, b| compare(a, b))?,
    );
    let span = best.value() - worst.value();
    let mut leader = &games[0];
    let points = games.iter().enumerate().map(|(index, game)| {
        let is_best = index == 0 || compare(game, leader).is_gt();
        leader = if is_best { game } else { leader };
        let across = if games.len() > 1 {
            index as f32 / (games.len() - 1) as f32
        } else {
            0.5
        };
        let up = if span == 0.0 {
            1.0
        } else {
            (game.value() - worst.value()) / span
        };
        (Vec2::new(across, up as f32), is_best)
    });
    let axes = Axes {
        top: names::headline(best).into(),
        bottom: if span == 0.0 {
            String::new()
        } else {
            names::headline(worst).into()
        },
        left: numbers::date(games[0].date),
        right: numbers::date(games[games.len() - 1].date),
    };
    Some(chart::dots(200.0, points.collect(), &axes))
}
