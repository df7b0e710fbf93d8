//! The threads that judge a replay's boards.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};
use tetris_coach::puzzle::Reviewed;
use tetris_coach::review::Judgement;
use tetris_profile::{Error, Profile};

use super::kept::{KeptReview, file_puzzles};
use super::subject::BoardGame;

/// It leaves one core free for the front end, where there is more than one.
static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let pool = ThreadPoolBuilder::new().num_threads((cores - 1).max(1));
    pool.build().expect("threads can be started")
});

/// The next verdict, worked out on the coach's own threads.
pub(super) fn next_verdict(
    verdicts: &mut (impl Iterator<Item = Judgement> + Send),
) -> Option<Judgement> {
    POOL.install(|| verdicts.next())
}

/// What the judging thread has to tell.
pub(super) enum News {
    /// The next move of the board with this index.
    Judged(usize, Judgement),
    /// The player's own side is saved, with a puzzle for each of these rounds and moves.
    Kept(Result<Vec<(usize, usize)>, Error>),
}

/// Where to save the review of the player's own side.
pub(super) struct SaveTarget {
    pub profile: Profile,
    pub path: Option<PathBuf>,
    pub side: usize,
    pub round_numbers: Vec<usize>,
}

/// The judging of every board of a replay.
pub(super) struct Job {
    /// Round by round, and side by side within each.
    pub boards: Vec<Arc<BoardGame>>,
    pub sides: usize,
    /// The index of the board on show, which is judged before the others.
    pub shown: Arc<AtomicUsize>,
    pub save_target: Option<SaveTarget>,
}

impl Job {
    /// Runs until it is done, or until nobody listens.
    pub fn run(mut self, news: &Sender<News>) -> Option<()> {
        let mut save_target = self.save_target.take();
        let mut verdicts =
            Vec::from_iter(self.boards.iter().map(|board| board.review.judgements()));
        let mut judged = vec![Vec::new(); self.boards.len()];
        loop {
            let is_left = |at: &usize| judged[*at].len() < self.boards[*at].review.moves().len();
            let is_done = |save_target: &mut SaveTarget| {
                !self.of_side(save_target.side).any(|at| is_left(&at))
            };
            if let Some(save_target) = save_target.take_if(is_done) {
                news.send(News::Kept(self.keep(&save_target, &judged)))
                    .ok()?;
            }
            let shown = self.shown.load(Ordering::Relaxed);
            let same_side = self.of_side(shown % self.sides);
            let at = [shown]
                .into_iter()
                .chain(same_side)
                .chain(0..self.boards.len())
                .find(is_left)?;
            let judgement = next_verdict(&mut verdicts[at])?;
            judged[at].push(judgement.clone());
            news.send(News::Judged(at, judgement)).ok()?;
        }
    }

    fn of_side(&self, side: usize) -> impl Iterator<Item = usize> + use<> {
        (side..self.boards.len()).step_by(self.sides)
    }

    fn keep(
        &self,
        save_target: &SaveTarget,
        judged: &[Vec<Judgement>],
    ) -> Result<Vec<(usize, usize)>, Error> {
        let SaveTarget {
            profile,
            path,
            side,
            round_numbers,
        } = save_target;
        let own = || {
            self.of_side(*side)
                .map(|at| (&*self.boards[at], &judged[at][..]))
        };
        if let Some(path) = path {
            let rounds = own().map(|(board, judged)| board.digest(judged)).collect();
            KeptReview {
                side: *side,
                rounds,
                round_numbers: round_numbers.clone(),
            }
            .save(profile, path)?;
        }
        let rounds = own().map(|(board, judgements)| Reviewed {
            timeline: &board.timeline,
            review: &board.review,
            judgements,
        });
        file_puzzles(profile, &Vec::from_iter(rounds))
    }
}
