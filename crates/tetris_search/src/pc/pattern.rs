//! Sets of queues, written as in knewjade/solution-finder.

use std::str::FromStr;

use tetris_logic::Piece;

use super::syntax::{self, Draw, PatternError, fault};

/// A set of queues, such as `T,I,*p4`.
///
/// | part | stands for |
/// |---|---|
/// | `T` | that piece |
/// | `*`, `[SZT]`, `[^T]` | any piece, any of those, any but those |
/// | `*p4`, `[SZT]p2` | that many different ones of them, in every order |
/// | `*!`, `[SZT]!` | all of them, in every order |
/// | `#Q=[S](T)IO` | a quiz: those pieces, the held one first |
///
/// Several lines, parted by `;` or line breaks, stand for the queues that any of them has.
/// `#` starts a comment.
///
/// ```
/// let pattern: tetris_search::pc::Pattern = "T,[^T]p2".parse()?;
/// assert_eq!((pattern.pieces(), pattern.queues()), (3, 30));
/// # Ok::<(), tetris_search::pc::PatternError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    queues: Queues,
    pieces: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Queues {
    /// One line, whose queues are worked out as they are needed.
    Drawn { draws: Vec<Draw>, count: u64 },
    /// Several lines, whose queues are listed so that one that they share counts once.
    Listed(Vec<Packed>),
}

/// A queue, with its last piece in the lowest bits.
type Packed = u128;
const PIECE_BITS: usize = 3;

impl Pattern {
    /// The most queues that a line may stand for. Two whole bags make half as many.
    pub const MAX_QUEUES: u64 = 50_000_000;
    /// The most queues in all, when there are several lines.
    pub const MAX_LISTED_QUEUES: u64 = 10_000_000;
    /// The most pieces in a queue.
    pub const MAX_PIECES: usize = 1000;
    /// The most pieces in a queue, when there are several lines.
    pub const MAX_LISTED_PIECES: usize = Packed::BITS as usize / PIECE_BITS;
    /// The most characters in a pattern.
    pub const MAX_CHARS: usize = 1_000_000;

    /// The number of its queues.
    pub fn queues(&self) -> u64 {
        match &self.queues {
            Queues::Drawn { count, .. } => *count,
            Queues::Listed(list) => list.len() as u64,
        }
    }

    /// The length of each queue.
    pub fn pieces(&self) -> usize {
        self.pieces
    }

    /// One of its queues. The numbers under [`Pattern::queues`] give each of them once.
    pub fn queue(&self, index: u64) -> Vec<Piece> {
        match &self.queues {
            Queues::Drawn { draws, count } => drawn(draws, *count, index),
            Queues::Listed(list) => {
                let packed = list[index as usize % list.len()];
                let piece = |later| Piece::ALL[(packed >> (PIECE_BITS * later)) as usize & 7];
                (0..self.pieces).rev().map(piece).collect()
            }
        }
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        if text.chars().nth(Self::MAX_CHARS).is_some() {
            let cause = format!("the limit is {} characters", Self::MAX_CHARS);
            return Err(fault(Self::MAX_CHARS + 1, cause));
        }
        let mut lines = syntax::parse(text)?;
        let (most_pieces, most_queues) = match lines.len() {
            1 => (Self::MAX_PIECES, Self::MAX_QUEUES),
            _ => (Self::MAX_LISTED_PIECES, Self::MAX_LISTED_QUEUES),
        };
        let pieces = length(&lines[0], most_pieces)?;
        let (mut counts, mut total) = (Vec::new(), 0);
        for line in &lines {
            let found = length(line, most_pieces)?;
            if found != pieces {
                let cause = format!("this line has {found} pieces, and the first has {pieces}");
                return Err(fault(line[0].position, cause));
            }
            let count = count(line, total, most_queues)?;
            counts.push(count);
            total += count;
        }
        let queues = match lines.len() {
            1 => Queues::Drawn {
                draws: lines.remove(0),
                count: total,
            },
            _ => Queues::Listed(listed(&lines, &counts)),
        };
        Ok(Self { queues, pieces })
    }
}

fn length(line: &[Draw], most: usize) -> Result<usize, PatternError> {
    line.iter().try_fold(0, |pieces, draw| {
        let pieces = Some(pieces + draw.count).filter(|pieces| *pieces <= most);
        pieces.ok_or_else(|| fault(draw.position, format!("the limit is {most} pieces")))
    })
}

/// The number of the line's queues, unless those and the `earlier` ones are too many.
fn count(line: &[Draw], earlier: u64, most: u64) -> Result<u64, PatternError> {
    let mut count = 1;
    for draw in line {
        let choices = (1..=draw.bag.len() as u64).rev().take(draw.count);
        count *= choices.product::<u64>();
        let total = earlier + count;
        if total > most {
            let cause = format!("that makes {total} queues so far; the limit is {most}");
            return Err(fault(draw.position, cause));
        }
    }
    Ok(count)
}

/// One of the line's `count` queues.
fn drawn(line: &[Draw], count: u64, index: u64) -> Vec<Piece> {
    let (mut queue, mut endings) = (Vec::new(), count);
    for draw in line {
        let mut bag = draw.bag.clone();
        for _ in 0..draw.count {
            let choices = bag.len() as u64;
            endings /= choices;
            queue.push(bag.remove((index / endings % choices) as usize));
        }
    }
    queue
}

fn listed(lines: &[Vec<Draw>], counts: &[u64]) -> Vec<Packed> {
    let push = |packed: Packed, piece: Piece| packed << PIECE_BITS | piece.index() as Packed;
    let mut list = Vec::new();
    for (line, &count) in lines.iter().zip(counts) {
        list.extend((0..count).map(|index| drawn(line, count, index).into_iter().fold(0, push)));
    }
    list.sort_unstable();
    list.dedup();
    list
}
