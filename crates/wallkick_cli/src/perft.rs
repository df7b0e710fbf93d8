//! `wallkick-cli perft`: counts the ways to place a queue.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::json;
use tetris_logic::Piece;
use tetris_profile::{Profile, figures};

use crate::{board, write_json};

/// An open board would take years at half of this. A cramped one may get there.
const MAX_PIECES: usize = 32;

#[derive(clap::Args)]
pub struct Args {
    /// The pieces, in order, such as IOLJSZT
    queue: String,
    /// Rows from the top down, joined with /, such as XX......../XXXX.XXXXX, or a fumen [default: empty]
    #[arg(long)]
    board: Option<String>,
    /// A preset, a TOML file, or a ruleset in the data folder
    #[arg(long, value_name = "NAME|FILE", default_value = "modern")]
    rules: String,
    /// How many threads share the work
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Where your rulesets are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR", env = "WALLKICK_DATA")]
    data_dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let queue = Piece::parse_queue(&args.queue)?;
    let pieces = queue.len();
    ensure!(
        (1..=MAX_PIECES).contains(&pieces),
        "the queue has {pieces} pieces; it needs 1 to {MAX_PIECES}"
    );
    let rules = Profile::open(args.data_dir)?.ruleset(&args.rules)?;
    let matrix = board::parse(&args.board.unwrap_or_default(), &rules)?;

    let (started, watched) = (Instant::now(), io::stderr().is_terminal());
    let show = |text: &str| {
        if watched {
            write!(io::stderr(), "{text:4}\r").ok();
        }
    };
    let progress = |done, parts| show(&format!("{}%", 100 * done / parts));
    let nodes = tetris_search::perft(&rules, &matrix, &queue, args.threads, progress);
    let seconds = started.elapsed().as_secs_f64();
    show("");

    let mut out = io::stdout().lock();
    if args.json {
        write_json(&mut out, &json!({ "nodes": nodes, "seconds": seconds }))?;
    } else {
        writeln!(out, "{} nodes in {seconds:.3} s", figures::grouped(nodes))?;
    }
    Ok(ExitCode::SUCCESS)
}
