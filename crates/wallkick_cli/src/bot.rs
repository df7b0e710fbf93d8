//! `wallkick-cli bot`: our bot, for any front end that speaks the Tetris Bot Protocol.

use std::io;
use std::process::ExitCode;

use anyhow::Result;

pub fn run() -> Result<ExitCode> {
    tetris_search::protocol::serve(io::stdin().lock(), io::stdout().lock())?;
    Ok(ExitCode::SUCCESS)
}
