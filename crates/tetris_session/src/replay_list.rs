//! The rows of the lists of replays.

use std::path::PathBuf;

use tetris_logic::Goal;
use tetris_profile::{Error, ImportFile, Profile, Records, ReplayFile};
use wording::Phrase;

use crate::catalogue::mode_title;
use crate::{names, numbers, text};

/// A replay in a list, which has not been opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayRow {
    /// Its file.
    pub path: PathBuf,
    /// When it was played.
    pub date: String,
    /// Its mode, or its players.
    pub title: Phrase,
    /// A few more words on it.
    pub detail: Phrase,
    /// How it ended.
    pub result: Phrase,
}

/// The player's own replays and their imported ones, newest first.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReplayList {
    own: Vec<ReplayFile>,
    imported: Vec<ImportFile>,
    /// What could not be read.
    pub problems: Vec<Error>,
}

impl ReplayList {
    /// Lists the folders.
    pub fn read(profile: &Profile) -> Self {
        let (imported, mut problems) = profile.imports();
        let own = profile.replays().map_err(|error| problems.push(error));
        Self {
            own: own.unwrap_or_default(),
            imported,
            problems,
        }
    }

    /// How many imported replays there are, or how many of the player's own.
    pub fn count(&self, imported: bool) -> usize {
        if imported {
            self.imported.len()
        } else {
            self.own.len()
        }
    }

    /// The names in the imported games, the most frequent first.
    pub fn names(&self) -> Vec<String> {
        crate::import::names_in(self.imported.iter().map(|file| &file.imported))
    }

    /// One row of either list.
    pub fn row(&self, imported: bool, index: usize, records: &Records) -> Option<ReplayRow> {
        match imported {
            true => self.imported.get(index).map(imported_row),
            false => self.own.get(index).map(|file| own_row(file, records)),
        }
    }
}

fn own_row(file: &ReplayFile, records: &Records) -> ReplayRow {
    let record = records.of_replay(&file.file_name);
    let detail = record.map(|game| {
        let lines = text!("length-lines", lines = game.tally.lines);
        text!("joined", first = names::rules(&game.rules), second = lines)
    });
    ReplayRow {
        path: file.path.clone(),
        date: numbers::date(file.date),
        title: record.map_or_else(|| mode_title(&file.name, ""), names::record),
        detail: detail.unwrap_or_default(),
        result: record.map_or("–".into(), names::headline),
    }
}

fn imported_row(file: &ImportFile) -> ReplayRow {
    let name = |side: usize| savefile::printable(&file.imported.players()[side].name);
    let (title, detail, result) = match file.imported.wins() {
        Some([first, second]) => (
            text!("players-versus", first = name(0), second = name(1)),
            text!("length-rounds", rounds = file.imported.rounds().len()),
            format!("{first} – {second}"),
        ),
        None => (
            name(0).into(),
            text!("length-lines", lines = file.tally.lines),
            match file.goal {
                Goal::Time(_) => numbers::short_clock(file.time_ms),
                _ => numbers::clock(file.time_ms),
            },
        ),
    };
    ReplayRow {
        path: file.path.clone(),
        date: numbers::date(file.date),
        title,
        detail,
        result: result.into(),
    }
}
