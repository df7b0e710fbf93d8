//! One player's part of one round.

use jiff::Timestamp;
use tetris_logic::{Command, Ending, Goal, Mode, Recording, ScriptStep, Start, Summary};

use crate::check::check;
use crate::file::{Entry, Input};
use crate::model::{self, Era, Run};
use crate::{Error, Figures, rules};

/// One player's part of one round, or the whole of a solo game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Board {
    /// The index of its player in [`Import::players`](crate::Import::players).
    pub side: usize,
    /// Whether the file says that it won its round.
    pub won: bool,
    /// The file's own figures, or zeros if they are missing.
    pub stated: Figures,
    /// The game, if playing its keys again gave those figures.
    pub game: Result<Reproduced, Error>,
}

/// A board whose recording has been checked against the file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reproduced {
    /// Every move and all the garbage, as a [script](ScriptStep).
    pub recording: Recording,
    /// Where playing that ends.
    pub summary: Summary,
}

/// What the boards of one file share.
pub(crate) struct Context {
    pub date: Option<Timestamp>,
    /// The mode, if it is a match.
    pub versus: Option<Mode>,
    /// What is left of [`limits::STEPS`](crate::limits::STEPS).
    pub steps_left: usize,
}

pub(crate) fn reproduce(entry: &Entry, context: &mut Context) -> Result<Reproduced, Error> {
    let input = entry.read()?;
    let (era, run) = run_as_stated(&input, ending(entry.reason), context)
        .map_err(|error| input.suspect.clone().unwrap_or(error))?;

    let mode = context
        .versus
        .clone()
        .unwrap_or_else(|| rules::mode(input.options.objective));
    // The last frame of a timed game runs a little past its time.
    let last_tick = match mode.goal {
        Goal::Time(ms) => ms.saturating_sub(1),
        _ => u32::MAX,
    };
    let start = Start::new(
        rules::ruleset(&input.options, era)?,
        mode,
        input.options.seed as u64,
    )
    .with_queue(run.queue.iter().copied())
    .with_handling(entry.handling().unwrap_or_default())
    .scripted();
    let mut recording = Recording::new(start);
    for (tick, step) in &run.steps {
        let is_end = matches!(step, ScriptStep::End(_));
        let tick = if is_end { last_tick.min(*tick) } else { *tick };
        recording.push(tick, Command::Script(step.clone()));
    }
    recording.extend_to(recording.ticks() + 1);
    let summary = check(&recording, &run)?;
    Ok(Reproduced { recording, summary })
}

/// The first form of the rules that gives the file's result, or else the likeliest one's fault.
fn run_as_stated(
    input: &Input,
    ending: Ending,
    context: &mut Context,
) -> Result<(Era, Run), Error> {
    let mut first_fault = None;
    for era in Era::to_try(input.options.version, context.date) {
        let run = model::run(input, era, ending, context.steps_left)?;
        match compare(&run, input) {
            Ok(()) => {
                context.steps_left = context.steps_left.saturating_sub(run.steps.len());
                return Ok((era, run));
            }
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    Err(first_fault.expect("there is always a form to try"))
}

fn compare(run: &Run, input: &Input) -> Result<(), Error> {
    run.figures.check(input.stated)?;
    match &input.final_board {
        Some(rows) if !filled(rows.iter().rev()).eq(filled(run.stack.iter())) => {
            Err(Error::FinalBoard)
        }
        _ => Ok(()),
    }
}

/// The rows that are not empty, with their heights.
fn filled<'a>(rows: impl Iterator<Item = &'a u16>) -> impl Iterator<Item = (usize, &'a u16)> {
    rows.enumerate().filter(|(_, row)| **row != 0)
}

fn ending(reason: &str) -> Ending {
    match reason {
        "winner" | "clear" => Ending::Goal,
        "garbagesmash" => Ending::TopOut,
        "topout" | "topout_clear" => Ending::BlockOut,
        _ => Ending::Forfeit,
    }
}
