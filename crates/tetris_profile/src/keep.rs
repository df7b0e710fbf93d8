//! What happens to a game when it ends or is left.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use tetris_logic::{Event, Mode, Recording, Summary};

use crate::{Error, Pace, Profile, Record, Replay, Versus, zen};

/// A game that has ended or been left.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// Its start and its commands.
    pub recording: Recording,
    /// Where it stood, as the player saw it.
    pub summary: Summary,
    /// Whether the player took it over from a replay.
    pub taken_over: bool,
    /// Another place to write its replay: the `--record` flag.
    pub record_to: Option<PathBuf>,
    versus: Option<Versus>,
}

impl Played {
    /// A game that the player played from its start. The recording is extended to the summary's time.
    pub fn new(mut recording: Recording, summary: Summary) -> Self {
        if summary.time_ms > 0 {
            let countdown = recording.start().countdown_ms();
            recording.extend_to(summary.time_ms.saturating_add(countdown));
        }
        Self {
            recording,
            summary,
            taken_over: false,
            record_to: None,
            versus: None,
        }
    }

    /// A match, which is kept as one replay and one record.
    pub fn of_match(versus: Versus) -> Self {
        let first = &versus.rounds()[0];
        let mut played = Self::new(first.recordings[0].clone(), first.summaries[0].clone());
        played.versus = Some(versus);
        played
    }
}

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
    /// Its figures at each lock. There are none if it needs mods.
    pub pace: Pace,
    /// The best that its record competed with.
    pub previous_best: Option<Record>,
    /// Whether it is the new best.
    pub is_best: bool,
    /// What could not be saved.
    pub problems: Vec<Error>,
}

impl Profile {
    /// Saves a game's replay, its record and, in Zen, its position. A failure stops none of the rest.
    ///
    /// It plays the game again and waits for the disk, so run it off the thread that draws.
    pub fn keep(&self, played: Played) -> Kept {
        let mut replay = Replay::new(played.recording, played.summary);
        let mut pace = Pace::default();
        let again = replay.play(|game, event| {
            if matches!(event, Event::Locked { .. }) {
                pace.mark(game);
            }
        });
        let again = again.ok().filter(|game| game.summary() == replay.summary);
        replay.taken_over = played.taken_over;
        replay.versus = played.versus;
        replay.needs_mods = again.is_none() || !replay.match_holds();
        pace.time_ms = replay.summary.time_ms;
        if replay.needs_mods {
            pace.points.clear();
        }

        let mut problems = Vec::new();
        let (start, placed_any) = (replay.recording.start(), replay.placed_any());
        // Quitting during a retry's countdown must not replace the game before it with nothing.
        if let Some(path) = played.record_to
            && (!self.recorded.swap(true, Ordering::Relaxed) || placed_any)
        {
            problems.extend(replay.write(path).err());
        }
        let saved = placed_any.then(|| replay.write_new(&self.replay_path(&replay)));
        let path = saved.and_then(|saved| saved.map_err(|error| problems.push(error)).ok());
        if let Some(game) = again
            && start.mode().name == zen::MODE
            && placed_any
            && !replay.taken_over
        {
            problems.extend(zen::save(self, start, &game).err());
        }

        let mut record = Record::of(&replay, &pace).filter(|_| !changes_built_in_mode(&replay));
        let mut previous_best = None;
        if let Some(record) = &mut record {
            let file_name = path.as_ref().and_then(|path| path.file_name());
            record.replay = file_name.map(|name| name.to_string_lossy().into_owned());
            previous_best = self.records().0.rival(record).cloned();
            problems.extend(self.log().append(record).err().map(Error::from));
        }
        Kept {
            is_best: (record.as_ref()).is_some_and(|record| record.beats(previous_best.as_ref())),
            record,
            replay: Arc::new(replay),
            path,
            pace,
            previous_best,
            problems,
        }
    }
}

fn changes_built_in_mode(replay: &Replay) -> bool {
    let mode = replay.recording.start().mode();
    Mode::named(&mode.name).is_some_and(|built_in| replay.needs_mods || built_in != *mode)
}
