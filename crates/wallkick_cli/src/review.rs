//! `wallkick-cli review`: judges each move of a replay.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde::Serialize;
use tetris_logic::{Cell, Matrix, Piece, Spin, Timeline};
use tetris_profile::Replay;
use tetris_search::Placement;
use tetris_search::review::{Judgement, Review, Turn, Verdict, accuracy, purpose};

use crate::write_json;

#[derive(clap::Args)]
pub struct Args {
    /// The replay (.wkr)
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Which round of a match
    #[arg(long, value_name = "N", default_value = "1")]
    round: NonZeroUsize,
    /// List the good moves too
    #[arg(long)]
    all: bool,
    /// Print one JSON object, with every move
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    accuracy: Option<f64>,
    aim: String,
    moves: Vec<Judged>,
}

#[derive(Serialize)]
struct Judged {
    #[serde(flatten)]
    played: Placed,
    verdict: String,
    loss: f64,
    reason: String,
    best: Option<Placed>,
    then: Vec<Placed>,
}

#[derive(Serialize)]
struct Placed {
    piece: Piece,
    cells: [Cell; 4],
    spin: Spin,
}

impl From<Placement> for Placed {
    fn from(placement: Placement) -> Self {
        let mut cells = placement.cells();
        cells.sort_unstable();
        let (piece, spin) = (placement.piece(), placement.spin());
        Self { piece, cells, spin }
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let replay = Replay::read(&args.file)?;
    let file = || args.file.display().to_string();
    if replay.needs_mods {
        anyhow::bail!(
            "{}: a mod changed this game, so the rules alone cannot review it",
            file()
        );
    }
    let rounds = match &replay.versus {
        Some(versus) => versus
            .timelines()
            .map(|all| all.into_iter().map(|[own, _]| own).collect()),
        None => replay.timeline().map(|only| vec![only]),
    };
    let (rounds, round) = (rounds.with_context(file)?, args.round.get());
    let Some(timeline) = rounds.get(round - 1) else {
        anyhow::bail!(
            "{}: it has no round {round}; the last is {}",
            file(),
            rounds.len()
        );
    };
    let review = Review::new(timeline.recording()).with_context(file)?;
    if review.turns().len() == Review::MAX_MOVES {
        let most = Review::MAX_MOVES;
        writeln!(
            io::stderr(),
            "note: only the first {most} moves are reviewed"
        )?;
    }
    let mut out = io::stdout().lock();
    match args.json {
        true => write_json(&mut out, &report(&review))?,
        false => write_words(&mut out, &review, timeline, args.all)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn report(review: &Review) -> Report {
    let judgements: Vec<_> = review.judgements().collect();
    let judged = |(turn, judgement): (&Turn, &Judgement)| {
        let mut line = judgement.best.iter().map(|step| step.placement.into());
        Judged {
            played: turn.played.into(),
            verdict: judgement.verdict.to_string(),
            loss: f64::from(judgement.loss) / 100.0,
            reason: judgement.reason.to_string(),
            best: line.next(),
            then: line.collect(),
        }
    };
    Report {
        accuracy: accuracy(&judgements).map(|share| (10.0 * share).round() / 10.0),
        aim: format!("{:?}", review.aim()).to_lowercase(),
        moves: review.turns().iter().zip(&judgements).map(judged).collect(),
    }
}

/// Each move is written as soon as it is judged.
fn write_words(
    out: &mut impl Write,
    review: &Review,
    timeline: &Timeline,
    all: bool,
) -> io::Result<()> {
    let title = &timeline.recording().start().mode().title;
    writeln!(out, "{title}, judged for {}\n", purpose(review.aim()))?;
    let mut judgements = Vec::new();
    for ((turn, judged), number) in review.turns().iter().zip(review.judgements()).zip(1..) {
        let (piece, verdict, reason) = (turn.played.piece(), judged.verdict, &judged.reason);
        if all || verdict >= Verdict::Inaccuracy {
            writeln!(out, "{number:>4}  {verdict:<10}  the {piece} {reason}")?;
        }
        if verdict >= Verdict::Mistake {
            write_boards(
                out,
                timeline.seek(turn.ticks).game().matrix(),
                turn,
                &judged,
            )?;
        }
        judgements.push(judged);
    }
    let Some(accuracy) = accuracy(&judgements) else {
        return writeln!(out, "No piece was placed.");
    };
    let counts = Verdict::ALL.map(|verdict| {
        let alike = judgements.iter().filter(|judged| judged.verdict == verdict);
        format!("{verdict} {}", alike.count())
    });
    writeln!(out, "\nAccuracy {accuracy:.1}%: {}", counts.join(", "))
}

/// The played piece by its letter, and beside it the better line by number.
fn write_boards(
    out: &mut impl Write,
    matrix: &Matrix,
    turn: &Turn,
    judged: &Judgement,
) -> io::Result<()> {
    const SHOWN_STEPS: usize = 4;
    let played = [(turn.played.cells(), turn.played.piece().letter())];
    let steps = judged.best.iter().take(SHOWN_STEPS);
    let better: Vec<_> = steps.clone().map(|step| step.cells).zip('1'..).collect();
    let row = |y, pieces: &[([Cell; 4], char)]| -> String {
        let letter = |cell: Cell| match pieces.iter().find(|(cells, _)| cells.contains(&cell)) {
            Some((_, letter)) => *letter,
            None => matrix.get(cell).map_or('.', |_| '#'),
        };
        (0..matrix.width())
            .map(|x| letter(Cell::new(x, y)))
            .collect()
    };
    let tops = played
        .iter()
        .chain(&better)
        .map(|(cells, _)| cells[0].y + 1);
    let names: String = steps.map(|step| step.placement.piece().letter()).collect();
    writeln!(out, "\n      played        better: {names}")?;
    for y in (0..tops.fold(matrix.stack_height(), i32::max)).rev() {
        writeln!(out, "      {}    {}", row(y, &played), row(y, &better))?;
    }
    writeln!(out)
}
