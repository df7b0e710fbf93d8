//! The HUD of a board that has half of the stage.

use bevy::prelude::*;
use tetris_logic::{Game, Key};

use super::{callouts, column, countdown, figures, previews, spring};

/// In stage units.
const COLUMN_WIDTH: f32 = 98.0;
const COLUMN_GAP: f32 = 14.0;
/// The frame reaches this far under the field, where a match has its names.
const NAME_HEIGHT: f32 = 38.0;

/// On a board, makes its HUD narrow: smaller pieces and words, two figures, and no slot for mods.
#[derive(Component)]
pub(crate) struct Compact;

pub(super) fn fill(frame: &mut ChildSpawnerCommands, board: Entity, game: &Game) {
    let narrow = |column| Node {
        width: px(COLUMN_WIDTH),
        padding: UiRect::bottom(px(NAME_HEIGHT)),
        ..column
    };
    let left = column(Val::Auto, percent(100), UiRect::right(px(COLUMN_GAP)));
    frame.spawn(narrow(left)).with_children(|column| {
        if game.rules().allows(Key::Hold) {
            column.spawn(previews::hold(board));
        }
        column.spawn(callouts::tray(board));
    });
    let right = column(percent(100), Val::Auto, UiRect::left(px(COLUMN_GAP)));
    frame.spawn(narrow(right)).with_children(|column| {
        column.spawn(previews::queue(board));
        column.spawn(spring());
        figures::spawn_brief(column, board);
    });
    frame.spawn(countdown::countdown(board, game));
}
