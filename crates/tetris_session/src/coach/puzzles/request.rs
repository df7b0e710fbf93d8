//! Choosing and opening the next puzzle.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use tetris_coach::puzzle::Puzzle;
use tetris_coach::review::Fault;
use tetris_profile::{Agenda, Profile, Replay, Saver, Settings};
use wording::Phrase;

use super::{Drill, PuzzleRun, Source};
use crate::coach::game_review::Place;
use crate::coach::subject::Subject;
use crate::library::sum_up;
use crate::text;

/// The most puzzles in a drill.
const DRILL_LENGTH: usize = 5;

/// A puzzle to open.
#[derive(Clone, Debug)]
pub struct PuzzleRequest(pub(super) Wanted);

#[derive(Clone, Debug)]
pub(super) enum Wanted {
    /// The next of the agenda, after the one that this earlier agenda set.
    Agenda(Option<Box<Agenda>>),
    NewDrill(Fault, Vec<(PathBuf, Place)>),
    Drill(Drill),
}

impl PuzzleRequest {
    /// The player's own errors while any is due, and then generated puzzles.
    pub fn agenda() -> Self {
        Self(Wanted::Agenda(None))
    }

    pub(in crate::coach) fn drill(fault: Fault, examples: Vec<(PathBuf, Place)>) -> Self {
        Self(Wanted::NewDrill(fault, examples))
    }

    /// Reads and solves the puzzle, or says why there is none.
    pub fn open(self, saver: &Saver, settings: &Settings) -> Result<PuzzleRun, Phrase> {
        let previews = Some(settings.look.previews.into());
        let of_drill = |drill: Drill| (drill.puzzles[drill.index].clone(), Source::Drill(drill));
        let mut warning = None;
        let (puzzle, source) = match self.0 {
            Wanted::Agenda(passed) => {
                // The last attempt may still be on its way to the disk.
                saver.wait();
                let (agenda, puzzle) = next_of_agenda(saver.profile(), passed.as_deref(), previews);
                warning = sum_up(&agenda.problems);
                (Arc::new(puzzle), Source::Agenda(Box::new(agenda)))
            }
            Wanted::NewDrill(fault, examples) => {
                let puzzles = examples
                    .iter()
                    .filter_map(|(path, at)| from_example(path, *at, previews));
                let puzzles: Vec<_> = puzzles.take(DRILL_LENGTH).map(Arc::new).collect();
                if puzzles.is_empty() {
                    return Err(text!("puzzle-no-drill"));
                }
                of_drill(Drill {
                    fault,
                    index: 0,
                    solved: 0,
                    puzzles,
                })
            }
            Wanted::Drill(drill) => of_drill(drill),
        };
        Ok(PuzzleRun {
            puzzle,
            source,
            saver: saver.clone(),
            noted: false,
            shows_answer: false,
            placed: Vec::new(),
            judging: None,
            outcome: None,
            saving: None,
            warning,
        })
    }
}

fn next_of_agenda(
    profile: &Profile,
    passed: Option<&Agenda>,
    previews: Option<usize>,
) -> (Agenda, Puzzle) {
    let mut agenda = profile.agenda(Timestamp::now());
    // If nothing can be saved, the player must still get past the last puzzle.
    if let Some(passed) = passed {
        let last = passed.blunder.as_ref().map(|blunder| &blunder.start);
        agenda.generated =
            (passed.generated.saturating_add(last.is_none().into())).max(agenda.generated);
        agenda
            .blunder
            .take_if(|blunder| last == Some(&blunder.start));
    }
    let own = (agenda.blunder.as_ref()).map(|blunder| Puzzle::improve(&blunder.start, previews));
    if let Some(Ok(puzzle)) = own
        .clone()
        .filter(|own| own.iter().all(|one| !one.answer().is_empty()))
    {
        return (agenda, puzzle);
    }
    // One that has no answer would come first for ever, so it is retired.
    if let Some(mut blunder) = agenda.blunder.take() {
        blunder.note_attempt(true, Timestamp::now());
        agenda.problems.extend(profile.save_blunder(&blunder).err());
    }
    let puzzle = Puzzle::generate(agenda.generated.into());
    (agenda, puzzle)
}

fn from_example(path: &Path, at: Place, previews: Option<usize>) -> Option<Puzzle> {
    let subject = Subject::new(Arc::new(Replay::read(path).ok()?)).ok()?;
    let exists = at.round < subject.rounds() && at.side < subject.names().len();
    let board = exists.then(|| subject.board(at.round, at.side))?.ok()?;
    let played = board.review.moves().get(at.index)?;
    Puzzle::from_error(
        &board.timeline.seek(played.ticks).game().resume(0),
        played,
        previews,
    )
}
