//! A game that can be watched again.

mod budget;
mod commands;
mod file;
mod imported;
mod versus;

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use tetris_logic::{Event, Game, Playback, Recording, Summary, Timeline};

use budget::Budget;
pub use imported::{Imported, ImportedPlayer, ImportedRound, Source};
pub use versus::Versus;

use crate::Error;

/// A recording with its result, as one `.wkr` file holds it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Replay {
    /// The start and the commands. In a match, those of the player's first round.
    pub recording: Recording,
    /// Where the game stood at the end, as the player saw it.
    pub summary: Summary,
    /// When it ended.
    pub date: Timestamp,
    /// Whether a mod changed the game, so that the rules alone give another result.
    pub needs_mods: bool,
    /// Whether a player took it over from another replay.
    pub taken_over: bool,
    /// Both boards of every round, if it is a match.
    pub versus: Option<Versus>,
    /// Its source and its players, if it was played in another game.
    pub imported: Option<Imported>,
}

impl Replay {
    /// The extension of a replay's file.
    pub(crate) const EXTENSION: &str = "wkr";
    /// The longest replay: 72 hours.
    pub const MAX_TICKS: u32 = 72 * 3_600_000;

    /// The replay of a game that has just ended or been left.
    pub fn new(recording: Recording, summary: Summary) -> Self {
        let now = Timestamp::now();
        Self {
            recording,
            summary,
            date: Timestamp::from_second(now.as_second()).unwrap_or(now),
            needs_mods: false,
            taken_over: false,
            versus: None,
            imported: None,
        }
    }

    /// Marks it as played in another game. There is none if `imported` tells of other rounds.
    pub fn with_imported(mut self, imported: Imported) -> Option<Self> {
        self.versus = match self.versus {
            Some(versus) => Some(versus.with_original(imported.rounds())?),
            None if imported.rounds().is_empty() => None,
            None => return None,
        };
        self.imported = Some(imported);
        Some(self)
    }

    /// Reads a file, which may be a stranger's. It does not play it.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        file::decode(path, &savefile::read(path, file::MAX_BYTES)?)
    }

    /// Writes it to a file, all at once or not at all.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        Ok(savefile::write(path, file::encode(path, self)?)?)
    }

    pub(crate) fn write_new(&self, path: &Path) -> Result<PathBuf, Error> {
        Ok(savefile::write_new(path, file::encode(path, self)?)?)
    }

    /// Whether playing it again gives the result that it holds.
    pub fn verify(&self) -> bool {
        let again = self.play(|_, _| ());
        again.is_ok_and(|game| game.summary() == self.summary) && self.match_holds()
    }

    pub(crate) fn placed_any(&self) -> bool {
        let later = self.versus.as_ref().map(|versus| versus.totals(0).0.pieces);
        later.unwrap_or(self.summary.tally.pieces) > 0
    }

    pub(crate) fn match_holds(&self) -> bool {
        (self.versus.as_ref()).is_none_or(|versus| versus.verify() == Ok(true))
    }

    /// Plays it to its end. `report` sees each event, with the game as that event's tick left it.
    ///
    /// It gives up on a game in which more happens than 72 hours of play could hold.
    pub fn play(&self, mut report: impl FnMut(&Game, Event)) -> Result<Game, Error> {
        let mut playback = Playback::new(&self.recording);
        let mut this_tick = Vec::new();
        let mut budget = Budget::of(&[&self.recording]);
        for tick in 1..=self.recording.ticks() {
            playback.run_to(&self.recording, tick, |_, event| this_tick.push(event));
            for event in this_tick.drain(..) {
                budget.spend(event);
                report(playback.game(), event);
            }
            budget.check()?;
            if playback.game().over().is_some() {
                break;
            }
        }
        Ok(playback.into_game())
    }

    /// Makes it ready to watch, within the limits of [`Replay::play`].
    pub fn timeline(&self) -> Result<Timeline, Error> {
        self.play(|_, _| ())?;
        Ok(Timeline::new(self.recording.clone()))
    }
}
