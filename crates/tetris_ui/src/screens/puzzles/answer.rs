//! The answer, for the player to follow: a diagram, the keys, and the next place on the board.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Game, Move};
use tetris_search::puzzle::Puzzle;
use tetris_search::{Placement, path};
use tetris_view::Skin;

use super::Current;
use super::attempt::Attempt;
use super::panel::small;
use crate::Screen;
use crate::diagram::Diagram;
use crate::target::Target;

/// In stage units.
const LARGEST_CELL: f32 = 28.0;
const DIAGRAM_HEIGHT: f32 = 270.0;
const MOST_STEPS: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_target.run_if(in_state(Screen::Puzzle)));
}

/// The answer's next placement, while the player is still following it.
fn next_step(puzzle: &Puzzle, attempt: &Attempt) -> Option<Placement> {
    let following = !attempt.strayed && attempt.placed < puzzle.pieces();
    let step = puzzle.answer().get(attempt.placed).filter(|_| following);
    step.map(|step| step.placement)
}

pub(super) fn spawn(
    card: &mut ChildSpawnerCommands,
    skin: &Skin,
    puzzle: &Puzzle,
    game: &Game,
    attempt: &Attempt,
) {
    let start = Game::new(puzzle.start());
    let steps = puzzle.answer().iter().take(MOST_STEPS);
    let top = steps.clone().map(|step| step.cells[0].y + 1);
    let rows = top.fold(start.matrix().stack_height(), i32::max) + 1;
    let diagram = Diagram {
        matrix: start.matrix(),
        rows,
        cell: (DIAGRAM_HEIGHT / rows as f32).min(LARGEST_CELL).floor(),
        pieces: steps
            .map(|step| (step.placement.piece(), step.cells))
            .collect(),
        crosses: &[],
    };
    card.spawn(widgets::caption("The answer"));
    let centred = Node {
        align_self: AlignSelf::Center,
        margin: UiRect::vertical(px(4)),
        ..default()
    };
    card.spawn(centred)
        .with_children(|place| diagram.spawn(place, skin));
    card.spawn(small(&match next_step(puzzle, attempt) {
        Some(placement) => keys(game, placement),
        None => "That piece went elsewhere. Go on, or try again.".into(),
    }));
}

fn keys(game: &Game, placement: Placement) -> String {
    let piece = placement.piece();
    let in_play = game.active().is_none_or(|pose| pose.piece == piece);
    let moves = path(game.rules(), game.matrix(), placement).unwrap_or_default();
    let moves = (!in_play).then_some(Move::Hold).into_iter().chain(moves);
    let words = moves.map(|step| match step {
        Move::Left => "left",
        Move::Right => "right",
        Move::WallLeft => "far left",
        Move::WallRight => "far right",
        Move::Down => "down one",
        Move::Floor => "soft drop",
        Move::Clockwise => "turn right",
        Move::Anticlockwise => "turn left",
        Move::Flip => "half turn",
        Move::Hold => "hold",
        _ => "hard drop",
    });
    format!("For the {piece}: {}.", words.collect::<Vec<_>>().join(", "))
}

fn mark_target(current: Res<Current>, attempt: Single<(&Attempt, &mut Target)>) {
    let (attempt, mut target) = attempt.into_inner();
    let step = next_step(&current.puzzle, attempt).filter(|_| current.shows_answer);
    target.set_if_neq(Target::new(step.map(Placement::cells), theme::TEXT));
}
