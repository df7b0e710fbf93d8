//! The pieces that a fumen's quiz deals.

use tetris_logic::Piece;

/// A held piece and a queue, which players write as `#Q=[S](T)IO`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quiz {
    /// The held piece.
    pub hold: Option<Piece>,
    /// The piece in play, and then the rest. There is at least one.
    pub queue: Vec<Piece>,
}

impl Quiz {
    /// Reads `#Q=[hold](current)next`, in any letter case. Text after the pieces is ignored.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let rest = text.strip_prefix("#Q=").or(text.strip_prefix("#q="))?;
        let (hold, rest) = rest.trim_start().strip_prefix('[')?.split_once(']')?;
        let (current, rest) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
        let words = rest.split(';').next()?.split_whitespace();
        let mut queue = Piece::parse_queue(current).ok()?;
        queue.extend(
            words
                .map_while(|word| Piece::parse_queue(word).ok())
                .flatten(),
        );
        match Piece::parse_queue(hold).ok()?[..] {
            [] => Self::new(None, queue),
            [hold] => Self::new(Some(hold), queue),
            _ => None,
        }
    }

    /// When the queue has run out, the held piece comes into play.
    fn new(mut hold: Option<Piece>, mut queue: Vec<Piece>) -> Option<Self> {
        if queue.is_empty() {
            queue.push(hold.take()?);
        }
        Some(Self { hold, queue })
    }

    /// The held piece and then the queue, as the perfect-clear solver takes them.
    pub fn pieces(&self) -> Vec<Piece> {
        self.hold.iter().chain(&self.queue).copied().collect()
    }

    /// What is left once this piece has locked. One that the quiz does not offer changes nothing.
    pub(crate) fn after(&self, piece: Piece) -> Option<Self> {
        let (hold, rest) = match (self.hold, &self.queue[..]) {
            (hold, [current, rest @ ..]) if *current == piece => (hold, rest),
            (Some(held), [current, rest @ ..]) if held == piece => (Some(*current), rest),
            (None, [current, next, rest @ ..]) if *next == piece => (Some(*current), rest),
            unchanged => unchanged,
        };
        Self::new(hold, rest.to_vec())
    }
}
