//! `wallkick-cli sim`: scripted games.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use serde_json::json;

use crate::case::Case;
use crate::outcome::{Locks, Outcome};
use crate::write_json;

const MAX_LINE_BYTES: usize = 4 << 20;
/// UTF-16 is decoded whole, where UTF-8 is read a line at a time.
const MAX_UTF16_BYTES: usize = 256 << 20;
/// A message may quote a value of any length.
const LONGEST_MESSAGE: usize = 400;

#[derive(clap::Args)]
#[command(after_help = r#"Example:
  echo '{"queue": "TI", "moves": "cw wall_left drop"}' | wallkick-cli sim"#)]
pub struct Args {
    /// The cases [default: standard input]
    file: Option<PathBuf>,
    /// Accepted, as the other subcommands take it: the output is always JSON
    #[arg(long, hide = true)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let path = args.file.as_ref().filter(|path| path.as_os_str() != "-");
    let source = path.map_or("standard input".into(), |path| path.to_string_lossy());
    let unreadable = || format!("{source}: cannot read");
    let input: Box<dyn BufRead> = match path {
        Some(path) => Box::new(BufReader::new(File::open(path).with_context(unreadable)?)),
        None => Box::new(io::stdin().lock()),
    };
    let mut input = as_utf8(input).with_context(unreadable)?;

    let mut out = io::stdout().lock();
    let mut code = ExitCode::SUCCESS;
    for number in 1_u64.. {
        let Some(line) = next_line(&mut input).with_context(unreadable)? else {
            break;
        };
        match simulate(&line) {
            Ok(None) => {}
            Ok(Some(outcome)) => write_json(&mut out, &outcome)?,
            Err(error) => {
                let message = format!("line {number}: {error:#}");
                let message = &message[..message.floor_char_boundary(LONGEST_MESSAGE)];
                write_json(&mut out, &json!({ "error": savefile::printable(message) }))?;
                code = ExitCode::FAILURE;
            }
        }
        // The end of a line that is too long is skipped only now, in case it never comes.
        if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n').with_context(unreadable)?;
        }
    }
    Ok(code)
}

/// Nothing, for a blank line.
fn simulate(line: &[u8]) -> Result<Option<Outcome>> {
    ensure!(
        line.len() <= MAX_LINE_BYTES,
        "too long: the limit is {MAX_LINE_BYTES} bytes"
    );
    let line = str::from_utf8(line).ok().context("not valid UTF-8 text")?;
    // Files that were joined with `cat` have a byte-order mark on later lines too.
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.is_empty() {
        return Ok(None);
    }
    let mut locks = Locks::default();
    let game = Case::parse(line)?.play(|event| locks.note(event));
    Ok(Some(Outcome::new(&game, locks)))
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let mut limited = input.take(MAX_LINE_BYTES as u64 + 1);
    Ok((limited.read_until(b'\n', &mut line)? > 0).then_some(line))
}

fn as_utf8(mut input: Box<dyn BufRead>) -> Result<Box<dyn BufRead>> {
    let marked = Encoding::for_bom(input.fill_buf()?);
    let Some((encoding, _)) = marked.filter(|(encoding, _)| *encoding != UTF_8) else {
        return Ok(input);
    };
    let mut bytes = Vec::new();
    let mut limited = input.take(MAX_UTF16_BYTES as u64 + 1);
    ensure!(
        limited.read_to_end(&mut bytes)? <= MAX_UTF16_BYTES,
        "the limit for UTF-16 is {MAX_UTF16_BYTES} bytes; save it as UTF-8"
    );
    Ok(Box::new(Cursor::new(
        encoding.decode(&bytes).0.into_owned(),
    )))
}
