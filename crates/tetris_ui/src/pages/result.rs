//! The result of a game.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Ending, Game, Goal, Rank};
use tetris_play::{Board, GameKept};
use tetris_profile::{Kept, figures};

use super::{dialog, note, to_title, value};
use crate::Page;
use crate::chart::{self, Axes};
use crate::finesse::WastedKeys;
use crate::play::{MainBoard, retry};
use crate::review;
use crate::watch;

/// The pace is plotted in stretches of about this many pieces, and in no more than so many.
const PIECES_A_BAR: u32 = 4;
const MOST_BARS: u32 = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Result), open)
        .add_systems(Update, receive);
}

/// What saving a game or a match found. It arrives a moment after the end.
#[derive(Component, Deref)]
pub(super) struct Saved(Kept);

fn receive(
    mut commands: Commands,
    mut games: MessageReader<GameKept>,
    page: Res<State<Page>>,
    mut next: ResMut<NextState<Page>>,
) {
    for game in games.read() {
        if let Ok(mut board) = commands.get_entity(game.board) {
            board.try_insert(Saved(game.kept.clone()));
            if **page == Page::Result && matches!(*next, NextState::Unchanged) {
                next.set(Page::Result);
            }
        }
    }
}

fn open(
    mut commands: Commands,
    board: Single<(&Board, Option<&Saved>, &WastedKeys), With<MainBoard>>,
) {
    let (game, kept) = (board.0, board.1.map(|saved| &saved.0));
    let column = Node {
        width: px(780),
        ..widgets::column(18.0)
    };
    let cancel = on_cancel(to_title::<Cancelled>);
    dialog(&mut commands, Page::Result, cancel, column).with_children(|panel| {
        panel.spawn(headline(game, kept));
        panel.spawn(table(game, board.2));
        if let Some(kept) = kept.filter(|kept| kept.pace.points.len() >= 2 * PIECES_A_BAR as usize)
        {
            panel.spawn(pace(game, kept));
        }
        let buttons = Node {
            justify_content: JustifyContent::Center,
            ..widgets::row(12.0)
        };
        panel.spawn(buttons).with_children(|buttons| {
            buttons.spawn((widgets::button("Retry"), on_activate(retry::<Activated>)));
            if let Some(replay) = kept
                .map(|kept| kept.replay.clone())
                .filter(|replay| !replay.needs_mods)
            {
                review::spawn_button(buttons, &replay.recording);
                buttons.spawn(watch::button(replay));
            }
            buttons.spawn((
                widgets::button("Main menu"),
                on_activate(to_title::<Activated>),
            ));
        });
    });
}

fn headline(game: &Game, kept: Option<&Kept>) -> impl Bundle + use<> {
    let mode = game.mode();
    let ending = match (game.over(), mode.goal) {
        (Some(Ending::Goal), Goal::Time(_)) => "Time is up",
        (Some(Ending::Goal), _) => "Complete",
        _ => "Game over",
    };
    let figure = match (mode.rank, game.progress()) {
        (Rank::Fastest, Some((done, goal))) if done < goal => format!("{done} of {goal}"),
        (Rank::Fastest | Rank::Longest, _) => figures::clock(game.time_ms()),
        (Rank::Level, _) => format!("Level {}", game.tally().level),
        _ => figures::grouped(game.tally().score),
    };
    let before = kept
        .and_then(|kept| kept.previous_best.as_ref())
        .map(|best| best.headline());
    let is_best = kept.is_some_and(|kept| kept.is_best);
    let standing = match (kept.map(|kept| &kept.record), before) {
        _ if kept.is_some_and(|kept| !kept.problems.is_empty()) => "Not saved".into(),
        (_, Some(before)) if is_best => format!("New best! It was {before}"),
        _ if is_best => "Your first record".into(),
        (Some(None), _) => "A mod changed this game, so it sets no record".into(),
        (Some(Some(record)), _) if record.assisted => {
            "This game had a head start, so it sets no record".into()
        }
        (_, Some(before)) => format!("Your best is {before}"),
        _ => String::new(),
    };
    (
        Node {
            align_items: AlignItems::Center,
            ..widgets::column(0.0)
        },
        children![
            widgets::caption(&format!("{} · {} rules", mode.title, game.rules().name())),
            widgets::text(ending, theme::font(30.0, FontWeight::BOLD), theme::TEXT),
            widgets::text(
                &figure,
                theme::tabular_font(64.0, FontWeight::EXTRA_BOLD),
                theme::ACCENT
            ),
            value(
                &standing,
                if is_best {
                    theme::GOLD
                } else {
                    theme::TEXT_DIM
                }
            ),
        ],
    )
}

fn table(game: &Game, wasted: &WastedKeys) -> impl Bundle + use<> {
    let (tally, time) = (game.tally(), game.time_ms());
    let entries = [
        ("Score", figures::grouped(tally.score)),
        ("Time", figures::clock(time)),
        ("Lines", figures::grouped(tally.lines)),
        ("Level", tally.level.to_string()),
        (
            "Pieces / s",
            format!("{:.2}", figures::pieces_a_second(tally, time)),
        ),
        (
            "Keys / piece",
            format!("{:.2}", figures::keys_a_piece(tally)),
        ),
        (
            "Attack / min",
            format!("{:.1}", figures::attack_a_minute(tally, time)),
        ),
        ("Wasted keys", wasted.0.to_string()),
        ("Quads", tally.quads.to_string()),
        ("Spins", tally.spins.to_string()),
        ("All clears", tally.all_clears.to_string()),
        ("Best combo", tally.best_combo.to_string()),
    ];
    let entries = entries.map(|(name, figure)| {
        let entry = Node {
            align_items: AlignItems::Center,
            ..widgets::column(0.0)
        };
        (entry, children![note(name), value(&figure, theme::TEXT)])
    });
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(6, 1.0),
        row_gap: px(12),
        ..default()
    };
    (
        grid,
        Children::spawn(bevy::ecs::spawn::SpawnIter(entries.into_iter())),
    )
}

fn pace(game: &Game, kept: &Kept) -> impl Bundle + use<> {
    let rates = kept
        .pace
        .pieces_a_second((game.tally().pieces / PIECES_A_BAR).min(MOST_BARS) as usize);
    let fastest = rates.iter().copied().fold(0.1, f32::max);
    let axes = Axes {
        top: format!("{fastest:.1}"),
        bottom: "0".into(),
        left: "0:00".into(),
        right: figures::short_clock(game.time_ms()),
    };
    let shares = rates.iter().map(|rate| rate / fastest).collect();
    (
        widgets::column(6.0),
        children![
            widgets::caption("Pace, in pieces a second"),
            chart::bars(110.0, shares, &axes)
        ],
    )
}
