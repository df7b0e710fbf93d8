//! The puzzle screen: the player's own blunders while any is due, and then generated puzzles.

mod answer;
mod attempt;
mod menu;
mod panel;

use std::sync::Arc;

use arcade::prelude::*;
use bevy::prelude::*;
use jiff::Timestamp;
use tetris_play::Disk;
use tetris_profile::{Agenda, Error, Profile};
use tetris_search::puzzle::Puzzle;

use crate::review::sentence;
use crate::states::go;
use crate::{Page, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((attempt::plugin, panel::plugin, answer::plugin, menu::plugin));
}

/// The puzzle on the screen.
#[derive(Resource)]
struct Current {
    puzzle: Arc<Puzzle>,
    /// Where it came from. It is the agenda's blunder, if that has one.
    agenda: Agenda,
    /// Whether its first attempt has been saved. Those after it are only practice.
    noted: bool,
    shows_answer: bool,
}

impl Current {
    /// Saves how the puzzle went. To skip it, or to look at the answer, is to miss it.
    fn note(&mut self, solved: bool, disk: &Disk) {
        if std::mem::replace(&mut self.noted, true) {
            return;
        }
        if let Some(blunder) = &mut self.agenda.blunder {
            blunder.note_attempt(solved, Timestamp::now());
        }
        let (blunder, number) = (self.agenda.blunder.clone(), self.agenda.generated);
        let save = move |profile: &Profile| match blunder {
            Some(blunder) => profile.save_blunder(&blunder),
            None => profile.pass_generated(number),
        };
        disk.run(save, |saved: Result<(), Error>, world| {
            if let Err(error) = saved {
                world.write_message(Notice::warning(format!("Not saved. {error}")));
            }
        });
    }
}

/// Makes a button go to the next puzzle.
pub(crate) fn opens() -> impl Bundle {
    on_activate(next)
}

fn next(
    _: On<Activated>,
    disk: Res<Disk>,
    screen: Res<State<Screen>>,
    current: Option<ResMut<Current>>,
) {
    let mut passed = None;
    if let Some(mut current) = current.filter(|_| **screen == Screen::Puzzle) {
        current.note(false, &disk);
        passed = Some(current.agenda.clone());
    }
    disk.run(
        |profile| choose(profile, passed),
        |current, world| {
            let problem = current.agenda.problems.first();
            world.write_message_batch(problem.map(|error| Notice::warning(error.to_string())));
            world.insert_resource(current);
            go(Screen::Puzzle, Page::None).apply(world);
        },
    );
}

fn choose(profile: &Profile, passed: Option<Agenda>) -> Current {
    let mut agenda = profile.agenda(Timestamp::now());
    // If nothing can be saved, the player must still get past the last puzzle.
    if let Some(passed) = passed {
        let last = passed.blunder.map(|blunder| blunder.start);
        agenda.generated =
            (passed.generated.saturating_add(last.is_none().into())).max(agenda.generated);
        agenda
            .blunder
            .take_if(|blunder| last.is_none_or(|last| last == blunder.start));
    }
    let own = agenda
        .blunder
        .as_ref()
        .map(|blunder| Puzzle::improve(&blunder.start));
    let puzzle = match own {
        Some(Ok(puzzle)) => puzzle,
        refused => {
            let refused = refused.and_then(Result::err);
            let refused = refused.map(|error| Error::Refused(sentence(&error)));
            agenda.problems.extend(refused);
            agenda.blunder = None;
            Puzzle::generate(agenda.generated.into())
        }
    };
    Current {
        puzzle: Arc::new(puzzle),
        agenda,
        noted: false,
        shows_answer: false,
    }
}

fn try_again() -> impl Command<Out = ()> {
    go(Screen::Puzzle, Page::None)
}
