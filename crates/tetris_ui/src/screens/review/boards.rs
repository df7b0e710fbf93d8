//! The two large boards: what the player did, beside the better line at the same piece.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Cell, Key, Piece, Ruleset};
use tetris_session::coach::{Comparison, Frame, words};
use tetris_session::{Phrase, names, text};
use tetris_view::Skin;

use super::look::{placed, small};
use super::reading::{Drawn, Reading, Redraw, ReviewSystems, Shown};
use crate::widgets::{Diagram, note, spawn_piece};

/// In stage units: what a field fits into, and a cell of a piece beside it.
const FIELD: Vec2 = Vec2::new(280.0, 480.0);
const PIECE_CELL: f32 = 12.0;
/// A title has this much room even over a narrower field.
const NARROWEST_TITLE: f32 = 230.0;
/// A low stack is drawn with only this many rows, and so with larger cells.
const LOW_ROWS: i32 = 17;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(ReviewSystems::Draw));
}

#[derive(Component)]
#[require(Drawn)]
struct Boards;

pub(super) fn boards() -> impl Bundle {
    let row = Node {
        justify_content: JustifyContent::SpaceAround,
        align_items: AlignItems::Stretch,
        ..widgets::row(0.0)
    };
    (Boards, placed([-512.0, -230.0, 196.0, 308.0], row))
}

/// One of the two boards.
struct Half {
    title: Phrase,
    colour: Color,
    /// There is none where the coach has no line to show.
    frame: Option<Frame>,
    ghost: Option<[Cell; 4]>,
    /// The line's attack so far.
    attack: Option<u32>,
}

fn draw(mut redraw: Redraw, reading: Shown, boards: Single<Entity, With<Boards>>) {
    redraw.if_changed(*boards, &[reading.revision()], |row, skin, stage| {
        let Some(shown) = reading.comparison() else {
            row.spawn(note(text!("review-no-pieces")));
            return;
        };
        let rules = reading.board().game().review.rules();
        let halves = halves(&reading, &shown);
        let rows = rows(&reading, &shown, &halves);
        let fits = (FIELD / ivec2(rules.width(), rows).as_vec2()).min_element();
        let cell = (fits * stage.pixels_per_unit).floor() / stage.pixels_per_unit;
        for half in &halves {
            let frame = half.frame.as_ref();
            let diagram = Diagram {
                pieces: frame.iter().filter_map(|frame| frame.piece).collect(),
                crosses: frame.map_or(&[], |frame| &frame.marks),
                ghost: half.ghost,
                incoming: frame.map(|frame| frame.incoming).or(Some(0)),
                ..Diagram::new(rules, &frame.unwrap_or(&shown.played).matrix, rows, cell)
            };
            spawn_half(row, (skin, rules), half, &diagram);
        }
    });
}

fn halves(reading: &Reading, shown: &Comparison) -> [Half; 2] {
    let half = |title, colour, frame, attack| Half {
        title,
        colour,
        frame,
        ghost: None,
        attack,
    };
    let (played, frame) = (text!("review-line-played"), Some(shown.played.clone()));
    if let Some(trial) = reading.trial() {
        let own = half(
            text!("review-your-move"),
            theme::ACCENT,
            Some(trial.frame()),
            None,
        );
        let ghost = trial.ghost();
        return [
            half(played, theme::TEXT, frame, None),
            Half { ghost, ..own },
        ];
    }
    let numbered = |title: Phrase| {
        let (number, count) = (shown.piece + 1, shown.pieces);
        text!(
            "review-piece-of",
            line = title,
            number = number,
            count = count
        )
    };
    let [own_attack, attack] = shown.attack.map(Some);
    let better = match (reading.judgement(), shown.better.clone()) {
        (Some(judged), frame @ Some(_)) => half(
            numbered(words::line_title(judged)),
            theme::GOOD,
            frame,
            attack,
        ),
        (Some(_), None) => half(text!("review-no-line"), theme::TEXT_DIM, None, None),
        (None, _) => half(text!("review-judging"), theme::TEXT_DIM, None, None),
    };
    [
        half(numbered(played), theme::TEXT, frame, own_attack),
        better,
    ]
}

/// It is the same for every piece of the lines, so that the boards keep their size as those play.
fn rows(reading: &Reading, shown: &Comparison, halves: &[Half]) -> i32 {
    let board = reading.board();
    let played = board.moves()[reading.place().index..]
        .iter()
        .take(shown.pieces);
    let played = played.map(|one| (&one.step, one.position.incoming));
    let better = (reading.judgement().into_iter()).flat_map(|judged| &judged.best);
    let tops = played
        .chain(better.map(|step| (step, 0)))
        .map(|(step, incoming)| {
            let cells = step.placement.cells().into_iter().map(|cell| cell.y + 1);
            cells.fold(
                step.board.stack_height().saturating_add(incoming.min(4)) as i32,
                i32::max,
            )
        });
    let in_play = (halves.iter()).filter_map(|half| half.frame.as_ref()?.piece);
    let in_play = in_play.flat_map(|(_, cells)| cells).map(|cell| cell.y + 1);
    let top = tops.chain(in_play).fold(0, i32::max);
    let visible = board.game().review.rules().visible_rows();
    match reading.trial() {
        Some(_) => top.max(visible + tetris_view::ROWS_ABOVE),
        None if top < LOW_ROWS => LOW_ROWS,
        None => top.max(visible + 1),
    }
}

fn spawn_half(
    row: &mut ChildSpawnerCommands,
    art: (&Skin, &Ruleset),
    half: &Half,
    diagram: &Diagram,
) {
    let field_width = diagram.cell * diagram.matrix.width() as f32;
    let line = |height: f32| Node {
        width: px(NARROWEST_TITLE.max(field_width)),
        height: px(height),
        justify_content: JustifyContent::Center,
        ..widgets::row(0.0)
    };
    let column = Node {
        justify_content: JustifyContent::SpaceBetween,
        align_items: AlignItems::Center,
        ..widgets::column(0.0)
    };
    let both = Node {
        align_items: AlignItems::Stretch,
        ..widgets::row(6.0)
    };
    row.spawn(both).with_children(|both| {
        both.spawn(column).with_children(|column| {
            let font = theme::tabular_font(19.0, FontWeight::BOLD);
            let title = widgets::text(&half.title, font, half.colour);
            column.spawn((line(26.0), children![(title, widgets::one_line())]));
            diagram.spawn(column, art.0);
            let earned = small(earnings(half), theme::TEXT);
            column.spawn((line(24.0), children![earned]));
        });
        let strip = Node {
            width: px(4.0 * PIECE_CELL + 2.0),
            padding: UiRect::top(px(28)),
            align_items: AlignItems::Center,
            ..widgets::column(2.0)
        };
        let mut strip = both.spawn(strip);
        if let Some(frame) = &half.frame {
            strip.with_children(|strip| spawn_pieces_in_sight(strip, art, frame));
        }
    });
}

/// What the piece on show clears, and what its line has sent so far.
fn earnings(half: &Half) -> Phrase {
    let award = half.frame.as_ref().and_then(|frame| frame.award);
    let clear = award
        .iter()
        .flat_map(names::callouts)
        .map(|(_, words)| words);
    let attack = half.attack.or(award.map(|award| award.attack));
    let attack = attack.filter(|lines| *lines > 0);
    (clear.chain(attack.map(|lines| text!("review-sent", lines = lines))))
        .reduce(|first, second| text!("joined", first = first, second = second))
        .unwrap_or_default()
}

fn spawn_pieces_in_sight(
    strip: &mut ChildSpawnerCommands,
    (skin, rules): (&Skin, &Ruleset),
    frame: &Frame,
) {
    let mut list = |title: Phrase, pieces: &[Option<Piece>]| {
        strip.spawn(small(title, theme::TEXT_DIM));
        for piece in pieces {
            let place = Node {
                width: px(4.0 * PIECE_CELL),
                height: px(3.0 * PIECE_CELL),
                ..default()
            };
            strip.spawn(place).with_children(|place| {
                if let Some(piece) = *piece {
                    spawn_piece(place, skin, rules, piece, piece.into(), PIECE_CELL);
                }
            });
        }
    };
    if rules.allows(Key::Hold) {
        list(text!("action-hold"), &[frame.hold]);
    }
    list(
        text!("hud-next"),
        &Vec::from_iter(frame.queue.iter().copied().map(Some)),
    );
}
