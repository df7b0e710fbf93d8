//! Running puzzles: what counts as solved, and what is saved of an attempt.

mod request;

use std::sync::Arc;

use jiff::Timestamp;
use tetris_coach::overlay;
use tetris_coach::puzzle::{Outcome, Puzzle, Task};
use tetris_coach::review::{Fault, first_placements};
use tetris_logic::{Cell, Game, Move, Piece, RecordedGame};
use tetris_profile::{Agenda, Error, Pending, Saver, Settings};
use tetris_search::{Placement, path};
use wording::Phrase;

use super::words;
use crate::background::Background;
use crate::text;
pub use request::PuzzleRequest;
use request::Wanted;

/// A few of the player's own errors of one kind, to be put right one after another.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Drill {
    /// The habit.
    pub fault: Fault,
    /// Which puzzle is on show, from 0.
    pub index: usize,
    /// How many so far were solved at the first try.
    pub solved: usize,
    puzzles: Vec<Arc<Puzzle>>,
}

impl Drill {
    /// Whether no puzzle comes after the one on show.
    pub fn is_at_last(&self) -> bool {
        self.index + 1 == self.puzzles.len()
    }
}

#[derive(Debug)]
enum Source {
    Agenda(Box<Agenda>),
    Drill(Drill),
}

/// A puzzle on show. The front end plays [`PuzzleRun::attempt`]'s board as any other, for as long
/// as it [`is_playing`](PuzzleRun::is_playing), and shows it to [`PuzzleRun::poll`] each frame.
#[derive(Debug)]
pub struct PuzzleRun {
    puzzle: Arc<Puzzle>,
    source: Source,
    saver: Saver,
    /// Whether its first attempt has been saved. Those after it are only practice.
    noted: bool,
    shows_answer: bool,
    placed: Vec<Placement>,
    judging: Option<Background<Option<Outcome>>>,
    outcome: Option<Outcome>,
    saving: Option<Pending<Result<(), Error>>>,
    warning: Option<Phrase>,
}

impl PuzzleRun {
    /// Begins an attempt, the first or another, and gives its board.
    pub fn attempt(&mut self, settings: &Settings) -> RecordedGame {
        if self.judging.is_some() {
            self.note(false);
        }
        (self.placed, self.judging, self.outcome) = (Vec::new(), None, None);
        RecordedGame::new(self.puzzle.start().clone().with_handling(settings.handling))
    }

    /// Whether the board should still take keys and time, and show a piece in play.
    pub fn is_playing(&self, board: &Game) -> bool {
        self.outcome.is_none() && board.over().is_none() && self.pieces_left(board) > 0
    }

    /// How many pieces the attempt may still place, counting the one in play.
    pub fn pieces_left(&self, board: &Game) -> usize {
        self.puzzle
            .pieces()
            .saturating_sub(board.tally().pieces as usize)
    }

    /// Follows the attempt, and returns whether anything has changed.
    pub fn poll(&mut self, board: &RecordedGame) -> bool {
        let mut changed = false;
        let pieces = self.puzzle.pieces() - self.pieces_left(board);
        if pieces > self.placed.len() && self.outcome.is_none() {
            self.placed = first_placements(board.recording(), pieces);
            let (puzzle, recording) = (self.puzzle.clone(), board.recording().clone());
            self.judging = Some(Background::start(move || puzzle.outcome(&recording)));
            changed = true;
        }
        if let Some(done) = self.judging.take_if(|judging| !judging.is_running()) {
            self.outcome = done.get().cloned().flatten();
            if let Some(outcome) = &self.outcome {
                self.note(*outcome == Outcome::Solved);
            }
            changed = true;
        }
        if let Some(saved) = self.saving.as_mut().and_then(|saving| saving.poll()) {
            let problem = saved.and_then(|saved| saved).err();
            self.warning =
                problem.map(|error| text!("puzzle-not-saved", cause = error.to_string()));
            (self.saving, changed) = (None, true);
        }
        changed
    }

    /// Whether there is more to come from [`PuzzleRun::poll`], even if no key is pressed.
    pub fn is_working(&self) -> bool {
        self.judging.is_some() || self.saving.is_some()
    }

    /// What could not be read or saved. It is given once.
    pub fn take_warning(&mut self) -> Option<Phrase> {
        self.warning.take()
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The drill that it is part of, if any.
    pub fn drill(&self) -> Option<&Drill> {
        match &self.source {
            Source::Drill(drill) => Some(drill),
            Source::Agenda(_) => None,
        }
    }

    /// How the attempt ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Shows the answer from now on. To look at it before solving the puzzle is to miss the puzzle.
    pub fn show_answer(&mut self) {
        self.note(false);
        self.shows_answer = true;
    }

    /// Once it is shown, each piece of the answer on the first board, with cleared rows left in place.
    pub fn answer(&self) -> Option<Vec<(Piece, [Cell; 4])>> {
        let steps = self.puzzle.answer();
        let pieces = steps.iter().map(|step| step.placement.piece());
        self.shows_answer
            .then(|| pieces.zip(overlay(steps)).collect())
    }

    /// Once the answer is shown, where its next piece goes, while the player is still following it.
    pub fn target(&self) -> Option<Placement> {
        let answer = self.puzzle.answer().iter().take(self.puzzle.pieces());
        let mut answer = answer.map(|step| step.placement);
        let follows = (self.placed.iter())
            .all(|own| answer.next().map(Placement::cells) == Some(own.cells()));
        answer.next().filter(|_| follows && self.shows_answer)
    }

    /// Once the answer is shown, the keys for its next piece.
    pub fn keys(&self, board: &Game) -> Option<Phrase> {
        let Some(target) = self.target() else {
            return (self.shows_answer && self.is_playing(board)).then(|| text!("puzzle-strayed"));
        };
        let holds = board
            .active()
            .is_some_and(|pose| pose.piece != target.piece());
        let moves = path(board.rules(), board.matrix(), target)?;
        Some(words::keys(
            target.piece(),
            holds.then_some(Move::Hold).into_iter().chain(moves),
        ))
    }

    /// What comes next, unless this was the last of a drill. To skip a puzzle is to miss it.
    pub fn next_puzzle(&mut self) -> Option<PuzzleRequest> {
        self.note(false);
        match &self.source {
            Source::Agenda(agenda) => Some(PuzzleRequest(Wanted::Agenda(Some(agenda.clone())))),
            Source::Drill(drill) => {
                let next = Drill {
                    index: drill.index + 1,
                    ..drill.clone()
                };
                (next.index < next.puzzles.len()).then_some(PuzzleRequest(Wanted::Drill(next)))
            }
        }
    }

    /// Where it is from, such as "Puzzle 3" or "From your games · 2 due".
    pub fn title(&self) -> Phrase {
        match &self.source {
            Source::Drill(drill) => {
                let (number, count) = (drill.index + 1, drill.puzzles.len());
                text!(
                    "puzzle-of-drill",
                    habit = words::habit(drill.fault),
                    number = number,
                    count = count
                )
            }
            Source::Agenda(agenda) if agenda.blunder.is_some() => {
                text!("puzzle-own", due = agenda.due)
            }
            Source::Agenda(agenda) => {
                text!("puzzle-number", number = u64::from(agenda.generated) + 1)
            }
        }
    }

    /// What is asked, such as "Make a T-spin double".
    pub fn task(&self) -> Phrase {
        words::task(self.puzzle.task())
    }

    /// A sentence or two of help.
    pub fn hint(&self) -> Phrase {
        let fault = match &self.source {
            Source::Drill(drill) => Some(drill.fault),
            Source::Agenda(agenda) => agenda
                .blunder
                .as_ref()
                .and_then(|one| Fault::from_id(&one.fault)),
        };
        let pieces = self.puzzle.pieces();
        match (self.puzzle.task(), fault) {
            (Task::Improve(aim), Some(fault)) => {
                text!(
                    "puzzle-hint-fault",
                    aim = words::aim(aim),
                    advice = words::advice(fault)
                )
            }
            (Task::Improve(aim), None) => text!("puzzle-hint-improve", aim = words::aim(aim)),
            (Task::Spin(_), _) => text!("puzzle-hint-spin", pieces = pieces),
            (Task::Dig(_), _) => text!("puzzle-hint-dig", pieces = pieces),
            (Task::PerfectClear, _) => text!("puzzle-hint-perfect-clear", pieces = pieces),
        }
    }

    /// What becomes of it once it has been tried: when it comes back, or a drill's score so far.
    pub fn afterword(&self) -> Phrase {
        match &self.source {
            Source::Drill(drill) => text!(
                "puzzle-drill-score",
                solved = drill.solved,
                count = drill.index + 1
            ),
            Source::Agenda(agenda) => match &agenda.blunder {
                Some(blunder) => words::comes_back(blunder.due, Timestamp::now()),
                None => text!("puzzle-waiting", count = agenda.waiting),
            },
        }
    }

    /// Saves how the first attempt went.
    fn note(&mut self, solved: bool) {
        match &mut self.source {
            _ if std::mem::replace(&mut self.noted, true) => {}
            Source::Drill(drill) => drill.solved += usize::from(solved),
            Source::Agenda(agenda) => {
                if let Some(blunder) = &mut agenda.blunder {
                    blunder.note_attempt(solved, Timestamp::now());
                }
                let (blunder, number) = (agenda.blunder.clone(), agenda.generated);
                self.saving = Some(self.saver.run(move |profile| match blunder {
                    Some(blunder) => profile.save_blunder(&blunder),
                    None => profile.pass_generated(number),
                }));
            }
        }
    }
}
