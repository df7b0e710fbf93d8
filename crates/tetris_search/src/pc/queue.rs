//! The pieces that are still to be played.

use tetris_logic::Piece;

use super::MAX_PIECES;

const BITS: u32 = 3;
const ONE: u64 = (1 << BITS) - 1;
/// The lowest bit of every place.
const PLACES: u64 = (u64::MAX >> 1) / ONE;

/// The held piece, if there is one, and then the rest: three bits each, the soonest lowest.
///
/// Hold lets a player take either of the first two, whether or not a piece is held already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Queue(pub u64);

impl Queue {
    /// As many of the pieces as bear on the next `played` locks.
    pub fn new(pieces: &[Piece], played: u32, has_hold: bool) -> Self {
        let used = played.min(MAX_PIECES) as usize + usize::from(has_hold);
        let pieces = pieces[..used.min(pieces.len())].iter().rev();
        Self(pieces.fold(0, |queue, piece| queue << BITS | code(*piece)))
    }

    /// Each piece that can be played now, and the queue that it leaves.
    pub fn choices(self, has_hold: bool) -> impl Iterator<Item = (Piece, Self)> {
        let (first, second) = (self.0 & ONE, self.0 >> BITS & ONE);
        let rest = self.0 >> BITS;
        let second = if has_hold && second != first {
            second
        } else {
            0
        };
        [(first, rest), (second, rest & !ONE | first)]
            .into_iter()
            .filter(|(code, _)| *code != 0)
            .map(|(code, rest)| (Piece::ALL[code as usize - 1], Self(rest)))
    }

    /// The same number for queues that hold makes the same.
    pub fn key(self, has_hold: bool) -> u64 {
        let (first, second) = (self.0 & ONE, self.0 >> BITS & ONE);
        match has_hold && second > first {
            true => self.0 ^ ((first ^ second) * (1 << BITS | 1)),
            false => self.0,
        }
    }

    pub fn contains(self, piece: Piece) -> bool {
        let differs = self.0 ^ (code(piece) * PLACES);
        (differs | differs >> 1 | differs >> 2) & PLACES != PLACES
    }
}

fn code(piece: Piece) -> u64 {
    piece.index() as u64 + 1
}
