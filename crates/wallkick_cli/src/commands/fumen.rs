//! `wallkick-cli fumen`: from a fumen to its boards, and from a board to a fumen.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;
use tetris_logic::Ruleset;
use tetris_search::fumen;

use crate::commands::board;
use crate::commands::json::write_json;

#[derive(clap::Args)]
pub struct Args {
    /// A fumen, or a link to one
    text: String,
    /// Take TEXT as rows from the top down, joined with /, and print their fumen
    #[arg(long)]
    encode: bool,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    if args.encode {
        let pasted = board::parse(&args.text, &Ruleset::default(), None)?;
        let text = fumen::encode(&pasted.uncleared.picture())?;
        match args.json {
            true => write_json(&mut out, &json!({ "fumen": text }))?,
            false => writeln!(out, "{text}")?,
        }
    } else if args.json {
        write_json(&mut out, &json!({ "pages": fumen::decode(&args.text)? }))?;
    } else {
        for (rows, number) in fumen::decode(&args.text)?.iter().zip(1..) {
            let gap = if number > 1 { "\n" } else { "" };
            match rows.is_empty() {
                true => writeln!(out, "{gap}Page {number} is empty")?,
                false => writeln!(out, "{gap}Page {number}\n{}", rows.join("\n"))?,
            }
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
