//! The positions where a player blundered, and when each comes back as a puzzle.

use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use savefile::Document;
use serde::{Deserialize, Serialize};
use tetris_logic::Start;

use crate::name::tidy;
use crate::profile::has_extension;
use crate::{Error, Profile, fingerprint, json};

const FOLDER: &str = "puzzles";
const VERSION: u32 = 1;
/// The wait after the first miss, the second, and so on. The last stands for those after it.
const WAITS: [SignedDuration; 5] = [
    SignedDuration::from_mins(10),
    SignedDuration::from_hours(24),
    SignedDuration::from_hours(3 * 24),
    SignedDuration::from_hours(7 * 24),
    SignedDuration::from_hours(21 * 24),
];

/// A position where the player blundered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Blunder {
    /// The position, in the mode that it was played in.
    pub start: Start,
    /// Which move of that game it was, from 1.
    pub number: u32,
    /// What was wrong with the move, such as "leaves a hole".
    pub fault: String,
    /// How often it has been missed as a puzzle.
    pub misses: u32,
    /// When it comes back. It never does once it is solved.
    pub due: Option<Timestamp>,
    /// Its file's name.
    #[serde(skip)]
    name: PathBuf,
}

impl Blunder {
    /// One that is due from `now`.
    pub fn new(start: Start, number: u32, fault: String, now: Timestamp) -> Self {
        Self {
            name: format!("{:016x}.json", fingerprint::of_position(&start)).into(),
            start,
            number,
            fault,
            misses: 0,
            due: Some(now),
        }
    }

    /// Notes a first attempt: solving it retires it, and each miss makes it wait longer.
    pub fn note_attempt(&mut self, solved: bool, now: Timestamp) {
        let wait = WAITS[(self.misses as usize).min(WAITS.len() - 1)];
        self.misses = self.misses.saturating_add((!solved).into());
        self.due = (!solved).then(|| now.checked_add(wait).unwrap_or(now));
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    blunder: T,
}

/// All that is needed to choose the next puzzle, which is far quicker to read than a ruleset.
#[derive(Deserialize)]
struct Due {
    due: Option<Timestamp>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Progress {
    next: u32,
}

/// What the puzzle screen should ask next.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Agenda {
    /// The blunder that has been due for longest.
    pub blunder: Option<Blunder>,
    /// How many are due, that one included.
    pub due: usize,
    /// How many will be due later.
    pub waiting: usize,
    /// The number of the next generated puzzle, from 0.
    pub generated: u32,
    /// What could not be read.
    pub problems: Vec<Error>,
}

impl Profile {
    /// Keeps a blunder, unless its position is already known. Returns whether it is new.
    pub fn keep_blunder(&self, blunder: &Blunder) -> Result<bool, Error> {
        let is_new = !self.blunder_path(blunder).exists();
        if is_new {
            self.save_blunder(blunder)?;
        }
        Ok(is_new)
    }

    /// Saves a blunder after [`Blunder::note_attempt`].
    pub fn save_blunder(&self, blunder: &Blunder) -> Result<(), Error> {
        let path = self.blunder_path(blunder);
        if path.exists() {
            read::<Due>(&path)?;
        }
        let version = VERSION;
        json::write(&path, &Stored { version, blunder })
    }

    /// Moves on from the generated puzzle with this number, unless another program has gone further.
    pub fn pass_generated(&self, number: u32) -> Result<(), Error> {
        let next = number.saturating_add(1);
        self.progress()
            .update(|progress| progress.next = progress.next.max(next))?;
        Ok(())
    }

    /// The puzzles that are due at `now`. A file that cannot be read costs only its own puzzle.
    pub fn agenda(&self, now: Timestamp) -> Agenda {
        let mut agenda = Agenda::default();
        match self.progress().load() {
            Ok(progress) => agenda.generated = progress.next,
            Err(error) => agenda.problems.push(error.into()),
        }
        let paths = self
            .list(FOLDER)
            .map_err(|error| agenda.problems.push(error));
        let mut due = Vec::new();
        for path in paths.into_iter().flatten() {
            match has_extension(&path, "json").then(|| read::<Due>(&path)) {
                Some(Ok(Due { due: Some(time) })) if time <= now => due.push((time, path)),
                Some(Ok(Due { due: Some(_) })) => agenda.waiting += 1,
                Some(Err(error)) => agenda.problems.push(error),
                _ => {}
            }
        }
        due.sort();
        for (skipped, (_, path)) in due.iter().enumerate() {
            match read::<Blunder>(path) {
                Ok(mut blunder) => {
                    blunder.name = path.file_name().unwrap_or_default().into();
                    blunder.fault = tidy(&blunder.fault);
                    (agenda.blunder, agenda.due) = (Some(blunder), due.len() - skipped);
                    break;
                }
                Err(error) => agenda.problems.push(error),
            }
        }
        agenda
    }

    fn blunder_path(&self, blunder: &Blunder) -> PathBuf {
        self.folder().join(FOLDER).join(&blunder.name)
    }

    fn progress(&self) -> Document<Progress> {
        Document::new(self.folder().join(FOLDER).join("generated.toml"), VERSION)
    }
}

fn read<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let stored: Stored<T> = json::read(path, VERSION, "delete it to drop this puzzle")?;
    Ok(stored.blunder)
}
