//! What happens to a game when it ends or is left.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use savefile::ErrorKind;
use tetris_logic::{Command, Edit, Event, Game, Mode};

use crate::{Details, Error, Pace, Played, Profile, Record, Replay};

/// What [`Profile::keep`] made of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kept {
    /// Its record, unless it was left unfinished or a mod changed a built-in mode.
    pub record: Option<Record>,
    /// Its replay, even if that was not saved.
    pub replay: Arc<Replay>,
    /// The replay's file in `replays/`.
    pub path: Option<PathBuf>,
    /// Its figures at each lock. There are none if it cannot be watched.
    pub pace: Pace,
    /// The best that its record competed with.
    pub previous_best: Option<Record>,
    /// Whether it is the new best.
    pub is_best: bool,
    /// What could not be saved.
    pub problems: Vec<Error>,
    /// Whether the player did nothing in it, so that it has no file in `replays/`.
    pub(crate) is_empty: bool,
    /// Whether the disk refused something in the data folder, so that a later attempt may do better.
    pub(crate) is_worth_retrying: bool,
}

impl Profile {
    /// Saves a game's replay, its record and, in Zen, its position. A failure stops none of the rest.
    ///
    /// It plays the game again and waits for the disk, so run it off the thread that draws.
    pub fn keep(&self, played: Played) -> Kept {
        let (replay, details) = played.into_replay();
        self.keep_replay(replay, &details, None)
    }

    /// `stopped` is when its program stopped, if the game is being recovered. That program, or an
    /// earlier recovery, may have saved any part of it already, and no part is saved twice.
    pub(crate) fn keep_replay(
        &self,
        mut replay: Replay,
        details: &Details,
        stopped: Option<SystemTime>,
    ) -> Kept {
        let mut problems = Vec::new();
        let (end, mut pace) = play_again(&mut replay, &mut problems);
        // The figures at the end would not do, as an undo takes them back.
        let is_empty = pace.points.is_empty() && !replay.placed_any() && !was_edited(&replay);
        if end.is_none() {
            pace.points.clear();
        }

        let saved = (!is_empty).then(|| self.save_replay(&replay, stopped.is_some()));
        let path = saved.and_then(|saved| saved.map_err(|error| problems.push(error)).ok());
        let start = replay.recording.start();
        if let Some(game) = end.filter(|_| start.mode().resumes && !is_empty && !replay.taken_over)
        {
            problems.extend(self.save_position(start, &game).err());
        }

        let record = Record::of(&replay, &pace, details.seed_chosen);
        let mut record = record.filter(|_| !changes_built_in_mode(&replay));
        let mut previous_best = None;
        if let Some(record) = &mut record {
            let file_name = path.as_ref().and_then(|path| path.file_name());
            record.replay = file_name.map(|name| name.to_string_lossy().into_owned());
            let mut records = self.records_as_they_are();
            let is_saved = stopped.is_some() && records.remove(record);
            previous_best = records.rival(record).cloned();
            if !is_saved {
                problems.extend(self.log().append(record).err().map(Error::from));
            }
        }

        let is_refusal = |problem: &Error| matches!(problem, Error::File(error) if error.kind() == ErrorKind::Io);
        let is_worth_retrying = problems.iter().any(is_refusal);
        if let Some(path) = &details.record_to
            && may_replace(path, is_empty, stopped)
        {
            problems.extend(replay.write(path).err());
        }
        Kept {
            is_best: (record.as_ref()).is_some_and(|record| record.beats(previous_best.as_ref())),
            record,
            replay: Arc::new(replay),
            path,
            pace,
            previous_best,
            problems,
            is_empty,
            is_worth_retrying,
        }
    }

    fn save_replay(&self, replay: &Replay, may_be_saved: bool) -> Result<PathBuf, Error> {
        let path = self.replay_path(replay);
        let bytes = replay.encode(&path)?;
        let is_same = |name: &PathBuf| {
            savefile::read(name, bytes.len() as u64).is_ok_and(|found| found == bytes)
        };
        let mut taken = savefile::numbered(&path).take_while(|name| may_be_saved && name.exists());
        match taken.find(is_same) {
            Some(saved) => Ok(saved),
            None => Ok(savefile::write_new(&path, &bytes)?),
        }
    }
}

/// Sets whether the replay needs mods. Returns its last position, if playing it again gives that.
fn play_again(replay: &mut Replay, problems: &mut Vec<Error>) -> (Option<Game>, Pace) {
    let mut pace = Pace {
        time_ms: replay.summary.time_ms,
        ..Pace::default()
    };
    let again = replay.play(|game, event| {
        if matches!(event, Event::Locked { .. }) {
            pace.mark(game);
        }
    });
    let checked = again.and_then(|game| {
        let holds = game.summary() == replay.summary
            && (replay.versus.as_ref()).map_or(Ok(true), |versus| versus.verify())?;
        Ok(holds.then_some(game))
    });
    // A game that is past a limit was not played to its end, so nothing shows that a mod changed it.
    replay.needs_mods = matches!(checked, Ok(None));
    let end = checked.map_err(|error| problems.push(error));
    (end.ok().flatten(), pace)
}

fn was_edited(replay: &Replay) -> bool {
    let mut commands = replay.recording.commands().iter();
    commands.any(|(_, command)| matches!(command, Command::Edit(edit) if !matches!(**edit, Edit::Gravity(_))))
}

/// The `--record` file is never replaced by an empty game, nor by a recovered one that is older.
fn may_replace(path: &Path, is_empty: bool, stopped: Option<SystemTime>) -> bool {
    let Some(file) = path.metadata().ok().filter(|file| file.len() > 0) else {
        return true;
    };
    let is_newer = |stopped| file.modified().is_ok_and(|changed| changed > stopped);
    !is_empty && !stopped.is_some_and(is_newer)
}

/// A mod may give its mode a built-in mode's name, and must not get at that mode's bests by it.
fn changes_built_in_mode(replay: &Replay) -> bool {
    let mode = replay.recording.start().mode();
    Mode::named(&mode.name).is_some_and(|built_in| replay.is_modded() || built_in != *mode)
}
