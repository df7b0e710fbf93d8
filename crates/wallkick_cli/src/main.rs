//! Wallkick in a terminal, and its tools.
//!
//! ```text
//! echo '{"queue": "TI", "moves": "drop"}' | wallkick-cli sim
//! ```

mod commands;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use wallkick_cli::tui;

use commands::{Command, complain};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
// help2man needs the "or:" to put both forms in the synopsis.
#[command(override_usage = "wallkick-cli [OPTIONS]\n   or: wallkick-cli <COMMAND>")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: tui::Args,
    /// Print the completions for a shell
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,
}

fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        _ => complain(format!("{error:#}")),
    })
}

fn run(cli: Cli) -> anyhow::Result<ExitCode> {
    if let Some(shell) = cli.completions {
        // `generate` would panic on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::command(), "wallkick-cli", &mut script);
        io::stdout().write_all(&script)?;
        return Ok(ExitCode::SUCCESS);
    }
    cli.play.launch.language.apply();
    commands::run(cli.command.unwrap_or(Command::Play(cli.play)))
}
