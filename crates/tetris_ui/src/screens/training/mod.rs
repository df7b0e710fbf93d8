//! The screen on which lessons and openers are played.

mod guide;
mod orders;
mod panel;
mod pieces;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Board, TrainingAttempt};
use tetris_session::training::Verdict;
use tetris_view::{BoardView, BriefCallouts, Cue, Skin, ViewSystems};

use crate::hud::OfBoard;
use crate::nav::Screen;
use crate::widgets::PieceCard;

const BOARD_AREA: Rect = Rect {
    min: Vec2::new(-376.0, -312.0),
    max: Vec2::new(-70.0, 358.0),
};

pub(super) fn plugin(app: &mut App) {
    let drawing = (
        show_board,
        pieces::show,
        pieces::show_chains,
        panel::show_progress,
        guide::draw,
        sound_verdict,
    )
        .chain()
        .run_if(in_state(Screen::Training));
    app.add_plugins(orders::plugin)
        .add_message::<Cue>()
        .add_systems(PostUpdate, drawing.before(ViewSystems::Build));
}

/// A column of the stage, between these two edges.
fn column(left: f32, right: f32, top: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(10),
        ..Stage::node(Rect::new(left, -312.0, right, top))
    }
}

/// Runs for each attempt, as each is a new game.
fn show_board(
    mut commands: Commands,
    skin: Skin,
    keys: orders::FreeKeys,
    board: Single<(Entity, &Board, &TrainingAttempt), Added<TrainingAttempt>>,
) {
    let (entity, board, attempt) = *board;
    let run = attempt.lock();
    commands
        .entity(entity)
        .insert((BoardView::new(BOARD_AREA), BriefCallouts));
    let root = (Name::new("Training panel"), stage_root(), OfBoard(entity));
    commands.spawn(root).with_children(|root| {
        root.spawn((PieceCard::held(), column(-516.0, -396.0, 290.0)));
        root.spawn((
            column(-516.0, -396.0, 160.0),
            children![pieces::chains_text()],
        ));
        root.spawn((PieceCard::next(), column(-60.0, 60.0, 290.0)));
        root.spawn(column(76.0, 512.0, 346.0))
            .with_children(|side| {
                panel::spawn(side, &skin, run.task());
                orders::spawn_hints(side, &run, &keys);
            });
        orders::spawn_key_bar(root, board.rules(), &run);
    });
}

fn sound_verdict(
    board: Single<(Entity, &TrainingAttempt), Changed<TrainingAttempt>>,
    mut last_sounded: Local<Option<Entity>>,
    mut cues: MessageWriter<Cue>,
) {
    let (board, attempt) = *board;
    let cue = match attempt.lock().verdict() {
        Verdict::Going => return,
        Verdict::Solved(_) => Cue::Right,
        Verdict::Failed(..) => Cue::Wrong,
    };
    if last_sounded.replace(board) != Some(board) {
        cues.write(cue);
    }
}
