//! A board and its rules, as they are written on a command line.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tetris_logic::Ruleset;
use tetris_profile::Profile;
use tetris_search::paste::{self, Empty, Pasted};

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

#[derive(clap::Args)]
pub struct Page {
    /// The fumen's page, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    pub page: Option<NonZeroUsize>,
}

/// Reads what a player pasted, or the file of that name. No text is an empty board.
pub fn parse(text: &str, rules: &Ruleset, page: Option<NonZeroUsize>) -> Result<Pasted> {
    let pasted = if Path::new(text).is_file() {
        let content = savefile::read_text(text, paste::MAX_BYTES as u64)?;
        paste::read(&content, rules, page).with_context(|| text.to_owned())?
    } else {
        paste::read(text, rules, page)?
    };
    if let (Some(Empty::LaterPage { page }), None) = (pasted.empty, page) {
        writeln!(
            io::stderr(),
            "note: page 1 is empty; page {page} has a board"
        )
        .ok();
    }
    Ok(pasted)
}
