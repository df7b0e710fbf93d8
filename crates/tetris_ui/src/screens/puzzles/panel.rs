//! What stands around a puzzle's board: its pieces, its task, and how the attempt went.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Piece;
use tetris_play::{Board, PlayerSettings, PuzzleAttempt};
use tetris_session::Phrase;
use tetris_session::coach::PuzzleRun;
use tetris_view::Skin;

use super::{SIDE, answer, column};
use crate::nav::Page;
use crate::widgets::{PieceCard, Target, note, refresh_piece_cards};

const HOLD: Rect = column(-512.0, -392.0);
const NEXT: Rect = column(-58.0, 62.0);

/// The piece in play when the words were written, as the answer's keys depend on it.
#[derive(Component)]
pub(super) struct Words(Option<Piece>);

pub(super) fn panel() -> impl Bundle {
    let placed = |area| Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(10),
        ..Stage::node(area)
    };
    (
        (Name::new("Puzzle panel"), stage_root()),
        children![
            (PieceCard::held(), placed(HOLD)),
            (PieceCard::next(), placed(NEXT)),
            (Words(None), placed(SIDE))
        ],
    )
}

pub(super) fn show_pieces(
    mut commands: Commands,
    (skin, settings): (Skin, Res<PlayerSettings>),
    board: Single<(&Board, &PuzzleAttempt)>,
    mut cards: Query<(Entity, &mut PieceCard)>,
) {
    let (board, attempt) = *board;
    let previews = attempt.previews(board, &settings);
    refresh_piece_cards(&mut commands, &mut cards, &skin, board, &previews);
}

pub(super) fn show_words(
    mut commands: Commands,
    (skin, page): (Skin, Res<State<Page>>),
    board: Single<(&Board, Ref<PuzzleAttempt>, &mut Target)>,
    side: Single<(Entity, &mut Words)>,
) {
    let ((board, attempt, mut target), (side, mut words)) = (board.into_inner(), side.into_inner());
    let in_play = board.active().map(|pose| pose.piece);
    let is_same_piece = std::mem::replace(&mut words.0, in_play) == in_play;
    if is_same_piece && !attempt.is_changed() && !page.is_changed() {
        return;
    }
    let run = attempt.lock();
    target.set_if_neq(Target::new(
        run.target().map(|place| place.cells()),
        theme::TEXT,
    ));
    let mut side = commands.entity(side);
    side.despawn_children().with_children(|side| {
        if let Some(race) = run.timed_run().filter(|race| !race.is_over()) {
            side.spawn((card(), children![widgets::big_figure(race.clock())]));
        }
        let title = (widgets::caption(run.title()), widgets::one_line());
        let task = headline(run.task(), theme::TEXT);
        side.spawn((card(), children![title, task, note(run.hint())]));
        if let Some(verdict) = run.verdict() {
            side.spawn(card())
                .with_children(|card| spawn_outcome(card, &run, verdict));
        } else if run.answer().is_some() && **page == Page::None {
            side.spawn(card())
                .with_children(|card| answer::spawn(card, &skin, &run, board));
        }
    });
}

fn spawn_outcome(
    card: &mut ChildSpawnerCommands,
    run: &PuzzleRun,
    (words, is_good, reason): (Phrase, bool, Option<Phrase>),
) {
    card.spawn(headline(
        words,
        if is_good { theme::GOOD } else { theme::DANGER },
    ));
    if let Some(reason) = reason {
        let font = theme::font(18.0, FontWeight::MEDIUM);
        card.spawn(widgets::text(reason, font, theme::TEXT));
    }
    card.spawn(note(run.afterword()));
}

fn card() -> impl Bundle {
    widgets::panel_with(Node {
        padding: UiRect::axes(px(20), px(12)),
        ..widgets::column(6.0)
    })
}

fn headline(words: Phrase, colour: Color) -> impl Bundle {
    let font = theme::display_font(28.0);
    (widgets::text(words, font, colour), widgets::one_line())
}
