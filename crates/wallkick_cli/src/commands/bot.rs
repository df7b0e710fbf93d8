//! `wallkick-cli bot`: our bot, for any front end that speaks the Tetris Bot Protocol.

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use tetris_search::protocol;

use crate::commands::board;

#[derive(clap::Args)]
#[command(mut_arg("rules", |rules| rules.default_value("guideline")))]
pub struct Args {
    #[command(flatten)]
    rules: board::Rules,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    protocol::serve(&args.rules.load()?, io::stdin().lock(), io::stdout().lock())?;
    Ok(ExitCode::SUCCESS)
}
