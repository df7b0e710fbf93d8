//! From text to pages.

use super::action::Action;
use super::page::{COLOURS, Page, ROWS};
use super::{DIGITS, Error, MAX_BYTES, MAX_PAGES, UNCHANGED};

/// Each page's board before its piece locks, as rows from the top of the stack down.
///
/// The text is a fumen of version 115 or 110, or a link to one. There is at least one page.
pub fn decode(text: &str) -> Result<Vec<Vec<String>>, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::TooLong);
    }
    let (rows, mut reader) = Reader::open(text)?;
    let mut page = Page::empty(rows);
    let (mut pages, mut repeats) = (Vec::new(), 0);
    while pages.is_empty() || !reader.is_done() {
        if pages.len() == MAX_PAGES {
            return Err(Error::TooLong);
        }
        repeats = match repeats {
            0 => reader.changes(&mut page)?,
            _ => repeats - 1,
        };
        pages.push(page.picture());
        reader.action(&mut page)?;
    }
    match repeats {
        0 => Ok(pages),
        _ => Err(reader.cut_short()),
    }
}

/// A character, and its position in the text.
type Letter = (char, usize);

struct Reader {
    letters: std::vec::IntoIter<Letter>,
    /// The position after the last letter.
    end: usize,
    /// The position of the number that was read last.
    last: usize,
}

impl Reader {
    /// The rows of a page in the text's version, and a reader of what follows the version.
    fn open(text: &str) -> Result<(usize, Self), Error> {
        let letters = unescaped(text);
        let is_header = |window: &[Letter]| {
            let version = window[1..4].iter().all(|(digit, _)| digit.is_ascii_digit());
            "vmdVMD".contains(window[0].0) && version && window[4].0 == '@'
        };
        let start = letters.windows(5).position(is_header);
        let (header, data) = letters[start.ok_or(Error::NotFumen)?..].split_at(5);
        let version: String = header[1..4].iter().map(|(digit, _)| digit).collect();
        let rows = match &*version {
            "115" => ROWS,
            "110" => ROWS - 2,
            _ => {
                let cause = format!("version {version} is unknown; it must be 115 or 110");
                return Err(damaged(header[1].1, cause));
            }
        };
        // A link may go on with other settings, and editors break a long fumen with `?`.
        let data: Vec<_> = (data.iter().copied())
            .take_while(|(letter, _)| !matches!(letter, '&' | '#'))
            .filter(|(letter, _)| *letter != '?' && !letter.is_whitespace())
            .collect();
        let end = data.last().unwrap_or(&header[4]).1 + 1;
        let (letters, last) = (data.into_iter(), end);
        Ok((rows, Self { letters, end, last }))
    }

    fn is_done(&self) -> bool {
        self.letters.len() == 0
    }

    fn cut_short(&self) -> Error {
        damaged(self.end, "it ends too soon; copy the whole of it")
    }

    fn number(&mut self, digits: usize) -> Result<usize, Error> {
        let mut number = 0;
        for place in 0..digits {
            let (letter, position) = self.letters.next().ok_or_else(|| self.cut_short())?;
            let Some(digit) = DIGITS.iter().position(|digit| char::from(*digit) == letter) else {
                let cause = format!("{letter:?} is not a letter, a digit, + or /");
                return Err(damaged(position, cause));
            };
            if place == 0 {
                self.last = position;
            }
            number |= digit << (6 * place);
        }
        Ok(number)
    }

    /// Applies the changes from the page before. Returns how many more pages have none.
    fn changes(&mut self, page: &mut Page) -> Result<usize, Error> {
        let mut rest = page.cells_mut();
        let size = rest.len();
        while !rest.is_empty() {
            let number = self.number(2)?;
            let (change, length) = (number / size, number % size + 1);
            if (change, length) == (UNCHANGED, size) && rest.len() == size {
                return self.number(1);
            }
            let run = rest.split_off_mut(..length);
            for cell in run.ok_or_else(|| damaged(self.last, "cells run past the page's end"))? {
                let colour = (usize::from(*cell) + change).checked_sub(UNCHANGED);
                let colour = colour.filter(|colour| *colour < COLOURS.len());
                *cell =
                    colour.ok_or_else(|| damaged(self.last, "a cell has no such colour"))? as u8;
            }
        }
        Ok(0)
    }

    /// Locks the page's piece, and skips its comment.
    fn action(&mut self, page: &mut Page) -> Result<(), Error> {
        let action = Action::from_number(self.number(3)?, page.cells().len());
        let action = action.ok_or_else(|| damaged(self.last, "the page has unknown flags"))?;
        if !action.stays_loose && page.lock(action).is_none() {
            return Err(damaged(self.last, "the piece lies outside the board"));
        }
        if action.has_comment {
            for _ in 0..self.number(2)?.div_ceil(4) {
                self.number(5)?;
            }
        }
        Ok(())
    }
}

/// The text's characters, with a link's escapes such as `%40` read as one.
fn unescaped(text: &str) -> Vec<Letter> {
    let mut letters = Vec::new();
    for letter in text.chars().zip(1..) {
        letters.push(letter);
        if let [.., ('%', position), (high, _), (low, _)] = letters[..]
            && let (Some(high), Some(low)) = (high.to_digit(16), low.to_digit(16))
        {
            letters.truncate(letters.len() - 3);
            letters.push((char::from((high * 16 + low) as u8), position));
        }
    }
    letters
}

fn damaged(position: usize, cause: impl Into<String>) -> Error {
    let cause = cause.into();
    Error::Damaged { position, cause }
}
