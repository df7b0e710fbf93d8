//! What stands around a puzzle's board: its pieces, its task, and how the attempt went.

use arcade::prelude::*;
use bevy::prelude::*;
use jiff::Timestamp;
use tetris_logic::{Key, Piece};
use tetris_play::Board;
use tetris_search::puzzle::{Outcome, Task};
use tetris_search::review::purpose;
use tetris_view::Skin;

use super::attempt::Attempt;
use super::{Current, answer};
use crate::diagram::spawn_pieces;
use crate::play::spawn_hints;
use crate::{Page, Screen};

pub(super) const SIDE: Rect = column(96.0, 512.0);
const HOLD: Rect = column(-512.0, -392.0);
const NEXT: Rect = column(-58.0, 62.0);
const PIECE_CELL: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Puzzle), open).add_systems(
        PostUpdate,
        (show_pieces, show_words)
            .before(WidgetsSystems)
            .run_if(in_state(Screen::Puzzle)),
    );
}

const fn column(left: f32, right: f32) -> Rect {
    Rect {
        min: Vec2::new(left, -310.0),
        max: Vec2::new(right, 270.0),
    }
}

/// The pieces that it shows, once it shows any.
#[derive(Component)]
struct Pieces {
    of_hold: bool,
    shown: Option<Vec<Piece>>,
}

#[derive(Component)]
struct Words;

fn open(mut commands: Commands, current: Res<Current>) {
    let placed = |area| Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(12),
        ..Stage::node(area)
    };
    let pieces = |of_hold| Pieces {
        of_hold,
        shown: None,
    };
    let root = (stage_root(), DespawnOnExit(Screen::Puzzle));
    commands.spawn(root).with_children(|root| {
        root.spawn((pieces(true), placed(HOLD)));
        root.spawn((pieces(false), placed(NEXT)));
        root.spawn((Words, placed(SIDE)));
        spawn_hints(root, current.puzzle.start().rules(), Screen::Puzzle);
    });
}

fn show_pieces(
    mut commands: Commands,
    skin: Skin,
    current: Res<Current>,
    board: Single<&Board, With<Attempt>>,
    mut columns: Query<(Entity, &mut Pieces)>,
) {
    let to_come = match current.puzzle.task() {
        Task::Improve(_) => 5,
        _ => (current.puzzle.pieces()).saturating_sub(board.tally().pieces as usize + 1),
    };
    for (entity, mut column) in &mut columns {
        let (title, pieces): (_, Vec<_>) = match column.of_hold {
            true if !board.rules().allows(Key::Hold) => continue,
            true => ("Hold", board.hold().into_iter().collect()),
            false => ("Next", board.previews().take(to_come).collect()),
        };
        if column.shown.as_ref() != Some(&pieces) {
            commands
                .entity(entity)
                .despawn_children()
                .with_children(|column| {
                    spawn_pieces(column, (&skin, board.rules()), title, &pieces, PIECE_CELL);
                });
            column.shown = Some(pieces);
        }
    }
}

fn show_words(
    mut commands: Commands,
    skin: Skin,
    current: Res<Current>,
    page: Res<State<Page>>,
    attempt: Single<(&Board, Ref<Attempt>)>,
    words: Single<Entity, With<Words>>,
) {
    let (board, attempt) = attempt.into_inner();
    if !current.is_changed() && !attempt.is_changed() && !page.is_changed() {
        return;
    }
    let bold =
        |words: &str, colour| widgets::text(words, theme::font(30.0, FontWeight::BOLD), colour);
    commands
        .entity(*words)
        .despawn_children()
        .with_children(|side| {
            side.spawn((
                card(),
                children![
                    widgets::caption(&origin(&current)),
                    bold(&current.puzzle.task().to_string(), theme::TEXT),
                    small(&explanation(&current)),
                ],
            ));
            if let Some(outcome) = &attempt.outcome {
                let (headline, cause) = match outcome {
                    Outcome::Solved => (bold("✓ Solved", theme::GOOD), String::new()),
                    Outcome::Failed(reason) => (
                        bold("× Not this time", theme::DANGER),
                        reason
                            .as_ref()
                            .map_or("The pieces ran out. ".into(), |reason| {
                                format!("That {reason}. ")
                            }),
                    ),
                };
                side.spawn((
                    card(),
                    children![headline, small(&(cause + &what_follows(&current)))],
                ));
            } else if current.shows_answer && **page == Page::None {
                side.spawn(card()).with_children(|card| {
                    answer::spawn(card, &skin, &current.puzzle, board, &attempt);
                });
            }
        });
}

fn card() -> impl Bundle {
    widgets::panel_with(Node {
        padding: UiRect::axes(px(20), px(14)),
        ..widgets::column(6.0)
    })
}

pub(super) fn small(words: &str) -> impl Bundle + use<> {
    widgets::text(
        words,
        theme::font(18.0, FontWeight::NORMAL),
        theme::TEXT_DIM,
    )
}

fn origin(current: &Current) -> String {
    let agenda = &current.agenda;
    match agenda.blunder {
        Some(_) => format!("From your games · {} due", agenda.due),
        None => format!("Puzzle {}", u64::from(agenda.generated) + 1),
    }
}

fn explanation(current: &Current) -> String {
    let pieces = current.puzzle.pieces();
    match (&current.agenda.blunder, current.puzzle.task()) {
        (Some(blunder), Task::Improve(aim)) => format!(
            "Move {} of {} was a blunder: it {}. Place one piece, and play for {}.",
            blunder.number,
            blunder.start.mode().title,
            blunder.fault,
            purpose(aim)
        ),
        (_, Task::Spin(_)) if pieces == 1 => {
            "Stand the T upright, soft drop it into the slot, then turn it under the overhang."
                .into()
        }
        (_, Task::Spin(_)) => "Finish the slot first. Then soft drop the T, and turn it in.".into(),
        (_, Task::Dig(_)) => format!("You have {pieces} pieces. Keep the next hole uncovered."),
        _ => format!("You have {pieces} pieces, and no cell may be left over."),
    }
}

fn what_follows(current: &Current) -> String {
    let Some(blunder) = &current.agenda.blunder else {
        return match current.agenda.waiting {
            0 => "Review a game, and its blunders become puzzles too.".into(),
            waiting => format!("{waiting} from your games will come back later."),
        };
    };
    let minutes = blunder
        .due
        .map(|due| (due.duration_since(Timestamp::now()).as_secs() + 59) / 60);
    match minutes.map(|minutes| (minutes, (minutes + 720) / 1440)) {
        None => "It will not come back.".into(),
        Some((..=1, _)) => "It comes back soon.".into(),
        Some((minutes, 0)) => format!("It comes back in {minutes} minutes."),
        Some((_, 1)) => "It comes back tomorrow.".into(),
        Some((_, days)) => format!("It comes back in {days} days."),
    }
}
