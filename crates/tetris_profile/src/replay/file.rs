//! The bytes of a replay: JSON in gzip.

use std::io::{self, Read};
use std::path::Path;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tetris_logic::{Command, Recording, Start, Summary};

use super::{Replay, commands};
use crate::Error;
use crate::error::tidy;

const FORMAT: &str = "wallkick-replay";
const VERSION: u32 = 1;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
pub(super) const MAX_BYTES: u64 = 16 << 20;
const MAX_JSON_BYTES: u64 = 32 << 20;

/// What every version of the format has.
#[derive(Deserialize)]
struct Head {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u32,
    date: Timestamp,
    needs_mods: bool,
    taken_over: bool,
    boards: Vec<Board>,
}

#[derive(Serialize, Deserialize)]
struct Board {
    start: Start,
    ticks: u32,
    commands: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rare: Vec<Command>,
    result: Summary,
}

impl Board {
    fn check_size(&self) -> Result<(), String> {
        if self.ticks > Replay::MAX_TICKS {
            return Err("too long: the limit is 72 hours".into());
        }
        commands::check_size(&self.commands, &self.rare)
    }
}

/// It refuses what [`decode`] would, so that every file that is written opens.
pub(super) fn encode(path: &Path, replay: &Replay) -> Result<Vec<u8>, Error> {
    let refuse = |cause: String| Error::in_file(path, format!("cannot save: {cause}"));
    let (commands, rare) = commands::encode(&replay.recording);
    let board = Board {
        start: replay.recording.start().clone(),
        ticks: replay.recording.ticks(),
        commands,
        rare,
        result: replay.summary.clone(),
    };
    board.check_size().map_err(refuse)?;
    let stored = Stored {
        format: FORMAT.into(),
        version: VERSION,
        date: replay.date,
        needs_mods: replay.needs_mods,
        taken_over: replay.taken_over,
        boards: vec![board],
    };
    let json = serde_json::to_vec(&stored).map_err(|error| refuse(error.to_string()))?;
    let mut bytes = Vec::new();
    GzEncoder::new(json.as_slice(), Compression::best())
        .read_to_end(&mut bytes)
        .map_err(|error| refuse(error.to_string()))?;
    if json.len() as u64 > MAX_JSON_BYTES || bytes.len() as u64 > MAX_BYTES {
        return Err(refuse("the replay is too large".into()));
    }
    Ok(bytes)
}

pub(super) fn decode(path: &Path, bytes: &[u8]) -> Result<Replay, Error> {
    let refuse = |cause: String| Error::in_file(path, cause);
    let damaged = |cause: String| refuse(format!("the replay is damaged: {cause}"));
    let json = unpack(bytes).map_err(refuse)?;
    let head = serde_json::from_slice::<Head>(&json).ok();
    let Some(head) = head.filter(|head| head.format == FORMAT && head.version > 0) else {
        return Err(refuse("not a Wallkick replay".into()));
    };
    if head.version > VERSION {
        return Err(Error::newer(path, head.version, VERSION));
    }
    let stored: Stored =
        serde_json::from_slice(&json).map_err(|error| damaged(error.to_string()))?;
    let [mut board] = <[Board; 1]>::try_from(stored.boards).map_err(|boards| {
        let count = boards.len();
        refuse(format!("it holds {count} boards; this version plays one"))
    })?;
    board.check_size().map_err(refuse)?;

    let mut mode = board.start.mode().clone();
    (mode.name, mode.title) = (tidy(&mode.name), tidy(&mode.title));
    // One row too many is kept, so that the result is as wrong as it was.
    let rows = &mut board.result.board;
    rows.truncate(board.start.rules().empty_matrix().height() as usize + 1);
    rows.iter_mut().for_each(|row| *row = tidy(row));

    let mut recording = Recording::new(board.start.with_mode(mode));
    commands::decode(&board.commands, board.rare, board.ticks, &mut recording).map_err(damaged)?;
    Ok(Replay {
        recording,
        summary: board.result,
        date: stored.date,
        needs_mods: stored.needs_mods,
        taken_over: stored.taken_over,
    })
}

fn unpack(bytes: &[u8]) -> Result<Vec<u8>, String> {
    if bytes.is_empty() {
        return Err("the file is empty".into());
    }
    if !bytes.iter().zip(&GZIP_MAGIC).all(|(a, b)| a == b) {
        return Err("not a Wallkick replay".into());
    }
    let mut json = Vec::new();
    let mut limited = GzDecoder::new(bytes).take(MAX_JSON_BYTES + 1);
    match limited.read_to_end(&mut json) {
        Ok(size) if size as u64 > MAX_JSON_BYTES => Err(format!(
            "too large once unpacked: the limit is {MAX_JSON_BYTES} bytes"
        )),
        Ok(_) => Ok(json),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            Err("the replay is cut short".into())
        }
        Err(error) => Err(format!("the replay is damaged: {error}")),
    }
}
