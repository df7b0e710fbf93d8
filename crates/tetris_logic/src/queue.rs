//! The pieces to come, and the randomizers that choose them.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::Piece;
use crate::given::GivenPieces;
use crate::random::{Random, Stream};

/// The most previews that a ruleset may show.
pub(crate) const MAX_PREVIEWS: usize = 7;

const HISTORY_TRIES: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Randomizer {
    /// All seven in a shuffled order, again and again.
    Bag,
    /// One of eight; on the eighth or a repeat, once more among seven.
    Reroll,
    /// Six tries for a piece that is not among the last four.
    History,
    /// Any piece, with no memory.
    Random,
}

#[derive(Clone, Debug)]
pub(crate) struct Queue {
    pub given: GivenPieces,
    /// Whole bags are drawn at a time, so this ends where a bag ends.
    drawn: ArrayVec<Piece, { MAX_PREVIEWS + Piece::ALL.len() }>,
    randomizer: Randomizer,
    random: Random,
    /// The last four drawn, newest first.
    history: Option<[Piece; 4]>,
}

impl Queue {
    pub fn new(randomizer: Randomizer, seed: u64, given: &[Piece]) -> Self {
        let mut queue = Self {
            given: GivenPieces::new(given.to_vec()),
            drawn: ArrayVec::new(),
            randomizer,
            random: Random::new(seed, Stream::Pieces),
            history: None,
        };
        queue.refill();
        queue
    }

    /// Every piece already decided: at least [`MAX_PREVIEWS`].
    pub fn upcoming(&self) -> impl Iterator<Item = Piece> + '_ {
        self.given.iter().chain(&self.drawn).copied()
    }

    /// The given pieces and the previews, and then the rest of their bag.
    pub fn through_previewed_bag(&self) -> impl Iterator<Item = Piece> + '_ {
        let unseen_bags = (self.given.len() + self.drawn.len() - MAX_PREVIEWS) / Piece::ALL.len();
        let unseen = (unseen_bags * Piece::ALL.len())
            .min(self.drawn.len() - self.drawn.len() % Piece::ALL.len());
        self.upcoming()
            .take(self.given.len() + self.drawn.len() - unseen)
    }

    pub fn take(&mut self) -> Piece {
        let piece = self.given.pop_front();
        let piece = piece.unwrap_or_else(|| self.drawn.remove(0));
        self.refill();
        piece
    }

    fn refill(&mut self) {
        while self.drawn.len() < MAX_PREVIEWS {
            let piece = match self.randomizer {
                Randomizer::Bag => {
                    let mut bag = Piece::ALL;
                    self.random.shuffle(&mut bag);
                    self.drawn.extend(bag);
                    continue;
                }
                Randomizer::Reroll => self.draw_with_reroll(),
                Randomizer::History => self.draw_against_history(),
                Randomizer::Random => self.random.pick(&Piece::ALL),
            };
            // The first draw pushes a Z out of the starting history, Z S Z S.
            let [a, b, c, _] = self
                .history
                .unwrap_or([Piece::S, Piece::Z, Piece::S, Piece::Z]);
            self.history = Some([piece, a, b, c]);
            self.drawn.push(piece);
        }
    }

    fn draw_with_reroll(&mut self) -> Piece {
        let last = self.history.map(|history| history[0]);
        match Piece::ALL.get(self.random.below(8) as usize) {
            Some(&piece) if Some(piece) != last => piece,
            _ => self.random.pick(&Piece::ALL),
        }
    }

    fn draw_against_history(&mut self) -> Piece {
        let Some(history) = self.history else {
            // S, Z and O would force an overhang on an empty floor.
            return self.random.pick(&[Piece::I, Piece::J, Piece::L, Piece::T]);
        };
        let mut piece = self.random.pick(&Piece::ALL);
        for _ in 1..HISTORY_TRIES {
            if history.contains(&piece) {
                piece = self.random.pick(&Piece::ALL);
            }
        }
        piece
    }
}
