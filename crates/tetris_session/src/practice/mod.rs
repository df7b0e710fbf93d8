//! Practice: the tools beside a sandbox.

mod advice;

use tetris_logic::{Cell, Command, Edit, Game, Mode, Piece, RecordedGame, Tile};
use tetris_search::fumen;
use tetris_search::paste::{self, Empty};
use wording::Phrase;

use crate::text;
pub use advice::{Advice, Suggestion};

/// Whether this mode has the tools. The finesse drill is a sandbox too, but takes no edits.
pub fn has_tools(mode: &Mode) -> bool {
    mode.sandbox && !mode.drills_finesse
}

/// Something that a player can do to a sandbox.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// Goes back one piece or edit.
    Undo,
    /// Takes back an undo.
    Redo,
    /// Asks where the bot would put the piece.
    Hint,
    /// Shows each step of a perfect clear, or stops showing them.
    PerfectClear,
    /// Turns gravity on or off.
    Gravity,
    /// Empties the board.
    Clear,
    /// Sets the pieces, from the one in play onward, and empties hold.
    Queue(Vec<Piece>),
    /// Fills these cells, or empties them.
    Paint(Vec<Cell>, Option<Tile>),
    /// Sets up the position in this text: a fumen, a link to one, or rows.
    Paste(String),
}

impl Tool {
    /// Uses it. Returns what to tell the player, or why it did nothing.
    pub fn apply(
        self,
        board: &mut RecordedGame,
        advice: &mut Advice,
    ) -> Result<Option<Phrase>, Phrase> {
        match self {
            Self::Undo => board.send(Command::Undo),
            Self::Redo => board.send(Command::Redo),
            Self::Hint => advice.ask_for_hint(board),
            Self::PerfectClear => advice.follow_perfect_clear(),
            Self::Gravity => {
                let on = !board.has_gravity();
                edit(board, Edit::Gravity(on));
                return Ok(Some(if on {
                    text!("gravity-on")
                } else {
                    text!("gravity-off")
                }));
            }
            Self::Clear => edit(board, Edit::Board(Vec::new())),
            Self::Queue(pieces) if pieces.is_empty() => {}
            Self::Queue(pieces) => edit(board, Edit::Queue(pieces, None)),
            Self::Paint(mut cells, tile) => {
                cells.retain(|cell| board.matrix().get(*cell) != tile);
                if !cells.is_empty() {
                    edit(board, Edit::Paint(cells, tile));
                }
            }
            Self::Paste(text) => return set_up(board, &text),
        }
        Ok(None)
    }
}

/// The board as a fumen, or why it cannot be one.
pub fn to_fumen(game: &Game) -> Result<String, Phrase> {
    let fumen = fumen::encode(&game.matrix().picture());
    fumen.map_err(|error| text!("not-copied", cause = error.to_string()))
}

fn edit(board: &mut RecordedGame, edit: Edit) {
    board.send(Command::Edit(Box::new(edit)));
}

fn set_up(board: &mut RecordedGame, text: &str) -> Result<Option<Phrase>, Phrase> {
    let read = |page| {
        paste::read(text, board.rules(), page).map_err(|error| {
            text!(
                "not-pasted",
                cause = savefile::printable(&error.to_string())
            )
        })
    };
    let mut pasted = read(None)?;
    let news = match pasted.empty {
        None => None,
        Some(Empty::NoRows) => return Err(text!("paste-nothing")),
        Some(Empty::LaterPage { page }) if pasted.quiz.is_none() => {
            pasted = read(Some(page))?;
            Some(text!("paste-later-page", page = page.get()))
        }
        Some(Empty::Cleared) => Some(text!("paste-cleared")),
        Some(Empty::NoCells | Empty::LaterPage { .. }) => Some(text!("paste-empty")),
    };
    edit(board, Edit::Board(pasted.matrix.picture()));
    if let Some(quiz) = pasted.quiz.filter(|quiz| !quiz.queue.is_empty()) {
        edit(board, Edit::Queue(quiz.queue, quiz.hold));
    }
    Ok(news)
}
