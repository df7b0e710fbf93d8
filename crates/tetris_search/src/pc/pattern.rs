//! Sets of queues, written as in knewjade/solution-finder.

use std::iter::{Peekable, Zip};
use std::ops::RangeFrom;
use std::str::{Chars, FromStr};

use tetris_logic::Piece;

/// A set of queues, such as `T,I,*p4`.
///
/// | part | stands for |
/// |---|---|
/// | `T` | that piece |
/// | `*`, `[SZT]`, `[^T]` | any piece, any of those, any but those |
/// | `*p4`, `[SZT]p2` | that many different ones of them, in every order |
/// | `*!`, `[SZT]!` | all of them, in every order |
///
/// ```
/// let pattern: tetris_search::pc::Pattern = "T,[^T]p2".parse()?;
/// assert_eq!((pattern.pieces(), pattern.queues()), (3, 30));
/// # Ok::<(), tetris_search::pc::PatternError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    draws: Vec<Draw>,
    queues: u64,
}

/// Some different pieces out of a bag.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Draw {
    bag: Vec<Piece>,
    count: usize,
}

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

impl Pattern {
    /// The most queues that a pattern may stand for. Two whole bags make half as many.
    pub const MAX_QUEUES: u64 = 50_000_000;
    /// The most characters in a pattern.
    pub const MAX_CHARS: usize = 1000;

    /// The number of its queues.
    pub fn queues(&self) -> u64 {
        self.queues
    }

    /// The length of each queue.
    pub fn pieces(&self) -> usize {
        self.draws.iter().map(|draw| draw.count).sum()
    }

    /// One of its queues. The numbers under [`Pattern::queues`] give each of them once.
    pub fn queue(&self, index: u64) -> Vec<Piece> {
        let (mut queue, mut endings) = (Vec::new(), self.queues);
        for draw in &self.draws {
            let mut bag = draw.bag.clone();
            for _ in 0..draw.count {
                let choices = bag.len() as u64;
                endings /= choices;
                queue.push(bag.remove((index / endings % choices) as usize));
            }
        }
        queue
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let end = text.chars().take(Self::MAX_CHARS + 1).count() + 1;
        if end > Self::MAX_CHARS + 1 {
            let cause = format!("the limit is {} characters", Self::MAX_CHARS);
            return Err(fault(end - 1, cause));
        }
        let letters = text.chars().zip(1..).peekable();
        let mut reader = Reader { letters, end };
        let (mut draws, mut queues) = (Vec::new(), 1);
        while draws.is_empty() || reader.peek().is_some() {
            let (position, draw) = (reader.position(), reader.draw()?);
            let choices = (1..=draw.bag.len() as u64).rev().take(draw.count);
            queues *= choices.product::<u64>();
            if queues > Self::MAX_QUEUES {
                let most = Self::MAX_QUEUES;
                let cause = format!("that makes {queues} queues so far; the limit is {most}");
                return Err(fault(position, cause));
            }
            draws.push(draw);
            reader.takes(',');
        }
        Ok(Self { draws, queues })
    }
}

struct Reader<'a> {
    letters: Peekable<Zip<Chars<'a>, RangeFrom<usize>>>,
    end: usize,
}

impl Reader<'_> {
    fn peek(&mut self) -> Option<(char, usize)> {
        let is_blank = |(letter, _): &(char, _)| letter.is_whitespace() || *letter == '\u{feff}';
        while self.letters.next_if(is_blank).is_some() {}
        self.letters.peek().copied()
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
        Ok(Draw { bag, count })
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
            self.takes(',');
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

fn fault(position: usize, cause: String) -> PatternError {
    PatternError { position, cause }
}
