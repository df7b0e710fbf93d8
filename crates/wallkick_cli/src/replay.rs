//! `wallkick-cli replay`: plays replays again and checks them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use savefile::printable;
use serde::Serialize;
use serde_json::json;
use tetris_logic::Game;
use tetris_profile::{Replay, figures};

use crate::outcome::{Locks, Outcome};
use crate::{complain, write_json};

#[derive(clap::Args)]
pub struct Args {
    /// The replays (.wkr)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    mode: &'a str,
    rules: &'a str,
    seed: u64,
    #[serde(flatten)]
    outcome: Outcome,
    time_ms: u32,
    verified: bool,
    needs_mods: bool,
    taken_over: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut out = io::stdout().lock();
    let mut code = ExitCode::SUCCESS;
    for path in &args.files {
        let file = &*path.to_string_lossy();
        let (replay, game, locks) = match play(path) {
            Ok(played) => played,
            Err(error) => {
                let error = format!("{error:#}");
                code = complain(&error);
                if args.json {
                    let report = json!({ "file": file, "error": error, "verified": false });
                    write_json(&mut out, &report)?;
                }
                continue;
            }
        };
        let verified = game.summary() == replay.summary;
        if args.json {
            let report = Report {
                file,
                mode: &game.mode().name,
                rules: game.rules().name(),
                seed: replay.recording.start().seed(),
                outcome: Outcome::new(&game, locks),
                time_ms: game.time_ms(),
                verified,
                needs_mods: replay.needs_mods,
                taken_over: replay.taken_over,
            };
            write_json(&mut out, &report)?;
        } else {
            let (file, figures) = (printable(file), describe(&replay, &game));
            let verdict = if verified { "verified" } else { "NOT verified" };
            writeln!(out, "{file}: {figures}: {verdict}")?;
        }
        if !verified {
            let cause = match replay.needs_mods {
                true => "a mod changed this game, so the rules alone cannot check it",
                false => "playing it again does not give the result that it holds",
            };
            code = complain(format!("{file}: {cause}"));
        }
    }
    Ok(code)
}

fn play(path: &Path) -> Result<(Replay, Game, Locks)> {
    let replay = Replay::read(path)?;
    let mut locks = Locks::default();
    let game = replay.play(|_, event| locks.note(event));
    let game = game.with_context(|| path.display().to_string())?;
    Ok((replay, game, locks))
}

fn describe(replay: &Replay, game: &Game) -> String {
    let mut parts = vec![
        format!("{} ({})", game.mode().title, printable(game.rules().name())),
        format!("time {}", figures::clock(game.time_ms())),
        format!("lines {}", game.tally().lines),
        format!("score {}", figures::grouped(game.tally().score)),
    ];
    parts.extend(game.over().is_none().then(|| "unfinished".into()));
    parts.extend(replay.taken_over.then(|| "taken over".into()));
    parts.join(", ")
}
