//! A board and its rules, as they are written on a command line.

use std::path::PathBuf;

use anyhow::Result;
use tetris_logic::{Matrix, Ruleset};
use tetris_profile::Profile;
use tetris_search::fumen;

#[derive(clap::Args)]
pub struct Rules {
    /// A preset, a TOML file, or a ruleset in the data folder
    #[arg(long, value_name = "NAME|FILE", default_value = "modern")]
    rules: String,
    /// Where your rulesets are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR", env = "WALLKICK_DATA")]
    data_dir: Option<PathBuf>,
}

impl Rules {
    pub fn load(&self) -> Result<Ruleset> {
        Ok(Profile::open(self.data_dir.clone())?.ruleset(&self.rules)?)
    }
}

/// Reads rows from the top down, joined with `/`, or the first page of a fumen or a link to one.
///
/// No text is an empty board.
pub fn parse(text: &str, rules: &Ruleset) -> Result<Matrix> {
    let empty = rules.empty_matrix();
    // Rows have none of these. A fumen has `@`, and a link has `:` even where it escapes that.
    if text.contains(['@', ':', '%']) {
        return Ok(empty.with_picture(&fumen::decode(text)?[0])?);
    }
    let rows = text.trim_start_matches('\u{feff}').split(['/', '\n']);
    let rows: Vec<_> = rows.filter(|row| !row.trim().is_empty()).collect();
    Ok(empty.with_picture(&rows)?)
}
