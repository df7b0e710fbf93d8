//! The answer, for the player to follow: a diagram, and the keys for its next piece.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Game;
use tetris_session::coach::PuzzleRun;
use tetris_session::text;
use tetris_view::Skin;

use crate::widgets::{Diagram, note};

/// In stage units.
const LARGEST_CELL: f32 = 28.0;
const DIAGRAM_HEIGHT: f32 = 260.0;

pub(super) fn spawn(card: &mut ChildSpawnerCommands, skin: &Skin, run: &PuzzleRun, game: &Game) {
    let start = Game::new(run.puzzle().start());
    let mut pieces = run.answer().unwrap_or_default();
    pieces.truncate(run.puzzle().pieces());
    let tops = (pieces.iter()).flat_map(|(_, cells)| cells.map(|cell| cell.y + 1));
    let rows = tops.fold(start.matrix().stack_height(), i32::max) + 1;
    let cell = (DIAGRAM_HEIGHT / rows as f32).min(LARGEST_CELL).floor();
    let diagram = Diagram {
        pieces,
        ..Diagram::new(game.rules(), start.matrix(), rows, cell)
    };
    card.spawn(widgets::caption(text!("puzzle-answer")));
    let centred = Node {
        align_self: AlignSelf::Center,
        margin: UiRect::vertical(px(4)),
        ..default()
    };
    card.spawn(centred)
        .with_children(|place| diagram.spawn(place, skin));
    card.spawn(note(run.keys(game).unwrap_or_default()));
}
