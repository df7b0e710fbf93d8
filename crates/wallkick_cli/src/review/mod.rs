//! `wallkick-cli review`: judges each move of a replay.

mod json;
mod words;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use tetris_coach::review::Review;
use tetris_profile::Replay;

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
        true => write_json(&mut out, &json::report(&review))?,
        false => words::write(&mut out, &review, timeline, args.all)?,
    }
    Ok(ExitCode::SUCCESS)
}
