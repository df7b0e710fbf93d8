//! `wallkick-cli sim`: scripted games.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Decoder, DecoderResult, UTF_8};
use serde_json::json;

use crate::commands::case::Case;
use crate::commands::json::write_json;
use crate::commands::outcome::{Locks, Outcome};

const MAX_LINE_BYTES: usize = 4 << 20;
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
    let mut input = BufReader::new(Decoded {
        source: input,
        decoder: Some(UTF_8.new_decoder()),
        text: VecDeque::new(),
    });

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

/// UTF-8, or UTF-16 with a byte-order mark, read as UTF-8 as it comes.
struct Decoded {
    source: Box<dyn BufRead>,
    /// There is none once the source has ended.
    decoder: Option<Decoder>,
    text: VecDeque<u8>,
}

impl Read for Decoded {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = self.decoder.as_mut().filter(|_| self.text.is_empty()) {
            let (bytes, mut text) = (self.source.fill_buf()?, [0; 4096]);
            let is_last = bytes.is_empty();
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(bytes, &mut text, is_last);
            self.source.consume(read);
            self.text.extend(&text[..written]);
            match result {
                // No UTF-8 has this byte, so its line is refused and the others are still run.
                DecoderResult::Malformed(..) => self.text.push_back(0xff),
                DecoderResult::InputEmpty if is_last => self.decoder = None,
                _ => {}
            }
        }
        self.text.read(out)
    }
}
