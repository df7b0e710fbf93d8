//! `wallkick-cli import`: stores TETR.IO's replays in the data folder.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use tetris_profile::Profile;
use tetris_session::import;

use crate::commands::complain;

#[derive(clap::Args)]
pub struct Args {
    /// .ttr and .ttrm files, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Where settings, records and replays are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR", env = "WALLKICK_DATA")]
    data_dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let report = import::import(&Profile::open(args.data_dir)?, &args.paths);
    let problems = report.refused.iter().chain(&report.left_out);
    let code = problems.fold(ExitCode::SUCCESS, |_, problem| complain(problem));
    if let Some(news) = report.news() {
        writeln!(io::stdout(), "{}", news.to_string().trim_end())?;
    }
    Ok(code)
}
