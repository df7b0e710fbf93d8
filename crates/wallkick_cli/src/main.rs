//! Wallkick in a terminal, and its tools.
//!
//! ```text
//! echo '{"queue": "TI", "moves": "drop"}' | wallkick-cli sim
//! ```

mod commands;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use clap_complete::Shell;
use tetris_profile::Profile;
use tetris_session::settings::start_language;
use wallkick_cli::tui;
use wording::{LanguageFlag, Phrase};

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
    run(&Cli::command().get_matches()).unwrap_or_else(|error| {
        match error.downcast_ref::<io::Error>() {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            _ => complain(format!("{error:#}")),
        }
    })
}

fn run(matches: &ArgMatches) -> anyhow::Result<ExitCode> {
    let cli = Cli::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
    if let Some(shell) = cli.completions {
        // `generate` would panic on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::command(), "wallkick-cli", &mut script);
        io::stdout().write_all(&script)?;
        return Ok(ExitCode::SUCCESS);
    }
    let launch = &cli.play.launch;
    let own_folder =
        (matches.subcommand()).and_then(|(_, own)| own.try_get_one("data_dir").ok()?);
    let warning = choose_language(&launch.language, own_folder.or(launch.data_dir.as_ref()));
    commands::run(cli.command.unwrap_or(Command::Play(cli.play)), warning)
}

/// Returns a warning of any language file that is at fault. A command that needs the rest of the
/// data folder reports those faults itself.
fn choose_language(flag: &LanguageFlag, folder: Option<&PathBuf>) -> Option<Phrase> {
    let chosen = match Profile::open(folder.cloned()) {
        Ok(profile) => start_language(flag, &profile, &profile.settings().unwrap_or_default()),
        Err(_) => flag.apply("").map(|()| None),
    };
    chosen.unwrap_or_else(|error| Cli::command().error(ErrorKind::InvalidValue, error).exit())
}
