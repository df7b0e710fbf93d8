//! Positions with a task: generated ones, and those where a player once went wrong.
//!
//! ```
//! use tetris_coach::puzzle::{Puzzle, Task};
//!
//! let first = Puzzle::generate(0);
//! assert_eq!(first.task(), Task::PerfectClear);
//! assert!(first.answer().last().unwrap().award.all_clear);
//! ```

mod generate;
mod solve;

use std::fmt;

use tetris_logic::{Chain, Game, Mode, Recording, Ruleset, Spin, Start};

use crate::review::{self, Coach, Reason, Step, Turn, Verdict};
use generate::Candidate;
use tetris_search::Search;
use tetris_search::bot::{Aim, Unmodelled};

/// What a puzzle asks for. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// A T-spin that clears this many rows.
    Spin(u32),
    /// An empty board.
    PerfectClear,
    /// Clearing this many rows, which are all that the board starts with.
    Dig(u32),
    /// One move that a review with this aim calls good or best.
    Improve(Aim),
}

/// How an attempt at a puzzle ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The task is done.
    Solved,
    /// The pieces ran out first. A move that was judged has a reason.
    Failed(Option<Reason>),
}

/// A position, a task, and one way to do it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    start: Start,
    task: Task,
    answer: Vec<Step>,
    /// The judge of [`Task::Improve`].
    coach: Option<Coach>,
}

impl Puzzle {
    /// The same seed always gives the same puzzle. Seeds go round the three kinds, and the first
    /// twenty grow harder. The answer needs every piece, and there is no hold.
    pub fn generate(seed: u64) -> Self {
        let rules = Ruleset::from_toml("name = 'puzzle'\nqueue.hold = false");
        let rules = rules.expect("this ruleset is sound");
        let search = Search::new(&rules).expect("the field is 10 wide");
        let prove = |Candidate { task, board, queue }| {
            let line = solve::solve(&search, board, &queue, task)?;
            let answer = review::steps(&rules, board, Chain::default(), &line);
            let start = Start::new(rules.clone(), mode(), seed).with_queue(queue.iter().copied());
            let start = start.with_board(&board.to_matrix(&rules).picture()).ok()?;
            (line.len() == queue.len()).then_some(Self {
                start,
                task,
                answer,
                coach: None,
            })
        };
        let found = generate::candidates(&rules, seed).find_map(prove);
        found.expect("the candidates never end")
    }

    /// Asks for a good move in this position, by the aim of its mode.
    pub fn improve(position: &Start) -> Result<Self, Unmodelled> {
        let coach = Coach::new(position.rules(), position.mode())?;
        let start = position.clone().with_mode(mode()).with_countdown(0);
        let sight = review::sight(&Game::new(&start));
        Ok(Self {
            answer: sight.map(|sight| coach.best(&sight)).unwrap_or_default(),
            task: Task::Improve(coach.aim()),
            coach: Some(coach),
            start,
        })
    }

    /// The position. Its mode has no gravity and no goal.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// What is asked.
    pub fn task(&self) -> Task {
        self.task
    }

    /// How many pieces an attempt may place.
    pub fn pieces(&self) -> usize {
        match self.task {
            Task::Improve(_) => 1,
            _ => self.answer.len(),
        }
    }

    /// One solution. Any other counts too.
    pub fn answer(&self) -> &[Step] {
        &self.answer
    }

    /// How a game from [`Puzzle::start`] has ended, if it has. This may take a search.
    pub fn outcome(&self, attempt: &Recording) -> Option<Outcome> {
        let turns = review::turns(attempt, self.pieces());
        let last = turns.last()?;
        let any = |done: &dyn Fn(&Turn) -> bool| turns.iter().any(done);
        let solved = match self.task {
            Task::Spin(lines) => {
                any(&|turn| turn.award.spin == Spin::Full && turn.award.lines >= lines)
            }
            Task::PerfectClear => any(&|turn| turn.award.all_clear),
            Task::Dig(rows) => {
                let left = |rows, turn: &Turn| solve::rows_left(rows, &turn.filled());
                turns.iter().fold(rows, left) == 0
            }
            Task::Improve(_) => {
                let judged = self.coach.as_ref()?.judge(&turns)?;
                return Some(match judged.verdict {
                    Verdict::Best | Verdict::Good => Outcome::Solved,
                    _ => Outcome::Failed(Some(judged.reason)),
                });
            }
        };
        let over = turns.len() == self.pieces() || last.is_loss();
        match solved {
            true => Some(Outcome::Solved),
            false => over.then_some(Outcome::Failed(None)),
        }
    }
}

fn mode() -> Mode {
    let mut mode = Mode::new("puzzle", "Puzzle");
    mode.sandbox = true;
    mode
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spin(2) => f.write_str("Make a T-spin double"),
            Self::Spin(_) => f.write_str("Make a T-spin triple"),
            Self::PerfectClear => f.write_str("Clear the whole board"),
            Self::Dig(rows) => write!(f, "Dig out all {rows} grey rows"),
            Self::Improve(_) => f.write_str("Find a better move"),
        }
    }
}
