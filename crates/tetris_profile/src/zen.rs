//! The positions in which games of Zen, or of another mode that resumes, were left.
//!
//! A game replaces only the position that it began from, so two games never compete for one file.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use savefile::ErrorKind;
use serde::{Deserialize, Serialize};
use tetris_logic::{Game, Mode, Ruleset, Start};

use crate::profile::has_extension;
use crate::{Error, Profile, fingerprint, json};

const FOLDER: &str = "zen";
const VERSION: u32 = 2;
/// For each mode and ruleset. Every retry leaves one, so past this the lowest score goes.
const MAX_POSITIONS: usize = 20;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    start: Start,
}

/// Where a game was left.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SavedPosition {
    /// What to play. Its seed tells it from the others, so leave that as it is.
    pub start: Start,
    /// The score so far.
    pub score: u64,
    /// The rows cleared so far.
    pub lines: u32,
    /// When it was saved.
    pub date: Timestamp,
    path: PathBuf,
}

/// The start that goes on from where `game`, which began at `start`, has got to.
///
/// It is the same each time, and is what a mode that resumes saves.
pub fn continuation(start: &Start, game: &Game) -> Start {
    let (seed, ticks, tally) = (start.seed(), game.ticks(), game.tally());
    let board = game.matrix().picture().join("/");
    let hash = fingerprint::fnv1a(&format!("{seed} {ticks} {} {board}", tally.score));
    // 48 bits, so that a spreadsheet or a JavaScript program reads it without rounding.
    game.resume(hash >> 16)
}

impl Profile {
    /// Where games of this mode were left under these rules, highest score first, with an error for
    /// each file that could not be read. The first is the one to resume unless the player chooses.
    pub fn positions(&self, mode: &Mode, rules: &Ruleset) -> (Vec<SavedPosition>, Vec<Error>) {
        let (mut positions, mut problems) = (Vec::new(), Vec::new());
        let name = file_stem(rules);
        let paths = self.list(FOLDER).map_err(|error| problems.push(error));
        for path in paths.into_iter().flatten() {
            match is_numbered(&path, &name).then(|| read(path)) {
                Some(Ok(found)) if found.start.mode().name == mode.name => positions.push(found),
                Some(Err(error)) if error.kind() != ErrorKind::NotFound => {
                    problems.push(error.into());
                }
                _ => {}
            }
        }
        positions.sort_by_key(|position| Reverse((position.score, position.date)));
        (positions, problems)
    }

    /// Saves where `game`, which began at `start`, has got to.
    pub(crate) fn save_position(&self, start: &Start, game: &Game) -> Result<(), Error> {
        let stored = Stored {
            version: VERSION,
            start: continuation(start, game),
        };
        let _lock = savefile::lock(self.folder().join(FOLDER).join("positions"))?;
        let (positions, _) = self.positions(start.mode(), start.rules());
        let with_seed = |seed| positions.iter().find(|saved| saved.start.seed() == seed);
        if with_seed(stored.start.seed()).is_some() {
            return Ok(());
        }
        if let Some(origin) = with_seed(start.seed()).filter(|_| !start.is_fresh()) {
            return json::write(&origin.path, &stored);
        }
        let first = (self.folder().join(FOLDER)).join(file_stem(start.rules()) + ".json");
        let free = savefile::numbered(&first).find(|path| !path.exists());
        json::write(&free.unwrap_or_default(), &stored)?;
        let mut surplus = positions.iter().skip(MAX_POSITIONS - 1);
        surplus.try_for_each(|position| remove(&position.path))
    }
}

fn file_stem(rules: &Ruleset) -> String {
    fingerprint::of(rules).unwrap_or_else(|| rules.name().to_owned())
}

/// Whether the file is `NAME.json`, `NAME-2.json` or the like.
fn is_numbered(path: &Path, name: &str) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    has_extension(path, "json") && stem.split('-').next() == Some(name)
}

fn read(path: PathBuf) -> Result<SavedPosition, savefile::Error> {
    let stored: Stored = json::read(&path, VERSION, "delete it to forget this position")?;
    let changed = path.metadata().and_then(|file| file.modified()).ok();
    let tally = *Game::new(&stored.start).tally();
    Ok(SavedPosition {
        start: stored.start,
        score: tally.score,
        lines: tally.lines,
        date: (changed.and_then(|time| time.try_into().ok())).unwrap_or_default(),
        path,
    })
}

fn remove(path: &Path) -> Result<(), Error> {
    fs::remove_file(path).map_err(|error| Error::in_file(path, format!("cannot delete: {error}")))
}
