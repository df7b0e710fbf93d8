//! Finds a fumen in a text, and reads the numbers that it is made of.

use super::DIGITS;
use super::error::{Damage, Error};

/// A character, and its position in the text.
pub(super) type Letter = (char, usize);

/// A place in the text, just after a header or a number.
pub(super) struct Digits<'a> {
    rest: &'a [Letter],
    /// The position after the last digit that was read.
    end: usize,
    /// The position of the last number that was read.
    last: usize,
}

/// What comes after a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Page,
    /// A space or a slash: either the fumen is wrapped here, or it has ended.
    MaybePage,
    End,
}

impl<'a> Digits<'a> {
    /// For each header such as `v115@`, its version and what follows it.
    pub fn find(letters: &'a [Letter]) -> impl Iterator<Item = (u32, Self)> {
        (0..letters.len()).filter_map(|start| {
            let [(mark, _), a, b, c, ('@', at), rest @ ..] = &letters[start..] else {
                return None;
            };
            let version = 100 * a.0.to_digit(10)? + 10 * b.0.to_digit(10)? + c.0.to_digit(10)?;
            let (end, last) = (at + 1, a.1);
            let digits = Self { rest, end, last };
            "vmdVMD".contains(*mark).then_some((version, digits))
        })
    }

    pub fn after_page(&self) -> Next {
        let mut letters = self.rest.iter().map(|(letter, _)| *letter);
        match letters.find(|letter| *letter != '?') {
            // Plain words often make a valid page, but unlike a real one they have no inner capital.
            Some(letter) if letter.is_whitespace() || letter == '/' => {
                let word = letters.skip_while(|letter| letter.is_whitespace());
                let word = word.take_while(|letter| digit(*letter).is_some() || *letter == '?');
                match word.skip(1).any(|letter| letter.is_ascii_uppercase()) {
                    true => Next::MaybePage,
                    false => Next::End,
                }
            }
            Some(letter) if digit(letter).is_some() || letter.is_control() => Next::Page,
            _ => Next::End,
        }
    }

    pub fn number(&mut self, digits: usize) -> Result<usize, Error> {
        let mut number = 0;
        for place in 0..digits {
            let (letter, position) = self.letter().ok_or_else(|| self.cut_short())?;
            let cause = Damage::Character(letter);
            number |= digit(letter).ok_or(Error::Damaged { position, cause })? << (6 * place);
            self.end = position + 1;
            if place == 0 {
                self.last = position;
            }
        }
        Ok(number)
    }

    /// Editors break a long fumen with `?`, and a link may go on with other settings.
    fn letter(&mut self) -> Option<Letter> {
        let mut letters = std::iter::from_fn(|| self.rest.split_off_first().copied());
        let letter = letters.find(|(letter, _)| *letter != '?' && !letter.is_whitespace());
        letter.filter(|(letter, _)| !matches!(letter, '&' | '#'))
    }

    /// The error for a fault in the last number.
    pub fn damaged(&self, cause: Damage) -> Error {
        let position = self.last;
        Error::Damaged { position, cause }
    }

    fn cut_short(&self) -> Error {
        let (position, cause) = (self.end, Damage::CutShort);
        Error::Damaged { position, cause }
    }
}

fn digit(letter: char) -> Option<usize> {
    DIGITS.iter().position(|digit| char::from(*digit) == letter)
}

/// The text's characters, with escapes such as `%40` read as one.
pub(super) fn unescaped(text: &str) -> Vec<Letter> {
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
