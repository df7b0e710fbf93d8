//! The files in `journals/`: each is a game in progress, in the parts in which it was saved.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use savefile::Journal;
use serde::{Deserialize, Serialize};
use tetris_logic::Recording;

use crate::profile::has_extension;
use crate::replay::{Size, Track};
use crate::{Details, Error, Opponent, Profile};

const FOLDER: &str = "journals";
const EXTENSION: &str = "jsonl";
const VERSION: u32 = 1;

/// One line: what has happened since the line before.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub date: Timestamp,
    /// Given in the first line, and whenever they change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<StoredDetails>,
    /// Each with the index of its board. A match has two boards for each round.
    pub boards: Vec<(usize, Track)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct StoredDetails {
    opponent: Option<Opponent>,
    taken_over: bool,
    seed_chosen: bool,
    /// A `PathBuf` could not be stored unless it were UTF-8.
    record_to: Option<OsString>,
    previews: Option<u8>,
    mods: Vec<String>,
}

impl From<Details> for StoredDetails {
    fn from(details: Details) -> Self {
        // The program that recovers the game may run in another folder.
        let absolute = |path: PathBuf| std::path::absolute(&path).unwrap_or(path).into();
        Self {
            opponent: details.opponent,
            taken_over: details.taken_over,
            seed_chosen: details.seed_chosen,
            record_to: details.record_to.map(absolute),
            previews: details.previews,
            mods: details.mods,
        }
    }
}

impl From<StoredDetails> for Details {
    fn from(stored: StoredDetails) -> Self {
        Self {
            opponent: stored.opponent,
            taken_over: stored.taken_over,
            seed_chosen: stored.seed_chosen,
            record_to: stored.record_to.map(PathBuf::from),
            previews: stored.previews,
            mods: stored.mods,
        }
    }
}

/// All that a journal holds.
pub(crate) struct Joined {
    pub date: Timestamp,
    pub details: Details,
    pub boards: Vec<Recording>,
}

/// Puts a journal's entries together.
pub(crate) fn join(entries: Vec<Entry>) -> Result<Joined, String> {
    let date = entries.last().ok_or("it is empty")?.date;
    let (mut details, mut boards, mut size) = (None, Vec::new(), Size::default());
    for entry in entries {
        details = entry.details.or(details);
        for (index, track) in entry.boards {
            size.add(&track, boards.get(index).map_or(0, Recording::ticks));
            size.check()?;
            match (boards.len(), boards.get_mut(index)) {
                (_, Some(recording)) => track.add_to(recording)?,
                (next, None) if index == next => boards.push(track.into_recording()?),
                _ => return Err("a board is missing".into()),
            }
        }
    }
    Ok(Joined {
        date,
        details: details.ok_or("its details are missing")?.into(),
        boards,
    })
}

impl Profile {
    pub(crate) fn create_journal(&self, first: &Entry) -> Result<Journal<Entry>, Error> {
        let folder = self.folder().join(FOLDER);
        let unique = getrandom::u64().map_err(|error| Error::in_file(&folder, error))?;
        let stamp = first.date.strftime("%Y-%m-%d-%H%M%S");
        let path = folder.join(format!("{stamp}_{unique:016x}.{EXTENSION}"));
        Ok(Journal::create(path, VERSION, first)?)
    }

    /// Every journal, oldest first, with those of programs that are running.
    pub(crate) fn journals(&self) -> Result<Vec<PathBuf>, Error> {
        let mut paths = self.list(FOLDER)?;
        paths.retain(|path| has_extension(path, EXTENSION));
        Ok(paths)
    }
}

/// Takes a journal, unless its program is running.
pub(crate) fn claim(path: &Path) -> Result<Option<Journal<Entry>>, Error> {
    Ok(Journal::claim(path, VERSION)?)
}
