//! Reads the text of a pattern.

use std::iter::{Peekable, Zip};
use std::ops::RangeFrom;
use std::str::Chars;

use tetris_logic::Piece;

/// Why a pattern was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pattern is wrong at character {position}: {cause}")]
#[non_exhaustive]
pub struct PatternError {
    /// The character at fault, counted from 1.
    pub position: usize,
    /// What is wrong there.
    pub cause: String,
}

/// Some different pieces out of a bag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draw {
    pub bag: Vec<Piece>,
    pub count: usize,
    /// Where it starts in the text.
    pub position: usize,
}

/// The draws of each line that has any. There is at least one line.
pub(super) fn parse(text: &str) -> Result<Vec<Vec<Draw>>, PatternError> {
    let mut reader = Reader {
        letters: text.chars().zip(1..).peekable(),
        end: text.chars().count() + 1,
    };
    // solution-finder ends a comment at `;` on its command line, but not in a file.
    let comment_ends = if text.contains('\n') { "\r\n" } else { "\r;" };
    let mut lines = Vec::new();
    loop {
        lines.push(reader.line()?);
        if reader.takes('#') {
            reader.skip(|letter| !comment_ends.contains(letter));
        }
        if reader.letters.next().is_none() {
            break;
        }
    }
    lines.retain(|line| !line.is_empty());
    match lines.is_empty() {
        true => Err(fault(reader.end, "it ends with no piece".into())),
        false => Ok(lines),
    }
}

struct Reader<'a> {
    letters: Peekable<Zip<Chars<'a>, RangeFrom<usize>>>,
    end: usize,
}

impl Reader<'_> {
    fn skip(&mut self, skips: impl Fn(char) -> bool) {
        while self.letters.next_if(|(letter, _)| skips(*letter)).is_some() {}
    }

    /// The next character that means something.
    fn peek(&mut self) -> Option<(char, usize)> {
        let is_space = |letter: char| letter.is_whitespace() && !"\r\n".contains(letter);
        self.skip(|letter| is_space(letter) || ",'\"\u{feff}".contains(letter));
        self.letters.peek().copied()
    }

    /// Reads up to the line's end or its comment. A quiz is its pieces in order.
    fn line(&mut self) -> Result<Vec<Draw>, PatternError> {
        self.peek();
        let start: String = self.letters.clone().take(3).map(|(c, _)| c).collect();
        let is_quiz = start.eq_ignore_ascii_case("#Q=");
        if is_quiz {
            self.letters.nth(2);
        }
        let mut draws = Vec::new();
        loop {
            match self.peek() {
                None | Some(('\r' | '\n' | ';' | '#', _)) => return Ok(draws),
                Some(('[' | ']' | '(' | ')', _)) if is_quiz => _ = self.letters.next(),
                Some(_) => draws.push(self.draw()?),
            }
        }
    }

    fn position(&mut self) -> usize {
        self.peek().map_or(self.end, |(_, position)| position)
    }

    fn takes(&mut self, wanted: char) -> bool {
        self.peek();
        let is_wanted = |(letter, _): &(char, _)| letter.eq_ignore_ascii_case(&wanted);
        self.letters.next_if(is_wanted).is_some()
    }

    fn draw(&mut self) -> Result<Draw, PatternError> {
        let position = self.position();
        let bag = if self.takes('*') {
            Piece::ALL.to_vec()
        } else if self.takes('[') {
            self.bracket()?
        } else {
            vec![self.piece("a piece letter, * or [")?]
        };
        let count = if self.takes('!') {
            bag.len()
        } else if self.takes('p') {
            self.count(bag.len())?
        } else {
            1
        };
        Ok(Draw {
            bag,
            count,
            position,
        })
    }

    fn bracket(&mut self) -> Result<Vec<Piece>, PatternError> {
        let (leaves_out, mut named) = (self.takes('^'), Vec::new());
        let mut position = self.position();
        while !self.takes(']') {
            let piece = self.piece("a piece letter or ]")?;
            if named.contains(&piece) {
                return Err(fault(position, format!("{piece} is in the brackets twice")));
            }
            named.push(piece);
            position = self.position();
        }
        let mut bag = Piece::ALL.to_vec();
        bag.retain(|piece| named.contains(piece) != leaves_out);
        match bag.is_empty() {
            true => Err(fault(position, "the brackets leave no piece".into())),
            false => Ok(bag),
        }
    }

    fn piece(&mut self, expected: &str) -> Result<Piece, PatternError> {
        let position = self.position();
        let wrong = |found: &str| fault(position, format!("expected {expected}, but {found}"));
        let (letter, _) = self.letters.next().ok_or_else(|| wrong("it ends"))?;
        Piece::from_letter(letter).map_err(|_| wrong(&format!("found {letter:?}")))
    }

    fn count(&mut self, most: usize) -> Result<usize, PatternError> {
        let position = self.position();
        let digit = || self.letters.next_if(|(letter, _)| letter.is_ascii_digit());
        let digits: String = std::iter::from_fn(digit).map(|(digit, _)| digit).collect();
        let count = digits.parse().ok().filter(|n| (1..=most).contains(n));
        count.ok_or_else(|| {
            fault(
                position,
                format!("expected a number from 1 to {most} after p"),
            )
        })
    }
}

pub(super) fn fault(position: usize, cause: String) -> PatternError {
    PatternError { position, cause }
}
