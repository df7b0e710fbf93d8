//! The importer, on files that these tests write.

mod bad_input;
mod files;
mod garbage;
mod play;
mod writer;

use serde_json::{Value, json};
use tetris_import::{Error, Import, Reproduced};
use tetris_logic::{Game, Playback};

use writer::Board;

fn read(file: &Value) -> Result<Import, Error> {
    Import::read(file.to_string().as_bytes())
}

fn solo_file(board: &Board) -> Value {
    json!({ "users": [{ "username": "ada" }], "replay": board.replay() })
}

fn reproduce(board: &Board) -> Result<Reproduced, Error> {
    read(&solo_file(board))?.rounds.remove(0).remove(0).game
}

/// The imported game at this moment, in milliseconds.
fn game_at(board: &Board, ms: u32) -> Game {
    let recording = reproduce(board).unwrap().recording;
    let mut playback = Playback::new(&recording);
    playback.run_to(&recording, ms, |_, _| ());
    playback.into_game()
}

fn final_stack(board: &Board) -> Vec<String> {
    reproduce(board).unwrap().summary.board
}
