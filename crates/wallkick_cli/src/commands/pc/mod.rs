//! `wallkick-cli pc`: the perfect clears for a queue, or their chance for a pattern.

mod watch;

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread;

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use clap::error::ErrorKind;
use serde_json::{Value, json};
use tetris_logic::{Matrix, Piece};
use tetris_search::paste::Quiz;
use tetris_search::pc::{MAX_SOLUTIONS, NoClear, Pattern, Solution, Solver, Step};
use tetris_session::numbers::grouped;

use crate::commands::board;
use crate::commands::json::write_json;
use crate::commands::json::write_value;
use watch::watched;

const USUAL_LINES: u32 = 4;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("pieces"))]
pub struct Args {
    /// Rows from the top down, joined with /, a fumen or a link to one, or a field file. "" is an empty board
    board: String,
    #[command(flatten)]
    page: board::Page,
    /// The most lines that a perfect clear may take [default: the field's own number, or 4]
    #[arg(long, value_name = "N")]
    lines: Option<u32>,
    /// List the solutions for these pieces, such as TILJ. Put a held piece first [default: the fumen's quiz]
    #[arg(long, value_name = "Q", group = "pieces")]
    queue: Option<String>,
    /// Count the queues that have a solution, among those such as `T,I,*p4` or `[SZT]p2,[^T],*!`
    #[arg(long, value_name = "PATTERN", group = "pieces")]
    chance: Option<String>,
    /// Stop after this many solutions
    #[arg(long, value_name = "N", default_value_t = MAX_SOLUTIONS, conflicts_with = "chance")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_SOLUTIONS as u64))]
    limit: usize,
    /// Give just one solution, of as few lines as there can be, as soon as can be
    #[arg(long, conflicts_with_all = ["chance", "limit"])]
    first: bool,
    #[command(flatten)]
    rules: board::Rules,
    /// How many threads share the work [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

struct Job {
    solver: Solver,
    matrix: Matrix,
    lines: u32,
    threads: NonZeroUsize,
    args: Args,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let rules = args.rules.load()?;
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let pasted = board::parse(&args.board, &rules, args.page.page)?;
    let job = Job {
        solver: Solver::new(&rules)?,
        matrix: pasted.uncleared,
        lines: args.lines.or(pasted.lines).unwrap_or(USUAL_LINES),
        threads: args.threads.unwrap_or(cores),
        args,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(pattern) = &job.args.chance {
        job.chance(&pattern.parse()?, &mut out)?;
    } else if let Some(queue) = &job.args.queue {
        job.list(&parse_queue(queue)?, &mut out)?;
    } else if let Some(quiz) = &pasted.quiz {
        job.list(&quiz.pieces(), &mut out)?;
    } else {
        let message = "the board has no quiz, so --queue <Q> or --chance <PATTERN> is required\n";
        clap::Error::raw(ErrorKind::MissingRequiredArgument, message).exit();
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn parse_queue(text: &str) -> Result<Vec<Piece>> {
    match Quiz::parse(text) {
        Some(quiz) => Ok(quiz.pieces()),
        None => Piece::parse_queue(text).context("the queue"),
    }
}

/// To the nearest hundredth, except that only a sure thing shows as 100%.
fn percent(solved: u64, of: u64) -> f64 {
    let most = if solved < of { 9_999 } else { 10_000 };
    ((20_000 * solved + of) / (2 * of)).min(most) as f64 / 100.0
}

impl Job {
    fn chance(&self, pattern: &Pattern, out: &mut impl Write) -> Result<()> {
        let (lines, of) = (self.lines, pattern.queues());
        let found = watched(|progress| {
            (self.solver).chance(&self.matrix, lines, pattern, self.threads, progress)
        })?;
        let solved = found.map_or(0, |chance| chance.solved);
        let reason = found.err().map(|reason| reason.to_string());
        if self.args.json {
            let mut report = json!({ "solved": solved, "of": of });
            if let Some(reason) = reason {
                report["reason"] = reason.into();
            }
            return Ok(write_json(out, &report)?);
        }
        let percent = percent(solved, of);
        let (solved, of) = (grouped(solved), grouped(of));
        let reason = reason.map_or(String::new(), |reason| format!(": {reason}"));
        Ok(writeln!(out, "{solved} of {of} ({percent:.2}%){reason}")?)
    }

    fn list(&self, queue: &[Piece], out: &mut impl Write) -> Result<()> {
        let (solver, matrix) = (&self.solver, &self.matrix);
        let (lines, limit) = (self.lines, self.args.limit);
        let found = watched(|progress| {
            if self.args.first {
                return Ok((vec![solver.first(matrix, lines, queue, progress)?], false));
            }
            let all = solver.all(matrix, lines, queue, limit, self.threads, progress)?;
            Ok((all.list, all.complete))
        })?;
        let (list, complete, reason) = match found {
            Ok((list, _)) if list.is_empty() => (list, true, Some(NoClear::NotFound)),
            Ok((list, complete)) => (list, complete, None),
            Err(reason) => (Vec::new(), true, Some(reason)),
        };
        if self.args.json {
            // One at a time, because a long list would fill memory.
            write!(out, r#"{{"solutions":["#)?;
            for (index, solution) in list.iter().enumerate() {
                let comma = if index > 0 { "," } else { "" };
                write!(out, "{comma}")?;
                write_value(out, &as_json(solution))?;
            }
            write!(out, r#"],"complete":{complete}"#)?;
            if let Some(reason) = reason {
                write!(out, r#","reason":"#)?;
                write_value(out, &reason.to_string())?;
            }
            return Ok(writeln!(out, "}}")?);
        }
        for solution in &list {
            let rows = solution.picture().join("\n");
            let order: String = solution.pieces().map(Piece::letter).collect();
            let fumen = solution.fumen().unwrap_or_default();
            writeln!(out, "{rows}\n{}\n", format!("{order}  {fumen}").trim_end())?;
        }
        let more = if complete { "" } else { ", and there are more" };
        Ok(match (reason, list.len() as u64) {
            (Some(reason), _) => writeln!(out, "No solution: {reason}"),
            _ if self.args.first => Ok(()),
            (None, 1) => writeln!(out, "1 solution{more}"),
            (None, count) => writeln!(out, "{} solutions{more}", grouped(count)),
        }?)
    }
}

fn as_json(solution: &Solution) -> Value {
    let step = |step: &Step| {
        let words: Vec<_> = step.moves.iter().map(|one| one.word()).collect();
        let mut cells = step.cells;
        cells.sort_unstable();
        json!({ "piece": step.piece, "hold": step.hold, "cells": cells, "moves": words.join(" ") })
    };
    json!({
        "fumen": solution.fumen(),
        "lines": solution.lines(),
        "board": solution.picture(),
        "steps": solution.steps().iter().map(step).collect::<Value>(),
    })
}
