//! Reads a line of notes such as `A4 - . C5+E5 | (G4)`, in which each word lasts one step.

use anyhow::{Context, Result, ensure};

/// A MIDI note number: middle C is 60.
pub type Key = u8;

/// The key that is tuned to 440 Hz.
pub const A4: Key = 69;

/// The gain of a note in brackets.
const SOFT: f32 = 0.45;

/// One note of a line.
#[derive(Debug, PartialEq)]
pub struct Note {
    /// Its pitch.
    pub key: Key,
    /// The step it starts on.
    pub start: usize,
    /// How many steps it is held for.
    pub steps: usize,
    /// How hard it is played, up to 1.
    pub gain: f32,
}

/// The notes of `line`, in the order they start.
pub fn parse(line: &str) -> Result<Vec<Note>> {
    let mut notes: Vec<Note> = Vec::new();
    let mut first_held = 0;
    let words = line.split('|').flat_map(str::split_whitespace);
    for (start, word) in words.enumerate() {
        if word == "-" {
            let held = &mut notes[first_held..];
            ensure!(!held.is_empty(), "`-` holds a note, so it must follow one");
            held.iter_mut().for_each(|note| note.steps += 1);
            continue;
        }
        first_held = notes.len();
        if word == "." {
            continue;
        }
        let bracketed = word.strip_prefix('(').and_then(|w| w.strip_suffix(')'));
        let (chord, gain) = bracketed.map_or((word, 1.0), |chord| (chord, SOFT));
        for name in chord.split('+') {
            let key = key(name).with_context(|| {
                format!("`{word}` is not a note; write A4, F#3, Bb2, C4+E4, (A4), x, - or .")
            })?;
            notes.push(Note {
                key,
                start,
                steps: 1,
                gain,
            });
        }
    }
    Ok(notes)
}

fn key(name: &str) -> Option<Key> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [b'x'] => return Some(A4),
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"C D EF G A B".iter().position(|&l| l == letter)? as Key;
    let octave = char::from(octave).to_digit(10)? as Key;
    (12 * (octave + 1) + semitone).checked_add_signed(accidental)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_in_scientific_pitch() {
        let keys = ["C4", "A4", "F#3", "Bb2", "x"].map(|name| key(name).unwrap());
        assert_eq!(keys, [60, 69, 54, 46, 69]);
    }

    #[test]
    fn a_dash_holds_a_whole_chord_across_a_bar_line() {
        let notes = parse(". C4+E4 | - (G4)").unwrap();
        let read: Vec<_> = notes
            .iter()
            .map(|note| (note.key, note.start, note.steps, note.gain))
            .collect();
        assert_eq!(read, [(60, 1, 2, 1.0), (64, 1, 2, 1.0), (67, 3, 1, SOFT)]);
    }

    #[test]
    fn malformed_lines_are_refused() {
        for line in ["H4", "A", "A44", "C4+", "(A4", "- A4", "A4 . -"] {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
