//! The held piece, those of the task that are still to come, and the chains.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{Board, PlayerSettings, TrainingAttempt};
use tetris_session::training::chains;
use tetris_view::Skin;

use crate::widgets::{PieceCard, refresh_piece_cards};

pub(super) fn show(
    mut commands: Commands,
    (skin, settings): (Skin, Res<PlayerSettings>),
    board: Single<(&Board, &TrainingAttempt)>,
    mut cards: Query<(Entity, &mut PieceCard)>,
) {
    let (board, attempt) = *board;
    let previews = attempt.lock().previews(board, &settings);
    refresh_piece_cards(&mut commands, &mut cards, &skin, board, &previews);
}

/// The text that names the back-to-back chain, the surge and the combo.
#[derive(Component)]
pub(super) struct Chains;

pub(super) fn chains_text() -> impl Bundle {
    let layout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
    (Chains, widgets::display("", 22.0, theme::GOLD), layout)
}

pub(super) fn show_chains(
    board: Single<&Board, With<TrainingAttempt>>,
    mut shown: Single<&mut Text, With<Chains>>,
) {
    let lines = Vec::from_iter(chains(&board).map(String::from));
    shown.set_if_neq(Text(lines.join("\n")));
}
