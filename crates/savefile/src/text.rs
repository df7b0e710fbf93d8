//! Bytes as text: UTF-8, or UTF-16 with a byte-order mark.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

use encoding_rs::UTF_8;

use crate::Error;

const CHUNK_BYTES: u64 = 64 << 10;

/// Gives `visit` each line with its ending, until it breaks, and holds no more than that line in
/// memory. Bytes that are not text become U+FFFD. Returns whether there were any such.
pub(crate) fn each_line(
    mut source: impl Read,
    mut visit: impl FnMut(&str) -> ControlFlow<()>,
) -> io::Result<bool> {
    let mut decoder = UTF_8.new_decoder();
    let (mut bytes, mut text, mut malformed) = (Vec::new(), String::new(), false);
    loop {
        bytes.clear();
        let is_last = (&mut source).take(CHUNK_BYTES).read_to_end(&mut bytes)? == 0;
        let searched = text.len();
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        malformed |= decoder.decode_to_string(&bytes, &mut text, is_last).2;
        let whole_lines = match is_last {
            true => text.len(),
            false => (text[searched..].rfind('\n')).map_or(0, |end| searched + end + 1),
        };
        let mut lines = text[..whole_lines].split_inclusive('\n');
        if lines.try_for_each(&mut visit).is_break() || is_last {
            return Ok(malformed);
        }
        text.drain(..whole_lines);
    }
}

/// The whole text of the file at `path`, or an error at its first line that is not text.
pub(crate) fn decode(path: &Path, bytes: &[u8]) -> Result<String, Error> {
    let mut text = String::new();
    let malformed = each_line(bytes, |line| {
        text.push_str(line);
        ControlFlow::Continue(())
    });
    if !malformed.map_err(|error| Error::reading(path, error))? {
        return Ok(text);
    }
    let index = (text.lines()).position(|line| line.contains(char::REPLACEMENT_CHARACTER));
    let line = index.map(|index| index + 1);
    Err(Error::invalid(path, line, "not valid UTF-8 or UTF-16 text"))
}
