//! What a player can ask of a game.

use serde::{Deserialize, Serialize};

use crate::{Cell, Handling, Key, Move, Piece, ScriptStep, Tile};

/// Anything that steers a game. A start and its tick-stamped commands decide everything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// A key went down.
    Press(Key),
    /// A key came up.
    Release(Key),
    /// One move and no repeat, for terminals that report no key releases.
    Step(Move),
    /// The player changed their handling.
    Handling(Handling),
    /// Changes the position, in a [sandbox](crate::Mode::sandbox).
    Edit(Box<Edit>),
    /// Goes back one lock or edit, in a sandbox.
    Undo,
    /// Takes back an undo.
    Redo,
    /// Gives up.
    Forfeit,
    /// One step of a [scripted](crate::Start::scripted) game. Any other game ignores it.
    Script(ScriptStep),
}

/// A change that a player makes by hand in a [sandbox](crate::Mode::sandbox).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Edit {
    /// Fills these cells with the tile, or empties them.
    Paint(Vec<Cell>, Option<Tile>),
    /// Replaces the board by a picture. One that does not fit the matrix is ignored.
    Board(Vec<String>),
    /// Replaces the piece in play and those given after it, and then the held piece.
    Queue(Vec<Piece>, Option<Piece>),
    /// Turns gravity and the lock delay on or off.
    Gravity(bool),
}
