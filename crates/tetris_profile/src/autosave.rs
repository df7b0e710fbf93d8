//! Saving a game as it goes.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use savefile::Journal;
use tetris_logic::{Game, Recording, Round};

use crate::journal::Entry;
use crate::replay::{Mark, Size, Track, whole_seconds};
use crate::saver::locked;
use crate::{Details, Error, Kept, Pending, Played, Profile, Saver};

/// The most play that is left unsaved, in ticks and by the clock alike.
const INTERVAL_MS: u32 = 1000;

/// Saves one game or match as it is played, so that [`Profile::recover`] can bring it back.
///
/// No method touches the disk or does more work in a longer game. If it is dropped without
/// [`Autosave::finish`], as in a panic, the game is recovered at the next start.
///
/// ```
/// # use tetris_logic::{Command, Game, Mode, Move, Recording, Ruleset, Start};
/// # use tetris_profile::{Autosave, Details, Played, Profile, Saver};
/// # let folder = tempfile::tempdir()?;
/// # let saver = Saver::new(Profile::open(Some(folder.path().into()))?);
/// # let start = Start::new(Ruleset::default(), Mode::marathon(), 1);
/// let (mut game, mut recording) = (Game::new(&start), Recording::new(start));
/// let mut autosave = Autosave::begin(&saver, Details::default());
/// while game.over().is_none() {
///     recording.send(&mut game, Command::Step(Move::Drop));
///     game.tick(|_| ());
///     recording.extend_to(game.ticks());
///     autosave.update(&[], &[&recording]);
/// }
/// assert!(autosave.finish(Played::new(recording, game.summary())).wait()?.is_best);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Autosave {
    saver: Saver,
    details: Details,
    details_are_saved: bool,
    /// How much of each board has been handed to the saver.
    marks: Vec<Mark>,
    size: Size,
    /// The pieces of a match's earlier rounds.
    earlier_pieces: u64,
    last_flush: Instant,
    writer: Arc<Mutex<Writer>>,
}

impl Autosave {
    /// For a game that is about to be played. Its recording may already have commands.
    pub fn begin(saver: &Saver, details: Details) -> Self {
        Self {
            saver: saver.clone(),
            details,
            details_are_saved: false,
            marks: Vec::new(),
            size: Size::default(),
            earlier_pieces: 0,
            last_flush: Instant::now(),
            writer: Arc::default(),
        }
    }

    /// What will be kept with the game.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// Notes how many previews the settings show now. The replay keeps the most.
    pub fn show_previews(&mut self, previews: u8) {
        if Some(previews) > self.details.previews {
            (self.details.previews, self.details_are_saved) = (Some(previews), false);
        }
    }

    /// Call it every frame, with a match's earlier rounds and the boards in play, by side. About
    /// once a second, it saves what is new.
    pub fn update(&mut self, earlier: &[Round], now: &[&Recording]) {
        let mark = self.marks.get(2 * earlier.len());
        let is_due = mark.zip(now.first()).is_none_or(|(mark, board)| {
            board.ticks().saturating_sub(mark.ticks()) >= INTERVAL_MS
                || self.last_flush.elapsed() >= Duration::from_millis(INTERVAL_MS.into())
        });
        if is_due {
            self.flush(earlier, now);
        }
    }

    /// Like [`Autosave::update`], but saves at once: for a pause, or the end of a round.
    pub fn flush(&mut self, earlier: &[Round], now: &[&Recording]) {
        let summaries = earlier.iter().flat_map(|round| &round.summaries);
        self.earlier_pieces = summaries.map(|end| u64::from(end.tally.pieces)).sum();
        let boards = earlier.iter().flat_map(|round| &round.recordings);
        let entry = self.entry(boards.chain(now.iter().copied()), Timestamp::now());
        if !entry.boards.is_empty() || entry.details.is_some() {
            let writer = Arc::clone(&self.writer);
            (self.saver).save(move |profile| locked(&writer).write(profile, entry));
        }
    }

    /// Whether the game, whose boards in play are these, is as long as one replay should be.
    ///
    /// Then [finish](Self::finish) it, and go on from its [`continuation`](crate::continuation).
    /// The limits on opening a replay lie well beyond this point.
    pub fn is_full<'a>(&self, games: impl IntoIterator<Item = &'a Game>) -> bool {
        let (mut pieces, mut sandbox) = (self.earlier_pieces, false);
        for game in games {
            pieces += u64::from(game.tally().pieces);
            sandbox |= game.mode().sandbox;
        }
        self.size.is_full(pieces, sandbox)
    }

    /// Keeps the game as [`Profile::keep`] does, but with these details, and removes its journal.
    pub fn finish(mut self, mut played: Played) -> Pending<Kept> {
        played.details = self.details.clone();
        let (replay, details) = played.into_replay();
        // With the last line in place, a recovery after a kill makes the very same files.
        let entry = self.entry(replay.recordings(), replay.date);
        let writer = self.writer;
        self.saver.run(move |profile| {
            // Taken out, so that it is closed even if keeping panics.
            let mut writer = std::mem::take(&mut *locked(&writer));
            let is_whole = writer.write(profile, entry).is_ok() && writer.unwritten.is_empty();
            let mut kept = profile.keep_replay(replay, &details, None);
            if !kept.is_worth_retrying || (!is_whole && kept.path.is_some()) {
                kept.problems.extend(writer.remove().err());
            }
            kept
        })
    }

    /// Forgets the game, and removes its journal.
    pub fn discard(self) {
        let writer = self.writer;
        (self.saver).save(move |_| std::mem::take(&mut *locked(&writer)).remove());
    }

    fn entry<'a>(&mut self, boards: impl Iterator<Item = &'a Recording>, now: Timestamp) -> Entry {
        self.last_flush = Instant::now();
        let mut tracks = Vec::new();
        for (index, recording) in boards.enumerate() {
            let (old, new) = (self.marks.get(index).copied(), Mark::end_of(recording));
            if old == Some(new) {
                continue;
            }
            let track = Track::since(recording, old);
            self.size.add(&track, old.map_or(0, |mark| mark.ticks()));
            tracks.push((index, track));
            self.marks.resize(self.marks.len().max(index + 1), new);
            self.marks[index] = new;
        }
        let details_are_saved = std::mem::replace(&mut self.details_are_saved, true);
        Entry {
            date: whole_seconds(now),
            details: (!details_are_saved).then(|| self.details.clone().into()),
            boards: tracks,
        }
    }
}

/// The part that works on the saver's thread.
#[derive(Debug, Default)]
struct Writer {
    journal: Option<Journal<Entry>>,
    /// Entries wait here while the disk refuses them, as a gap would spoil all that follows it.
    unwritten: VecDeque<Entry>,
    has_complained: bool,
}

impl Writer {
    /// Only the first failure is reported, and not one for each second of the game.
    fn write(&mut self, profile: &Profile, entry: Entry) -> Result<(), Error> {
        self.unwritten.push_back(entry);
        match self.catch_up(profile) {
            Err(error) if !std::mem::replace(&mut self.has_complained, true) => Err(error),
            _ => Ok(()),
        }
    }

    fn catch_up(&mut self, profile: &Profile) -> Result<(), Error> {
        while let Some(entry) = self.unwritten.front() {
            match &mut self.journal {
                Some(journal) => journal.append(entry)?,
                None => self.journal = Some(profile.create_journal(entry)?),
            }
            self.unwritten.pop_front();
        }
        Ok(())
    }

    fn remove(self) -> Result<(), Error> {
        Ok(self.journal.map_or(Ok(()), Journal::remove)?)
    }
}
