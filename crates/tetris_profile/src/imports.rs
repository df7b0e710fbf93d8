//! The games in `imports/`, which were played elsewhere and set no record.
//!
//! Each is a replay named after a hash of its content. A small JSON file beside it holds what the
//! list shows, as a stranger's name cannot go in a file's name and a match is slow to open.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use savefile::ErrorKind;
use serde::{Deserialize, Serialize};
use tetris_logic::{Ending, Goal, Tally};

use crate::error::Error;
use crate::json;
use crate::profile::{Profile, has_extension};
use crate::replay::{Imported, Replay};

const FOLDER: &str = "imports";
const VERSION: u32 = 1;

/// An imported game, as the list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ImportFile {
    version: u32,
    /// What to give to [`Replay::read`].
    #[serde(skip)]
    pub path: PathBuf,
    /// When it was played.
    pub date: Timestamp,
    /// Its source and players, and in a match the score.
    pub imported: Imported,
    /// What it was played for.
    pub goal: Goal,
    /// The figures of a solo game, or of a match's first board.
    pub tally: Tally,
    /// The time of that board.
    pub time_ms: u32,
    /// How that board ended.
    pub ending: Option<Ending>,
}

impl ImportFile {
    fn of(replay: &Replay, path: &Path) -> Option<Self> {
        Some(Self {
            version: VERSION,
            path: path.into(),
            date: replay.date,
            imported: replay.imported.clone()?,
            goal: replay.recording.start().mode().goal,
            tally: replay.summary.tally,
            time_ms: replay.summary.time_ms,
            ending: replay.summary.over,
        })
    }

    /// The small file only saves time: without it, the replay itself is read.
    fn read(path: &Path) -> Result<Self, Error> {
        if let Ok(file) = json::read::<Self>(&path.with_extension("json"), VERSION, "") {
            let path = path.into();
            return Ok(Self { path, ..file });
        }
        Self::of(&Replay::read(path)?, path).ok_or_else(|| Error::in_file(path, NOT_IMPORTED))
    }
}

const NOT_IMPORTED: &str = "it was played in Wallkick, and so is not an import";

impl Profile {
    /// Stores an imported game, and says whether it is new. One that is there already is left
    /// alone, unless its file is damaged.
    pub fn keep_import(&self, replay: &Replay) -> Result<(ImportFile, bool), Error> {
        let mut file = ImportFile::of(replay, Path::new(""))
            .ok_or_else(|| Error::Refused(NOT_IMPORTED.into()))?;
        let name = format!("{:016x}.{}", file.imported.id(), Replay::EXTENSION);
        file.path = self.folder().join(FOLDER).join(name);
        match Replay::read(&file.path) {
            Ok(stored) => Ok((ImportFile::of(&stored, &file.path).unwrap_or(file), false)),
            Err(Error::File(error))
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::Invalid) =>
            {
                json::write(&file.path.with_extension("json"), &file)?;
                replay.write(&file.path)?;
                Ok((file, true))
            }
            Err(error) => Err(error),
        }
    }

    /// The imported games, newest first, and an error for each that could not be read.
    pub fn imports(&self) -> (Vec<ImportFile>, Vec<Error>) {
        let paths = match self.list(FOLDER) {
            Ok(paths) => paths,
            Err(error) => return (Vec::new(), vec![error]),
        };
        let mut problems = Vec::new();
        let mut files: Vec<_> = (paths.iter())
            .filter(|path| has_extension(path, Replay::EXTENSION))
            .filter_map(|path| {
                ImportFile::read(path)
                    .map_err(|error| problems.push(error))
                    .ok()
            })
            .collect();
        files.sort_by_key(|file| Reverse(file.date));
        (files, problems)
    }
}
