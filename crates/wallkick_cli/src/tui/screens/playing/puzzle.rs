//! What a puzzle shows and does in place of a game's figures, pause key and result.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tetris_session::coach::{PuzzleOutcome, SharedPuzzle, words};
use tetris_session::{GameRequest, text};

use crate::tui::context::Context;
use crate::tui::screen::{Next, Place, Source};
use crate::tui::widgets::{Board, Hint, Stage, paragraphs, rows, span};

/// How often an attempt that is being judged is looked at.
const POLL_MS: u32 = 30;

pub fn hints() -> [Hint<'static>; 2] {
    [
        ("keyh", text!("term-answer")),
        ("keyn", text!("term-next-puzzle")),
    ]
}

pub fn due(puzzle: &SharedPuzzle) -> Option<u32> {
    puzzle.lock().is_working().then_some(POLL_MS)
}

/// A key that is bound to nothing.
pub fn key(puzzle: &SharedPuzzle, key: &str) -> Next {
    let mut run = puzzle.lock();
    match (key, run.outcome().is_some()) {
        ("keyn", _) | ("enter", true) => match run.next_puzzle() {
            Some(next) => Next::Replace(Place::Loading(Source::Puzzle(next))),
            None => Next::Back,
        },
        // The answer is shown from the puzzle's first piece.
        ("keyh", _) => {
            run.show_answer();
            Next::Replace(Place::Game(GameRequest::Puzzle(puzzle.clone())))
        }
        _ => Next::Stay,
    }
}

/// Returns the areas of the well and of the keys.
pub fn draw(
    context: &Context,
    buffer: &mut Buffer,
    board: Board,
    puzzle: &SharedPuzzle,
) -> (Rect, Rect) {
    let (theme, stage) = (&context.theme, Stage::new(board.game.rules(), buffer.area));
    let previews = puzzle.previews(board.game, &context.settings);
    let run = puzzle.lock();
    stage.draw_board(buffer, board, &previews);
    paragraphs(buffer, stage.status, [span(run.task(), theme.gold)]);

    let mut about = vec![span(run.title(), theme.accent)];
    let note = match (run.outcome(), run.keys(board.game)) {
        (Some(outcome), _) => {
            let style = [theme.danger, theme.good][usize::from(*outcome == PuzzleOutcome::Solved)];
            about.push(span(words::outcome(outcome), style));
            Some(span(run.afterword(), theme.text))
        }
        (None, keys) => {
            about.push(span(run.hint(), theme.dim));
            keys.map(|keys| span(keys, theme.text))
        }
    };
    paragraphs(buffer, rows(stage.left, 7, 14), about);
    paragraphs(buffer, stage.notes, note);
    (stage.well, stage.keys)
}
