//! The one way that JSON is printed.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

/// Writes a value, with no line break after it.
pub fn write_value(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, TerminalSafe))?)
}

/// Writes a value on a line of its own.
pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    write_value(out, value)?;
    writeln!(out)
}

/// JSON only has to escape the controls below U+0020. This also escapes the other characters that
/// would command a terminal or reorder a line. A program reads the same strings either way.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (index, found) in text.match_indices(needs_escape) {
            out.write_all(&text.as_bytes()[written..index])?;
            for unit in found.encode_utf16() {
                write!(out, "\\u{unit:04x}")?;
            }
            written = index + found.len();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}

fn needs_escape(c: char) -> bool {
    let sets_direction = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || sets_direction || matches!(c, '\u{2028}' | '\u{2029}')
}
