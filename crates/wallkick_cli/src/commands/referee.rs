//! `wallkick-cli match`: games between two bots.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use savefile::printable;
use signal_hook::consts::TERM_SIGNALS;
use tetris_search::protocol::Forfeit;
use tetris_search::referee::{Referee, Score, Side};

use crate::commands::board;
use crate::commands::json::write_json;

#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.default_value("guideline")))]
pub struct Args {
    /// "builtin", or the path of a bot that speaks the Tetris Bot Protocol
    a: PathBuf,
    /// Its opponent, likewise
    b: PathBuf,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The milliseconds that both have for each move
    #[arg(long, value_name = "MS", default_value_t = 20, value_parser = value_parser!(u64).range(1..=60_000))]
    think: u64,
    /// The first game's seed. Each game after it takes the next
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rules: board::Rules,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let paths = [&args.a, &args.b];
    let names = paths.map(|path| printable(&path.to_string_lossy()).to_string());
    let sides = paths.map(|path| side(path));
    let mut referee = Referee::new(
        &args.rules.load()?,
        sides,
        Duration::from_millis(args.think),
    )?;
    // Each bot has a process group of its own, which the terminal's Ctrl-C does not reach.
    let stop = referee.stop_flag();
    for signal in TERM_SIGNALS {
        signal_hook::flag::register(*signal, stop.clone())?;
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}, {eta} left")?;
    let bar = ProgressBar::new(args.games.into()).with_style(style);
    bar.set_message("0 to 0");

    let mut score = Score::default();
    for game in 1..=args.games {
        let outcome = referee.play(args.seed.wrapping_add((game - 1).into()));
        if stop.load(Ordering::Relaxed) {
            bar.finish_and_clear();
            bail!("the match was cancelled");
        }
        for (name, forfeit) in names.iter().zip(outcome.forfeits) {
            match forfeit {
                // A mistyped path is no win for the other side.
                Some(forfeit @ Forfeit::NotStarted(_)) if game == 1 => {
                    bar.finish_and_clear();
                    bail!("{name} {forfeit}");
                }
                Some(forfeit) => bar.suspend(|| {
                    writeln!(io::stderr(), "game {game}: {name} forfeits: it {forfeit}").ok();
                }),
                None => {}
            }
        }
        score.add(outcome.winner);
        bar.set_message(format!("{} to {}", score.wins[0], score.wins[1]));
        bar.inc(1);
    }
    bar.finish_and_clear();

    let mut out = io::stdout().lock();
    if args.json {
        write_json(&mut out, &score)?;
    } else {
        let ([a, b], [won, lost], draws) = (names, score.wins, score.draws);
        let (rate, [low, high]) = (
            100.0 * score.rate(),
            score.interval().map(|end| 100.0 * end),
        );
        writeln!(out, "{a} {won}, {b} {lost}, drawn {draws}")?;
        writeln!(
            out,
            "{a} scores {rate:.1}% (95% interval: {low:.1}% to {high:.1}%)"
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

fn side(path: &Path) -> Side {
    match path.as_os_str().eq_ignore_ascii_case("builtin") {
        true => Side::Builtin,
        false => Side::Program(path.into()),
    }
}
