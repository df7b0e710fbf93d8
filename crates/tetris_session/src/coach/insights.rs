//! Insights over all of the player's games, with the missing reviews made in the background.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use jiff::Timestamp;
use tetris_coach::insights::{Example, Habit, Insights};
use tetris_profile::{Error, Profile, Replay};
use wording::Phrase;

use super::game_review::{Place, ReviewRequest};
use super::judging::next_verdict;
use super::kept::KeptReview;
use super::puzzles::PuzzleRequest;
use super::subject::{Subject, has_record};
use crate::library::sum_up;

/// A replay that may be the player's.
#[derive(Clone, Debug)]
struct Listed {
    path: PathBuf,
    date: Timestamp,
    side: usize,
    is_import: bool,
}

/// What came of a replay that had no review.
#[derive(Debug)]
struct ReviewOutcome {
    listed: Listed,
    kept: KeptReview,
    problem: Option<Error>,
}

/// Insights for the player who has this name in imported games.
#[derive(Clone, Debug)]
pub struct InsightsRequest {
    /// The name from the settings.
    pub name: String,
}

impl InsightsRequest {
    /// Reads the reviews that are kept, and starts on those that are missing, newest first.
    pub fn open(self, profile: &Profile) -> PlayerInsights {
        let (imports, mut problems) = profile.imports();
        let imports = imports.into_iter().filter_map(|file| {
            Some(Listed {
                side: file.imported.side_of(&self.name)?,
                path: file.path,
                date: file.date,
                is_import: true,
            })
        });
        let replays = profile.replays().map_err(|error| problems.push(error));
        let replays = replays.into_iter().flatten().map(|file| Listed {
            path: file.path,
            date: file.date,
            side: 0,
            is_import: false,
        });
        let (mut games, mut missing) = (Vec::new(), Vec::new());
        for listed in replays.chain(imports) {
            match KeptReview::load(profile, &listed.path, listed.side) {
                Some(kept) => games.push((listed, kept)),
                None => missing.push(listed),
            }
        }
        missing.sort_by_key(|listed| std::cmp::Reverse(listed.date));

        let (sender, news) = channel();
        let mut insights = PlayerInsights {
            games,
            insights: Insights::default(),
            missing: missing.len(),
            news: (!missing.is_empty()).then(|| Mutex::new(news)),
            stop: Arc::default(),
            problems,
        };
        insights.add_up();
        let (profile, stop) = (profile.clone(), insights.stop.clone());
        thread::spawn(move || {
            let records = LazyCell::new(|| profile.records().0);
            missing.into_iter().try_for_each(|listed| {
                let is_own = listed.is_import || has_record(&profile, &records, &listed.path);
                let (kept, problem) = match is_own {
                    true => review_and_keep(&profile, &listed, &stop)?,
                    false => Default::default(),
                };
                sender
                    .send(ReviewOutcome {
                        listed,
                        kept,
                        problem,
                    })
                    .ok()
            })
        });
        insights
    }
}

/// The digests of a game and what went wrong, unless it was stopped part of the way through.
fn review_and_keep(
    profile: &Profile,
    listed: &Listed,
    stop: &AtomicBool,
) -> Option<(KeptReview, Option<Error>)> {
    let replay = match Replay::read(&listed.path) {
        Ok(replay) => replay,
        Err(error) => return Some((KeptReview::default(), Some(error))),
    };
    // A game that was taken over is partly someone else's.
    let subject = Subject::new(Arc::new(replay))
        .ok()
        .filter(|one| !one.replay().taken_over);
    let mut rounds = Vec::new();
    for subject in subject.iter().filter(|one| listed.side < one.names().len()) {
        for board in (0..subject.rounds()).map_while(|round| subject.board(round, listed.side).ok())
        {
            let (mut verdicts, mut judged) = (board.review.judgements(), Vec::new());
            while let Some(judgement) = next_verdict(&mut verdicts) {
                judged.push((!stop.load(Ordering::Relaxed)).then_some(judgement)?);
            }
            rounds.push(board.digest(&judged));
        }
    }
    let kept = KeptReview {
        side: listed.side,
        rounds,
        round_numbers: subject.map_or(Vec::new(), |one| one.round_numbers()),
    };
    let problem = kept.save(profile, &listed.path).err();
    Some((kept, problem))
}

/// The player's habits and trends. Dropping it stops the reviewing, and keeps what is done.
#[derive(Debug)]
pub struct PlayerInsights {
    /// Oldest first, as [`Insights`] numbers them.
    games: Vec<(Listed, KeptReview)>,
    insights: Insights,
    missing: usize,
    news: Option<Mutex<Receiver<ReviewOutcome>>>,
    stop: Arc<AtomicBool>,
    problems: Vec<Error>,
}

impl PlayerInsights {
    /// Takes in the games that have been reviewed, and returns whether anything has changed.
    /// An [`Example`] from before a change no longer holds.
    pub fn poll(&mut self) -> bool {
        let mut changed = false;
        while let Some(news) = &mut self.news {
            match news
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner)
                .try_recv()
            {
                Ok(outcome) => self.take_in(outcome),
                Err(TryRecvError::Disconnected) => (self.news, self.missing) = (None, 0),
                Err(TryRecvError::Empty) => break,
            }
            changed = true;
        }
        if changed {
            self.add_up();
        }
        changed
    }

    /// Waits until every game has been reviewed.
    pub fn wait(&mut self) {
        if let Some(news) = self.news.take() {
            let news = news.into_inner().unwrap_or_else(PoisonError::into_inner);
            news.into_iter().for_each(|outcome| self.take_in(outcome));
            self.add_up();
        }
    }

    /// Whether there is more to come from [`PlayerInsights::poll`].
    pub fn is_working(&self) -> bool {
        self.news.is_some()
    }

    /// How many replays are still to be looked at.
    pub fn missing(&self) -> usize {
        self.missing
    }

    /// What could not be read or saved. It is given once, when the work is done.
    pub fn take_warning(&mut self) -> Option<Phrase> {
        (!self.is_working()).then(|| sum_up(&std::mem::take(&mut self.problems)))?
    }

    /// The habits and the trends, over the games so far.
    pub fn insights(&self) -> &Insights {
        &self.insights
    }

    /// When the game with this index was played, as an example or a trend's point gives it.
    pub fn date(&self, game: usize) -> Option<Timestamp> {
        Some(self.games.get(game)?.0.date)
    }

    /// The review of an example's game, open at its move.
    pub fn review(&self, example: &Example) -> Option<ReviewRequest> {
        let (path, place) = self.locate(example)?;
        Some(ReviewRequest::of_move(path, place))
    }

    /// The drill that is made of a habit's examples.
    pub fn drill(&self, habit: &Habit) -> PuzzleRequest {
        let examples = habit.examples.iter().filter_map(|one| self.locate(one));
        PuzzleRequest::drill(habit.fault, examples.collect())
    }

    /// An example's file, and the number of its round from 1.
    pub fn source(&self, example: &Example) -> Option<(&Path, usize)> {
        let (listed, kept) = self.games.get(example.game)?;
        Some((&listed.path, *kept.round_numbers.get(example.round)?))
    }

    fn take_in(&mut self, outcome: ReviewOutcome) {
        self.games.push((outcome.listed, outcome.kept));
        self.problems.extend(outcome.problem);
        self.missing -= 1;
    }

    fn locate(&self, example: &Example) -> Option<(PathBuf, Place)> {
        let (listed, _) = self.games.get(example.game)?;
        let (round, side, index) = (example.round, listed.side, example.error.index as usize);
        Some((listed.path.clone(), Place { round, side, index }))
    }

    fn add_up(&mut self) {
        self.games.retain(|(_, kept)| !kept.rounds.is_empty());
        self.games
            .sort_by(|(a, _), (b, _)| (a.date, &a.path).cmp(&(b.date, &b.path)));
        self.insights = Insights::of(&Vec::from_iter(
            self.games.iter().map(|(_, kept)| &kept.rounds[..]),
        ));
    }
}

impl Drop for PlayerInsights {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
