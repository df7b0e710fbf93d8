//! The messages, and the lines that carry them.

use std::io::{self, BufRead, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tetris_logic::{Cell, Piece};

use super::forfeit::excerpt;
use super::location::Play;
use crate::Board;
use crate::bot::Position;

/// The longest line, in bytes. A `start` takes about 2,000.
const MAX_LINE: u64 = 1 << 20;
/// The protocol's board is always this high.
pub(super) const ROWS: usize = 40;

/// From the front end to the bot.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Request {
    Rules {
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        play: Play,
    },
    NewPiece {
        piece: Piece,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

/// From the bot to the front end.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Reply {
    Info(Info),
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Play>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Info {
    pub name: String,
    pub version: String,
    pub author: String,
    pub features: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Start {
    hold: Option<Piece>,
    queue: Vec<Piece>,
    combo: u32,
    back_to_back: bool,
    /// From the floor up.
    board: Vec<[Option<String>; Board::WIDTH]>,
    #[serde(default)]
    randomizer: Randomizer,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Randomizer {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[default]
    #[serde(other)]
    Unknown,
}

impl Start {
    pub fn of(position: &Position) -> Self {
        let cell = |x, y| Cell::new(x as i32, y as i32);
        let tile = |x, y| position.board.is_solid(cell(x, y)).then(|| "G".to_owned());
        let row = |y| std::array::from_fn(|x| tile(x, y));
        Self {
            hold: position.hold,
            queue: position.queue.clone(),
            combo: position.chain.clears,
            back_to_back: position.chain.difficult > 0,
            board: (0..ROWS).map(row).collect(),
            randomizer: match position.bag.clone() {
                bag_state if bag_state.is_empty() => Randomizer::Unknown,
                bag_state => Randomizer::SevenBag { bag_state },
            },
        }
    }

    pub fn position(self) -> Position {
        let mut columns = [0; Board::WIDTH];
        for (y, row) in self.board.iter().take(ROWS).enumerate() {
            for (column, tile) in columns.iter_mut().zip(row) {
                *column |= u64::from(tile.is_some()) << y;
            }
        }
        let mut position = Position::new(Board::from_columns(columns), self.queue);
        position.hold = self.hold;
        position.chain.clears = self.combo;
        position.chain.difficult = self.back_to_back.into();
        if let Randomizer::SevenBag { bag_state } = self.randomizer {
            let left = |piece: &Piece| bag_state.is_empty() || bag_state.contains(piece);
            position.bag = Piece::ALL.into_iter().filter(left).collect();
        }
        position
    }
}

/// What one line held.
pub(super) enum Heard<T> {
    Message(T),
    Blank,
    /// The line and its fault, fit to show.
    Nonsense(String),
    TooLong,
    End,
}

pub(super) fn read<T: DeserializeOwned>(input: &mut impl BufRead) -> io::Result<Heard<T>> {
    let mut line = Vec::new();
    match input.take(MAX_LINE + 1).read_until(b'\n', &mut line)? as u64 {
        0 => return Ok(Heard::End),
        length if length > MAX_LINE => return Ok(Heard::TooLong),
        _ => {}
    }
    let line = String::from_utf8_lossy(&line);
    let line = line.trim_start_matches('\u{feff}').trim();
    Ok(match serde_json::from_str(line) {
        Ok(message) => Heard::Message(message),
        Err(_) if line.is_empty() => Heard::Blank,
        Err(fault) => Heard::Nonsense(format!(
            "{} ({})",
            excerpt(line),
            excerpt(&fault.to_string())
        )),
    })
}

pub(super) fn write(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}
