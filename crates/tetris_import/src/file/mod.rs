//! Reads both of TETR.IO's layouts into one form. Nothing here plays the game.

mod events;
mod options;
mod text;
mod unmodelled;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use tetris_logic::{Handling, TetrioHandling};

pub use events::{Attack, Event, EventKind, KeyEvent};
pub use options::{GarbageOptions, Growth, Levels, Objective, Options, Spins};
pub use text::parse;

use crate::error::Error;
use crate::figures::Figures;
use crate::limits;
use text::whole;

/// The columns of a board. Other widths are refused.
pub const WIDTH: u8 = 10;

/// One player's part of a round, before its events and options are read.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// The same for one player in every round.
    pub id: &'a Value,
    pub name: &'a str,
    /// Why it ended, such as `winner` or `topout`.
    pub reason: &'a str,
    options: &'a Value,
    replay: &'a Value,
    stats: &'a Value,
    final_board: &'a Value,
}

/// All that is needed to play a board again and to check the result.
pub struct Input {
    pub options: Options,
    pub events: Vec<Event>,
    pub frames: u32,
    pub stated: Figures,
    /// From the top row down, with bit x set where column x is filled. Only some files hold it.
    pub final_board: Option<Vec<u16>>,
    /// An option that would explain a failure to reproduce it.
    pub suspect: Option<Error>,
}

pub fn date(file: &Value) -> Option<Timestamp> {
    file["ts"].as_str()?.parse().ok()
}

/// The boards of each round, in the file's order. A solo game is one round of one board.
pub fn rounds(file: &Value) -> Result<Vec<Vec<Entry<'_>>>, Error> {
    let (new, old) = (&file["replay"], &file["data"]);
    let rounds: Vec<Vec<_>> = if let Some(rounds) = new["rounds"].as_array() {
        let round = |round| {
            list(round)
                .iter()
                .map(|player| Entry::new(&player["replay"], player))
        };
        rounds
            .iter()
            .map(|players| round(players).collect())
            .collect()
    } else if new["events"].is_array() {
        vec![vec![Entry::new(new, &file["users"][0])]]
    } else if old["events"].is_array() {
        vec![vec![Entry::new(old, &file["user"])]]
    } else if old[0]["replays"].is_array() {
        let round = |replays| {
            list(replays)
                .iter()
                .map(|replay| Entry::new(replay, &Value::Null))
        };
        list(old)
            .iter()
            .map(|one| round(&one["replays"]).collect())
            .collect()
    } else {
        return Err(Error::NotAReplay);
    };
    if rounds.is_empty() {
        return Err(Error::Damaged("it has no rounds".into()));
    }
    let is_solo =
        !new["rounds"].is_array() && (new["events"].is_array() || old["events"].is_array());
    if !is_solo && rounds.iter().any(|round| round.len() != 2) {
        return Err(Error::Players);
    }
    Error::at_most(rounds.len(), limits::ROUNDS, "rounds")?;
    let frames = rounds.iter().flatten().filter_map(Entry::frames);
    let frames = frames.fold(0, |sum: usize, frames| sum.saturating_add(frames as usize));
    Error::at_most(frames, limits::FRAMES as usize, "frames")?;
    Ok(rounds)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl<'a> Entry<'a> {
    fn new(replay: &'a Value, player: &'a Value) -> Self {
        let data_of = |kind: &str| {
            let event = list(&replay["events"])
                .iter()
                .find(|event| event["type"] == kind);
            event.map_or(&Value::Null, |event| &event["data"])
        };
        let end = data_of("end");
        let (options, stats, reason, game) = match &replay["options"] {
            Value::Null => {
                let (options, export) = (&data_of("full")["options"], &end["export"]);
                (options, &export["stats"], &end["reason"], &export["game"])
            }
            options => {
                let results = &replay["results"];
                (
                    options,
                    &results["stats"],
                    &results["gameoverreason"],
                    &end["game"],
                )
            }
        };
        let either = |first: &'a Value, second| if first.is_null() { second } else { first };
        let name = either(&player["username"], &options["username"]);
        Self {
            id: either(&player["id"], name),
            name: name.as_str().unwrap_or_default(),
            reason: reason.as_str().unwrap_or_default(),
            options,
            replay,
            stats,
            final_board: &game["board"],
        }
    }

    fn frames(&self) -> Option<u32> {
        whole(&self.replay["frames"])
    }

    pub fn handling(&self) -> Option<Handling> {
        let tetrio = TetrioHandling::deserialize(&self.options["handling"]);
        tetrio.ok().map(Handling::from)
    }

    /// The seed and the keys, which tell one game from another however the file was saved.
    pub fn identity(&self) -> impl Iterator<Item = u64> + use<'a> {
        let presses = list(&self.replay["events"]).iter();
        let presses = presses.filter(|event| event["type"] == "keydown");
        let times = presses.flat_map(|event| [&event["frame"], &event["data"]["subframe"]]);
        let numbers = [&self.options["seed"], &self.replay["frames"]]
            .into_iter()
            .chain(times);
        numbers.map(|number| number.as_f64().unwrap_or(0.0).to_bits())
    }

    pub fn stated(&self) -> Option<Figures> {
        let garbage = &self.stats["garbage"];
        Some(Figures {
            pieces: whole(&self.stats["piecesplaced"])?,
            lines: whole(&self.stats["lines"])?,
            attack: whole(&garbage["attack"])?,
            sent: whole(&garbage["sent"])?,
            dug: whole(&garbage["cleared"])?,
        })
    }

    pub fn read(&self) -> Result<Input, Error> {
        if !self.options.is_object() {
            return Err(Error::missing("the table of options"));
        }
        if let Some(error) = unmodelled::refused(self.options) {
            return Err(error);
        }
        let filled = |row| {
            let cells = list(row).iter().take(WIDTH.into()).enumerate();
            cells.map(|(x, cell)| u16::from(!cell.is_null()) << x).sum()
        };
        let final_board = self.final_board.as_array();
        Ok(Input {
            options: options::read(self.options)?,
            events: events::read(list(&self.replay["events"]))?,
            frames: (self.frames()).ok_or_else(|| Error::missing("the number of frames"))?,
            stated: (self.stated()).ok_or_else(|| Error::missing("a final figure"))?,
            final_board: final_board.map(|rows| rows.iter().map(filled).collect()),
            suspect: unmodelled::suspect(self.options),
        })
    }
}
