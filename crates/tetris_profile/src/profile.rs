//! The data folder, and the start of a game.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use jiff::Timestamp;
use savefile::Folder;
use tetris_logic::{Handling, Start};

use crate::{Choice, Error, Opponent, Settings, daily, zen};

/// One player's data folder. It holds nothing in memory, so any number may be open on one folder,
/// and cloning one is cheap.
#[derive(Clone, Debug)]
pub struct Profile {
    folder: Arc<Folder>,
    /// Whether `--record` has been written since the profile was opened.
    pub(crate) recorded: Arc<AtomicBool>,
}

impl Profile {
    /// The profile in this folder, or in the platform's own. Nothing is created until it is saved.
    pub fn open(folder: Option<PathBuf>) -> Result<Self, Error> {
        let folder = match folder {
            Some(path) => Folder::at(path),
            None => Folder::for_app("wallkick")?,
        };
        if folder.path().exists() && !folder.path().is_dir() {
            return Err(Error::in_file(folder.path(), "it is not a folder"));
        }
        let folder = Arc::new(folder);
        let recorded = Arc::default();
        Ok(Self { folder, recorded })
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The names of the folders in `skins/`, in order.
    pub fn skins(&self) -> Vec<String> {
        let paths = self.list("skins").unwrap_or_default();
        let folders = paths.iter().filter(|path| path.is_dir());
        folders
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
            .collect()
    }

    /// The folder of the chosen skin, or `skins/` itself if no folder has that name.
    pub fn skin_folder(&self, settings: &Settings) -> PathBuf {
        let (skins, wanted) = (self.skins(), &settings.look.skin);
        let in_any_case = |skin: &&String| skin.to_lowercase() == wanted.to_lowercase();
        let exact = skins.iter().find(|skin| *skin == wanted);
        let mut folder = self.folder.join("skins");
        folder.extend(exact.or_else(|| skins.iter().find(in_any_case)));
        folder
    }

    /// The start of the chosen game, with the player's handling and a countdown.
    ///
    /// Unless the choice has a seed, Daily takes the date's, Zen goes on from where it was left,
    /// and any other mode gets a new one. The error is a warning: the start can still be played.
    pub fn start(&self, choice: &Choice, settings: &Settings) -> (Start, Option<Error>) {
        let mut warning = None;
        let mut left = None;
        if choice.mode.name == zen::MODE && choice.seed.is_none() {
            left = zen::load(self, &choice.rules).unwrap_or_else(|error| {
                warning = Some(error);
                None
            });
        }
        let mut start = match left {
            Some(start) => start.with_mode(choice.mode.clone()),
            None => Start::new(choice.rules.clone(), choice.mode.clone(), seed(choice)),
        };
        if let Some(level) = choice.level {
            match start.clone().with_level(level) {
                Ok(at_level) => start = at_level,
                Err(error) => warning = Some(Error::Refused(error.to_string())),
            }
        }
        let start = start.with_handling(settings.handling);
        (start.with_countdown(Start::COUNTDOWN_MS), warning)
    }

    /// The starts of both sides of the chosen match. They are dealt the same pieces.
    pub fn starts(&self, choice: &Choice, settings: &Settings) -> ([Start; 2], Option<Error>) {
        let (first, warning) = self.start(choice, settings);
        let second = first.clone().with_handling(match choice.opponent {
            Opponent::Player => settings.player2.handling,
            Opponent::Bot(_) | Opponent::Outside(_) => Handling::default(),
        });
        ([first, second], warning)
    }

    /// What a subfolder holds, in order and without hidden files. A missing one is empty.
    pub(crate) fn list(&self, subfolder: &str) -> Result<Vec<PathBuf>, Error> {
        let folder = self.folder.join(subfolder);
        let failed = |error| Error::in_file(&folder, format!("cannot read: {error}"));
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(failed)?,
        };
        let mut paths = Vec::new();
        for entry in entries {
            let entry = entry.map_err(failed)?;
            if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                paths.push(entry.path());
            }
        }
        paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        Ok(paths)
    }
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn seed(choice: &Choice) -> u64 {
    match choice.seed {
        Some(seed) => seed,
        None if choice.mode.name == daily::MODE => daily::seed(Timestamp::now()),
        None => new_seed(),
    }
}

/// 48 bits, so that a spreadsheet or a JavaScript program reads it without rounding.
pub(crate) fn new_seed() -> u64 {
    getrandom::u64().expect("the system gives random numbers") >> 16
}
