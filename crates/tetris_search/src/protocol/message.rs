//! The messages, and the lines that carry them.

use std::io::{self, BufRead, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tetris_logic::{Cell, Piece};

use super::forfeit::excerpt;
use super::location::Move;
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
        play: Move,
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
        moves: Vec<Move>,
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
    /// These two are our own additions, for rules with a surge or a bonus for clearing garbage.
    #[serde(default)]
    back_to_back_length: u32,
    #[serde(default)]
    garbage_rows: u32,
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
    /// Where bags are dealt but cannot be counted, it says that any piece may come next.
    pub fn of(position: &Position, deals_bags: bool) -> Self {
        let cell = |x, y| Cell::new(x as i32, y as i32);
        let tile = |x, y| position.board.is_solid(cell(x, y)).then(|| "G".to_owned());
        let row = |y| std::array::from_fn(|x| tile(x, y));
        Self {
            hold: position.hold,
            queue: position.queue.clone(),
            combo: position.chain.clears,
            back_to_back: position.chain.difficult > 0,
            back_to_back_length: position.chain.difficult,
            garbage_rows: position.garbage_rows,
            board: (0..ROWS).map(row).collect(),
            randomizer: match position.bag.clone() {
                _ if !deals_bags => Randomizer::Unknown,
                bag if bag.is_empty() => Randomizer::SevenBag {
                    bag_state: Piece::ALL.to_vec(),
                },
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
        position.chain.difficult = self.back_to_back_length.max(self.back_to_back.into());
        position.garbage_rows = self.garbage_rows.min(ROWS as u32);
        if let Randomizer::SevenBag { bag_state } = self.randomizer {
            let left = |piece: &Piece| bag_state.is_empty() || bag_state.contains(piece);
            position.bag = Piece::ALL.into_iter().filter(left).collect();
        }
        position
    }
}

/// What one line held.
pub(super) enum Received<T> {
    Message(T),
    Blank,
    /// The line and its fault, fit to show.
    Nonsense(String),
    TooLong,
    End,
}

pub(super) fn read<T: DeserializeOwned>(input: &mut impl BufRead) -> io::Result<Received<T>> {
    let mut line = Vec::new();
    match input.take(MAX_LINE + 1).read_until(b'\n', &mut line)? as u64 {
        0 => return Ok(Received::End),
        length if length > MAX_LINE => return Ok(Received::TooLong),
        _ => {}
    }
    let line = String::from_utf8_lossy(&line);
    let line = line.trim_start_matches('\u{feff}').trim();
    Ok(match serde_json::from_str(line) {
        Ok(message) => Received::Message(message),
        Err(_) if line.is_empty() => Received::Blank,
        Err(fault) => Received::Nonsense(format!(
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
