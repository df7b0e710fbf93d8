//! The `--completions` flag of the three desktop programs.

use std::io::{self, ErrorKind, Write};
use std::process::exit;

use clap::{Parser, arg, value_parser};
use clap_complete::Shell;

/// The program's flags. With `--completions` it prints them for a shell instead, and exits.
pub fn print_or_parse<Flags: Parser>() -> Flags {
    let flag = arg!(--completions <SHELL> "Print the completions for a shell");
    let mut command = Flags::command().arg(flag.value_parser(value_parser!(Shell)));
    let matches = command.clone().get_matches();
    let Some(&shell) = matches.get_one::<Shell>("completions") else {
        return Flags::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    };

    // `generate` would panic on a closed pipe.
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, &name, &mut script);
    match io::stdout().write_all(&script) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("{name}: cannot print the completions: {error}");
            exit(1)
        }
        _ => exit(0),
    }
}
