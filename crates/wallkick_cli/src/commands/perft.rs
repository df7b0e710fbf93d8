//! `wallkick-cli perft`: counts the ways to place a queue.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use tetris_logic::Piece;
use tetris_session::numbers;

use crate::commands::board;
use crate::commands::json::write_json;

/// An open board would take years at half of this. A cramped one may get there.
const MAX_PIECES: usize = 32;

#[derive(clap::Args)]
pub struct Args {
    /// The pieces, in order, such as IOLJSZT
    queue: String,
    /// Rows from the top down, joined with /, such as XX......../XXXX.XXXXX, or a fumen [default: empty]
    #[arg(long)]
    board: Option<String>,
    #[command(flatten)]
    page: board::Page,
    #[command(flatten)]
    rules: board::Rules,
    /// How many threads share the work
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let queue = Piece::parse_queue(&args.queue)?;
    let pieces = queue.len();
    ensure!(
        (1..=MAX_PIECES).contains(&pieces),
        "the queue has {pieces} pieces; it needs 1 to {MAX_PIECES}"
    );
    let rules = args.rules.load()?;
    let matrix = board::parse(&args.board.unwrap_or_default(), &rules, args.page.page)?.matrix;

    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style);
    let progress = |_, parts| {
        if bar.length().is_none() {
            bar.set_length(parts as u64);
        }
        bar.inc(1);
    };
    let started = Instant::now();
    let nodes = tetris_search::perft(&rules, &matrix, &queue, args.threads, progress);
    let seconds = started.elapsed().as_secs_f64();
    bar.finish_and_clear();

    let mut out = io::stdout().lock();
    if args.json {
        write_json(&mut out, &json!({ "nodes": nodes, "seconds": seconds }))?;
    } else {
        writeln!(out, "{} nodes in {seconds:.3} s", numbers::grouped(nodes))?;
    }
    Ok(ExitCode::SUCCESS)
}
