//! The subcommands. Each has a file or a folder here, beside what several of them share.

mod board;
mod bot;
mod case;
mod fumen;
mod import;
mod json;
mod lessons;
mod openers;
mod outcome;
mod pc;
mod perft;
mod records;
mod referee;
mod replay;
mod replay_file;
mod review;
mod room;
mod sim;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Subcommand;
use wallkick_cli::tui;
use wording::Phrase;

#[derive(Subcommand)]
pub enum Command {
    /// Play in this terminal, which is also what no command does
    Play(tui::Args),
    /// Open a room for an online match, and print its invitation
    Host(room::HostArgs),
    /// Join the room of an invitation
    Join(room::JoinArgs),
    /// Run scripted games: one JSON case a line in, one JSON result a line out
    Sim(sim::Args),
    /// Play replays again, and check each against the result that it holds
    Replay(replay::Args),
    /// Store TETR.IO's replays, for the game to list and review
    Import(import::Args),
    /// Judge each move of a replay, and show the better ones
    Review(review::Args),
    /// Find your costliest habits and your trends, over many games
    Insights(review::insights::Args),
    /// List the openers with their chances, or show the shapes of one
    Openers(openers::Args),
    /// List the lessons, or check the files of your own
    Lessons(lessons::Args),
    /// List the finished games
    Records(records::Args),
    /// Count the ways to place a queue of pieces
    Perft(perft::Args),
    /// Be a bot: speak the Tetris Bot Protocol on standard input and output
    Bot(bot::Args),
    /// Referee games between two bots
    Match(referee::Args),
    /// Find the perfect clears for a queue, or their chance for a pattern
    Pc(pc::Args),
    /// Show the boards in a fumen, or make a fumen of a board
    Fumen(fumen::Args),
}

/// The game shows `warning` on its first screen, and the others write it to standard error.
pub fn run(command: Command, warning: Option<Phrase>) -> anyhow::Result<ExitCode> {
    if let Some(warning) = &warning
        && !matches!(command, Command::Play(_))
    {
        writeln!(io::stderr(), "warning: {warning}").ok();
    }
    match command {
        Command::Play(args) => tui::run(&args, warning).map(|()| ExitCode::SUCCESS),
        Command::Host(args) => room::host(&args),
        Command::Join(args) => room::join(&args),
        Command::Sim(args) => sim::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Import(args) => import::run(args),
        Command::Review(args) => review::run(&args),
        Command::Insights(args) => review::insights::run(&args),
        Command::Openers(args) => openers::run(args),
        Command::Lessons(args) => lessons::run(args),
        Command::Records(args) => records::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Bot(args) => bot::run(&args),
        Command::Match(args) => referee::run(&args),
        Command::Pc(args) => pc::run(args),
        Command::Fumen(args) => fumen::run(&args),
    }
}

/// Writes one line to standard error, and gives the exit code for it.
pub fn complain(error: impl Display) -> ExitCode {
    // `eprintln!` would panic on a closed pipe.
    let line = savefile::printable(&error.to_string());
    writeln!(io::stderr(), "error: {line}").ok();
    ExitCode::FAILURE
}
