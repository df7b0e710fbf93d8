//! The move on show: the two boards, and the verdict in words.

use std::cmp::Reverse;
use std::fmt::Display;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Game, Key, Piece};
use tetris_search::review::{Turn, Verdict};
use tetris_view::{ROWS_ABOVE, Skin};

use super::{Judged, Reviewed, badge};
use crate::Page;
use crate::diagram::{Diagram, spawn_pieces};
use crate::pages::note;

/// In stage units.
const BOARD: Vec2 = Vec2::new(216.0, 466.0);
const PIECE_CELL: f32 = 16.0;
/// More pieces than this are more than the eye can follow.
const MOST_STEPS: usize = 5;

pub(super) fn plugin(app: &mut App) {
    let shown = in_state(Page::Review).and_then(resource_exists::<Reviewed>);
    app.add_systems(Update, show.run_if(shown));
}

#[derive(Component)]
pub(super) struct Boards;

/// The move that it describes, and whether that had been judged.
#[derive(Component, Default, PartialEq)]
struct Words(Option<(usize, bool)>);

pub(super) fn words() -> impl Bundle {
    let panel = Node {
        padding: UiRect::axes(px(18), px(12)),
        flex_grow: 1.0,
        ..widgets::column(6.0)
    };
    (Words::default(), widgets::panel_with(panel))
}

/// With a capital and a full stop.
pub(crate) fn sentence(words: &impl Display) -> String {
    let words = words.to_string();
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

fn show(
    mut commands: Commands,
    reviewed: Res<Reviewed>,
    skin: Skin,
    stage: Res<Stage>,
    boards: Single<Entity, With<Boards>>,
    words: Single<(Entity, &mut Words)>,
) {
    let (index, (panel, mut words)) = (reviewed.shown(), words.into_inner());
    let (turn, judged) = (
        &reviewed.game.review.turns()[index],
        reviewed.judged.get(index),
    );
    let moved_on = words.set_if_neq(Words(Some((index, judged.is_some()))));
    if !moved_on && !skin.is_changed() && !stage.is_changed() {
        return;
    }
    let game = reviewed.game.timeline.seek(turn.ticks).into_game();
    let mut boards = commands.entity(*boards);
    boards.despawn_children().with_children(|row| {
        spawn_pieces_in_sight(row, &skin, &game);
        spawn_boards(row, &skin, &stage, &game, turn, judged);
    });
    let mut panel = commands.entity(panel);
    panel
        .despawn_children()
        .with_children(|panel| match judged {
            Some(judged) => spawn_words(panel, &game, turn, judged),
            None => _ = panel.spawn(widgets::label("Not judged yet…")),
        });
}

fn spawn_pieces_in_sight(row: &mut ChildSpawnerCommands, skin: &Skin, game: &Game) {
    let column = Node {
        width: px(104),
        height: percent(100),
        justify_content: JustifyContent::SpaceBetween,
        ..widgets::column(8.0)
    };
    row.spawn(column).with_children(|column| {
        let mut card = |title, pieces: Vec<Piece>| {
            spawn_pieces(column, (skin, game.rules()), title, &pieces, PIECE_CELL);
        };
        if game.rules().allows(Key::Hold) {
            card("Hold", game.hold().into_iter().collect());
        }
        card(
            "In play",
            game.active().iter().map(|pose| pose.piece).collect(),
        );
        card("Next", game.previews().take(MOST_STEPS).collect());
    });
}

fn spawn_boards(
    row: &mut ChildSpawnerCommands,
    skin: &Skin,
    stage: &Stage,
    game: &Game,
    turn: &Turn,
    judged: Option<&Judged>,
) {
    let rows = game.rules().visible_rows() + ROWS_ABOVE - 1;
    let fits = BOARD / ivec2(game.rules().width(), rows).as_vec2();
    let cell = (fits.min_element() * stage.pixels_per_unit).floor() / stage.pixels_per_unit;
    let mut board = |title, pieces, crosses| {
        let column = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            height: percent(100),
            align_items: AlignItems::End,
            ..widgets::column(0.0)
        };
        let titled = Node {
            align_items: AlignItems::Center,
            ..widgets::column(8.0)
        };
        let diagram = Diagram {
            matrix: game.matrix(),
            rows,
            cell,
            pieces,
            crosses,
        };
        row.spawn(column).with_children(|column| {
            column.spawn(titled).with_children(|titled| {
                titled.spawn(widgets::caption(title));
                diagram.spawn(titled, skin);
            });
        });
    };
    let crosses = judged.map_or(&[][..], |judged| judged.reason.cells());
    board(
        "Played",
        vec![(turn.played.piece(), turn.played.cells())],
        crosses,
    );

    let steps = judged
        .iter()
        .flat_map(|judged| &judged.best)
        .take(MOST_STEPS);
    let steps = steps.map(|step| (step.placement.piece(), step.cells));
    let title = match judged.map(|judged| (judged.verdict, is_another(turn, judged))) {
        Some((Verdict::Best | Verdict::Good, true)) => "Another way",
        Some((_, true)) => "Better",
        _ => "How it goes on",
    };
    board(title, steps.collect(), &[]);
}

fn is_another(turn: &Turn, judged: &Judged) -> bool {
    let best = judged.best.first();
    best.is_some_and(|best| best.placement != turn.played)
}

fn spawn_words(panel: &mut ChildSpawnerCommands, game: &Game, turn: &Turn, judged: &Judged) {
    let verdict = judged.verdict;
    let name = theme::font(26.0, FontWeight::BOLD);
    panel.spawn(widgets::row(10.0)).with_children(|row| {
        row.spawn(badge::badge(verdict, 32.0));
        row.spawn((
            widgets::text(badge::name(verdict), name, badge::colour(verdict)),
            Node {
                flex_grow: 1.0,
                ..default()
            },
        ));
        if judged.kept == Ok(true) {
            row.spawn(note("Kept as a puzzle"));
        }
    });
    let piece = turn.played.piece();
    panel.spawn(widgets::label(&format!("The {piece} {}.", judged.reason)));
    if verdict >= Verdict::Inaccuracy {
        panel.spawn(note(&advice(game, judged)));
    }
}

fn advice(game: &Game, judged: &Judged) -> String {
    let Some(first) = judged.best.first().map(|step| step.placement.piece()) else {
        return String::new();
    };
    let mut advice = match game.active().is_some_and(|pose| pose.piece == first) {
        true => format!("Put the {first} at 1 instead."),
        false => format!("Hold, and put the {first} at 1."),
    };
    let steps = judged.best.iter().take(MOST_STEPS).zip(1..);
    let greatest = steps.min_by_key(|(step, _)| Reverse((step.award.attack, step.award.lines)));
    match greatest.and_then(|(step, number)| Some((step.earns()?, number))) {
        Some((clear, 1)) => advice += &format!(" That makes {clear}."),
        Some((clear, number)) => advice += &format!(" Piece {number} then makes {clear}."),
        None => advice += " The numbers show how the next pieces fit.",
    }
    advice
}
