//! Pieces that were asked for, and come before the randomizer's.

use std::sync::Arc;

use crate::Piece;

/// The most pieces that may wait ahead of the randomizer's.
pub(crate) const MAX_GIVEN: usize = 10_000;

/// A queue of pieces. Its copies share them, as a sandbox keeps a copy for every step of undo.
#[derive(Clone, Debug)]
pub(crate) struct GivenPieces {
    /// Pieces that were put back at the front. The last of them is dealt first.
    put_back: Vec<Piece>,
    pieces: Arc<Vec<Piece>>,
    /// How many of `pieces` are gone.
    taken: usize,
}

impl GivenPieces {
    pub fn new(pieces: Vec<Piece>) -> Self {
        Self {
            put_back: Vec::new(),
            pieces: Arc::new(pieces),
            taken: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.put_back.len() + self.pieces.len() - self.taken
    }

    pub fn iter(&self) -> impl Iterator<Item = &Piece> {
        self.put_back.iter().rev().chain(&self.pieces[self.taken..])
    }

    pub fn pop_front(&mut self) -> Option<Piece> {
        self.put_back.pop().or_else(|| {
            let piece = *self.pieces.get(self.taken)?;
            self.taken += 1;
            Some(piece)
        })
    }

    pub fn push_front(&mut self, piece: Piece) {
        self.put_back.push(piece);
    }

    pub fn push_back(&mut self, piece: Piece) {
        let pieces = Arc::make_mut(&mut self.pieces);
        pieces.drain(..std::mem::take(&mut self.taken));
        pieces.push(piece);
    }
}
