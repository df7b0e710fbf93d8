//! How each of the three desktop programs starts: its flags, and the report of a failure.

use std::io::{self, ErrorKind, Write};
use std::process::exit;

use bevy::app::AppExit;
use clap::{Parser, arg, value_parser};
use clap_complete::Shell;

/// Calls `play` with the program's flags. With `--completions` it prints them for a shell instead.
pub fn with_flags<Flags: Parser>(play: impl FnOnce(Flags) -> anyhow::Result<AppExit>) -> AppExit {
    arcade::find_console();
    let flag = arg!(--completions <SHELL> "Print the completions for a shell");
    let command = Flags::command().arg(flag.value_parser(value_parser!(Shell)));
    let name = command.get_name().to_owned();
    let matches = command
        .clone()
        .try_get_matches()
        .unwrap_or_else(|error| refuse(error));
    if let Some(&shell) = matches.get_one::<Shell>("completions") {
        print_completions(shell, command, &name);
    }
    let flags = Flags::from_arg_matches(&matches).unwrap_or_else(|error| refuse(error));
    play(flags).unwrap_or_else(|error| {
        // The languages are known only once the data folder is read, so clap cannot refuse one.
        let is_bad_flag = error.is::<wording::UnknownLanguage>();
        arcade::exit_with(if is_bad_flag { 2 } else { 1 }, format!("{name}: {error}"))
    })
}

/// clap reports `--help` and `--version` as errors too, which go to standard output.
fn refuse(error: clap::Error) -> ! {
    match error.use_stderr() {
        true => arcade::exit_with(error.exit_code(), error.to_string().trim_end()),
        false => error.exit(),
    }
}

fn print_completions(shell: Shell, mut command: clap::Command, name: &str) -> ! {
    // `generate` would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    match io::stdout().write_all(&script) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            arcade::exit_with(1, format!("{name}: cannot print the completions: {error}"))
        }
        _ => exit(0),
    }
}
