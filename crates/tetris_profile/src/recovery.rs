//! Bringing back the games of programs that were killed.

use std::path::Path;
use std::time::SystemTime;

use savefile::ErrorKind;
use tetris_logic::{Match, RecordedGame, Round, Standing};

use crate::journal::{self, Joined};
use crate::{Details, Error, Kept, Played, Profile, Replay, Versus, continuation};

/// A game that was in progress when its program stopped. It has now been kept.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recovered {
    /// Its replay, and its record if it had finished.
    pub kept: Kept,
    /// What to give to the [`Autosave`](crate::Autosave) of the game that continues it.
    pub details: Details,
}

impl Recovered {
    /// Whether it was unfinished.
    pub fn can_continue(&self) -> bool {
        let replay = &self.kept.replay;
        match &replay.versus {
            Some(versus) => !versus.standing().is_over(),
            None => replay.summary.over.is_none(),
        }
    }

    /// The unfinished game on one board, with no key down. It plays the recording to get there.
    ///
    /// In a mode that resumes, it is a new game from the position that was saved.
    pub fn game(&self) -> Option<RecordedGame> {
        let replay = &self.kept.replay;
        if !self.can_continue() || replay.versus.is_some() {
            return None;
        }
        let start = replay.recording.start();
        let game = RecordedGame::continuing(replay.recording.clone());
        Some(match start.mode().resumes && !replay.taken_over {
            true => RecordedGame::new(continuation(start, &game)),
            false => game,
        })
    }

    /// The unfinished match, with no key down. Its last round may be over.
    pub fn versus(&self) -> Option<Match> {
        let versus = self.kept.replay.versus.as_ref()?;
        Match::resume(versus.rounds().to_vec()).filter(|_| self.can_continue())
    }
}

impl Profile {
    /// Keeps each game whose program stopped before it could, and returns them, oldest first.
    ///
    /// The games of a copy that is running are left alone, and each game is kept only once, even
    /// if this is killed too. Call it at the start, before the records are read.
    pub fn recover(&self) -> (Vec<Recovered>, Vec<Error>) {
        let (mut games, mut problems) = (Vec::new(), Vec::new());
        let journals = self.journals().map_err(|error| problems.push(error));
        for path in journals.unwrap_or_default() {
            match self.recover_one(&path) {
                Ok(game) => games.extend(game),
                Err(error) => problems.push(error),
            }
        }
        savefile::remove_leftovers(self.folder());
        for subfolder in self.list("").unwrap_or_default() {
            savefile::remove_leftovers(subfolder);
        }
        (games, problems)
    }

    fn recover_one(&self, path: &Path) -> Result<Option<Recovered>, Error> {
        let Some(mut journal) = journal::claim(path)? else {
            return Ok(None);
        };
        let mut contents = journal.read()?;
        if let Some(newer) = (contents.problems).pop_if(|it| it.kind() == ErrorKind::Newer) {
            return Err(newer.into());
        }
        let (replay, details) = match journal::join(contents.entries).and_then(replay_of) {
            Ok(game) => game,
            Err(cause) => {
                journal.set_aside()?;
                let cause = format!("cannot recover this game: {cause}; the file was set aside");
                return Err(Error::in_file(path, cause));
            }
        };
        let stopped = path.metadata().and_then(|file| file.modified());
        let stopped = stopped.unwrap_or(SystemTime::UNIX_EPOCH);
        let mut kept = self.keep_replay(replay, &details, Some(stopped));
        if !kept.is_worth_retrying {
            kept.problems
                .extend(journal.remove().err().map(Error::from));
        }
        Ok((!kept.is_empty).then_some(Recovered { kept, details }))
    }
}

fn replay_of(joined: Joined) -> Result<(Replay, Details), String> {
    let mut boards = Vec::new();
    if joined.boards.len() > 2 * Standing::MAX_ROUNDS as usize {
        return Err("it has too many rounds".into());
    }
    for recording in joined.boards {
        let end = Replay::end_of(&recording).map_err(|error| error.to_string())?;
        boards.push((recording, end.summary()));
    }
    let played = match (joined.details.opponent.clone(), boards.as_chunks()) {
        (None, ([], [(recording, summary)])) => {
            Some(Played::new(recording.clone(), summary.clone()))
        }
        (Some(opponent), (rounds, [])) => {
            let rounds = rounds.iter().cloned();
            let rounds = rounds.map(|[a, b]| Round::new([a.0, b.0], [a.1, b.1]));
            Versus::new(opponent, rounds.collect()).map(Played::of_match)
        }
        _ => None,
    };
    let mut played = played.ok_or("it has the wrong number of boards")?;
    played.details = joined.details;
    let (mut replay, details) = played.into_replay();
    replay.date = joined.date;
    Ok((replay, details))
}
