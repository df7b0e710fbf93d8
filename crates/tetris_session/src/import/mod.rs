//! Opening and importing replays, whichever game wrote them.
//!
//! All of this reads files and plays games again, so call it off the thread that draws.

mod folder;
mod player;
mod receive;

use std::fmt;
use std::path::{Path, PathBuf};

use tetris_import::{Board, Import, limits};
use tetris_logic::Round;
use tetris_profile::{
    Error, ImportFile, Imported, ImportedPlayer, ImportedRound, Opponent, Profile, Replay, Source,
    Versus,
};
use wording::Phrase;

use crate::library::sum_up;
use crate::text;
pub use folder::{EXTENSIONS, MAX_DEPTH, MAX_ENTRIES, MAX_FILES};
pub use player::{names_in, names_to_ask, own_side};
pub use receive::{Received, receive};

/// The first byte of gzip, and so of a Wallkick replay. No text starts with it.
const WALLKICK_MARK: u8 = 0x1f;

/// A replay file, told by its content and not by its name.
#[derive(Clone, Debug)]
pub enum AnyReplay {
    /// A `.wkr` file.
    Wallkick(Box<Replay>),
    /// A `.ttr` or `.ttrm` file.
    Tetrio(Import),
}

impl AnyReplay {
    /// Reads a file, which may be a stranger's.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = savefile::read(path, limits::BYTES)?;
        if bytes.first().is_none_or(|byte| *byte == WALLKICK_MARK) {
            return Ok(Self::Wallkick(Replay::read(path)?.into()));
        }
        match Import::read(&bytes) {
            Ok(import) => Ok(Self::Tetrio(import)),
            Err(tetris_import::Error::NotAReplay) => {
                Err(in_file(path, "not a Wallkick replay, nor a TETR.IO one"))
            }
            Err(error) => Err(in_file(path, error)),
        }
    }
}

/// A replay that is ready to watch or review.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The game, or those rounds of the match that were reproduced.
    pub replay: Replay,
    /// The boards whose rounds were left out. Tell the player of them.
    pub problems: Vec<Problem>,
}

/// A board of another game's replay that could not be reproduced. It displays as one safe line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The round, from 1, if it is of a match.
    pub round: Option<usize>,
    /// Whose board it was: a stranger's text.
    pub name: String,
    /// What went wrong.
    pub cause: tetris_import::Error,
}

impl Problem {
    /// One for each board of the file that was not reproduced.
    pub fn all(import: &Import) -> Vec<Self> {
        let numbered = import.rounds.iter().zip(1..);
        let boards =
            numbered.flat_map(|(round, number)| round.iter().map(move |board| (number, board)));
        let problem = |(number, board): (usize, &Board)| {
            Some(Self {
                cause: board.game.as_ref().err()?.clone(),
                round: (import.players.len() > 1).then_some(number),
                name: import.players[board.side].name.clone(),
            })
        };
        boards.filter_map(problem).collect()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(round) = self.round {
            write!(f, "round {round}, {}: ", savefile::printable(&self.name))?;
        }
        f.write_str(&savefile::printable(&self.cause.to_string()))
    }
}

/// Opens a replay of ours or of TETR.IO's, and stores nothing. It fails if no round can be shown.
pub fn open(path: &Path) -> Result<Opened, Error> {
    open_read(AnyReplay::read(path)?, path)
}

/// The same for a file that has been read already.
fn open_read(read: AnyReplay, path: &Path) -> Result<Opened, Error> {
    let (replay, problems) = match read {
        AnyReplay::Wallkick(replay) => (Some(*replay), Vec::new()),
        AnyReplay::Tetrio(import) => {
            let problems = Problem::all(&import);
            (into_replay(import), problems)
        }
    };
    match (replay, problems.first()) {
        (Some(replay), _) => Ok(Opened { replay, problems }),
        (None, Some(problem)) => Err(in_file(path, problem)),
        (None, None) => Err(in_file(path, "it holds no game")),
    }
}

/// What became of the files that were given to [`import`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The games that are new.
    pub imported: Vec<ImportFile>,
    /// The games that had been imported before.
    pub already_there: Vec<ImportFile>,
    /// The files and folders from which nothing was imported.
    pub refused: Vec<Error>,
    /// The boards of new matches whose rounds were left out.
    pub left_out: Vec<Error>,
}

impl Report {
    /// What was imported, in words, unless nothing could be.
    pub fn news(&self) -> Option<Phrase> {
        let (new, old) = (self.imported.len(), self.already_there.len());
        (new + old > 0 || self.refused.is_empty()).then(|| text!("imported", new = new, old = old))
    }

    /// What was refused or left out, in words.
    pub fn warnings(&self) -> Vec<Phrase> {
        let refused = sum_up(&self.refused).map(|cause| text!("not-imported", cause = cause));
        let left_out = sum_up(&self.left_out).map(|cause| text!("left-out", cause = cause));
        refused.into_iter().chain(left_out).collect()
    }

    /// Every game that the files held, new or not.
    pub fn games(&self) -> impl Iterator<Item = &ImportFile> {
        self.imported.iter().chain(&self.already_there)
    }
}

/// Stores the games in these files, and in the `.ttr` and `.ttrm` files under these folders.
///
/// One that fails stops none of the others.
pub fn import(profile: &Profile, paths: &[PathBuf]) -> Report {
    let (files, refused) = folder::files(paths);
    let mut report = Report {
        refused,
        ..Report::default()
    };
    for path in files {
        let stored =
            AnyReplay::read(&path).and_then(|read| import_one(profile, read, &path, &mut report));
        if let Err(error) = stored {
            report.refused.push(error);
        }
    }
    report
}

fn import_one(
    profile: &Profile,
    read: AnyReplay,
    path: &Path,
    report: &mut Report,
) -> Result<(), Error> {
    let Opened { replay, problems } = open_read(read, path)?;
    if replay.imported.is_none() {
        return Err(in_file(path, "it is Wallkick's own, so open it instead"));
    }
    // This may be a .wkr file that only claims to be an imported game.
    if !replay.verify() {
        return Err(in_file(
            path,
            "playing it again does not give the result that it holds",
        ));
    }
    match profile.keep_import(&replay)? {
        (file, true) => {
            report.imported.push(file);
            (report.left_out).extend(problems.iter().map(|problem| in_file(path, problem)));
        }
        (file, false) => report.already_there.push(file),
    }
    Ok(())
}

/// There is none if no round was reproduced.
fn into_replay(import: Import) -> Option<Replay> {
    let player = |player: tetris_import::Player| ImportedPlayer {
        name: player.name,
        handling: player.handling,
    };
    let players: Vec<_> = import.players.into_iter().map(player).collect();
    let (mut replay, listed) = if players.len() == 1 {
        let game = import.rounds.into_iter().flatten().next()?.game.ok()?;
        (Replay::new(game.recording, game.summary), Vec::new())
    } else {
        let listed = import.rounds.iter().map(|boards| ImportedRound {
            winner: boards
                .iter()
                .find(|board| board.won)
                .map(|board| board.side),
            reproduced: boards.iter().all(|board| board.game.is_ok()),
        });
        let listed = listed.collect();
        let rounds = import.rounds.into_iter().filter_map(into_round).collect();
        let versus = Versus::new(Opponent::Player, rounds)?;
        let first = &versus.rounds()[0];
        let mut replay = Replay::new(first.recordings[0].clone(), first.summaries[0].clone());
        replay.versus = Some(versus);
        (replay, listed)
    };
    replay.date = import.date.unwrap_or(replay.date);
    replay.with_imported(Imported::new(Source::Tetrio, import.id, players, listed)?)
}

fn into_round(mut boards: Vec<Board>) -> Option<Round> {
    boards.sort_by_key(|board| board.side);
    let [first, second] = <[Board; 2]>::try_from(boards)
        .ok()?
        .map(|board| board.game.ok());
    let (first, second) = (first?, second?);
    Some(Round::new(
        [first.recording, second.recording],
        [first.summary, second.summary],
    ))
}

fn in_file(path: &Path, cause: impl fmt::Display) -> Error {
    savefile::Error::invalid(path, None, cause).into()
}
