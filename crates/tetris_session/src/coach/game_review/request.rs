//! Opening a review.

use std::path::PathBuf;
use std::sync::atomic::AtomicUsize;
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::thread;

use tetris_profile::{Kept, Profile, Replay};
use wording::Phrase;

use super::{GameReview, Place};
use crate::coach::board_review::BoardReview;
use crate::coach::judging::{Job, SaveTarget};
use crate::coach::subject::{BoardGame, Subject, has_record};
use crate::openers::{Book, Opening};
use crate::text;

/// A game to review.
#[derive(Clone, Debug)]
pub struct ReviewRequest {
    /// It is read from `path` if it is not here.
    replay: Option<Arc<Replay>>,
    path: Option<PathBuf>,
    just_played: bool,
    board: Option<(usize, usize)>,
    index: Option<usize>,
}

impl ReviewRequest {
    /// The game that the player has just finished or left.
    pub fn of_kept(kept: &Kept) -> Self {
        Self {
            just_played: true,
            ..Self::of_replay(kept.replay.clone(), kept.path.clone())
        }
    }

    /// A replay that is open already, and the `.wkr` file that it came from, if there is one.
    pub fn of_replay(replay: Arc<Replay>, path: Option<PathBuf>) -> Self {
        Self {
            replay: Some(replay),
            path,
            just_played: false,
            board: None,
            index: None,
        }
    }

    /// One move of a `.wkr` file.
    pub fn of_move(path: PathBuf, place: Place) -> Self {
        Self {
            replay: None,
            path: Some(path),
            just_played: false,
            board: Some((place.round, place.side)),
            index: Some(place.index),
        }
    }

    /// Opens on this round and side, and not on the first round of the player's own side.
    #[must_use]
    pub fn on_board(self, round: usize, side: usize) -> Self {
        let board = Some((round, side));
        Self { board, ..self }
    }

    /// Plays the replay through and starts judging it, or says why not. `name` is the player's,
    /// from the settings. Only their own side is kept for Insights, and gives puzzles.
    pub fn open(self, profile: &Profile, name: &str) -> Result<GameReview, Phrase> {
        let read = || Replay::read(self.path.clone().unwrap_or_default()).map(Arc::new);
        let replay = self.replay.clone().map_or_else(read, Ok);
        let subject = Subject::new(replay.map_err(|error| error.to_string())?)?;
        let is_recorded = |path: &PathBuf| has_record(profile, &profile.records().0, path);
        let own_side = subject.own_side(name, || {
            self.just_played || self.path.iter().any(is_recorded)
        });

        let sides = subject.names().len();
        let board = |at: usize| subject.board(at / sides, at % sides).map(Arc::new);
        let games: Vec<_> = (0..subject.rounds() * sides)
            .map(board)
            .collect::<Result<_, _>>()?;
        if games.iter().all(|game| game.review.moves().is_empty()) {
            return Err(text!("review-no-pieces"));
        }
        let (round, side) = self.board.unwrap_or((0, own_side.unwrap_or(0)));
        let shown = round.min(subject.rounds() - 1) * sides + side.min(sides - 1);
        let (sender, news) = channel();
        let job = Job {
            boards: games.clone(),
            sides,
            shown: Arc::new(AtomicUsize::new(shown)),
            save_target: own_side.map(|side| SaveTarget {
                profile: profile.clone(),
                // A sandbox has undo and no clock, so its figures would skew Insights.
                path: (self.path).filter(|_| !subject.replay().recording.start().mode().sandbox),
                side,
                round_numbers: subject.round_numbers(),
            }),
        };
        // The openers page is where a file that is refused gets reported.
        let (book, _) = Book::read(profile);
        let unjudged = |game: Arc<BoardGame>| BoardReview {
            opening: Opening::find(&book, &game.review),
            game,
            judged: Vec::new(),
        };
        let review = GameReview {
            subject,
            boards: games.into_iter().map(unjudged).collect(),
            sides,
            own_side,
            shown: job.shown.clone(),
            index: self.index,
            piece: 0,
            trial: None,
            news: Some(Mutex::new(news)),
            puzzles: Vec::new(),
            warning: None,
        };
        thread::spawn(move || job.run(&sender));
        Ok(review)
    }
}
