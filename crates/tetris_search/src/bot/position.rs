//! What a player can see.

use tetris_logic::{Chain, Game, Piece, Pose, Tile};

use crate::Board;

/// All that a player knows when a piece is in play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The stack.
    pub board: Board,
    /// The piece in play, and then the previews.
    pub queue: Vec<Piece>,
    /// The held piece.
    pub hold: Option<Piece>,
    /// Whether the piece in play may still be held.
    pub can_hold: bool,
    /// The combo and back-to-back chains.
    pub chain: Chain,
    /// The lines of garbage that wait to rise.
    pub incoming: u32,
    /// How many of the lowest rows hold garbage.
    pub garbage_rows: u32,
    /// The time played, for rules whose attack grows.
    pub time_ms: u32,
    /// What is left of the bag after the last preview, or nothing if that is not known.
    pub bag: Vec<Piece>,
    /// Where the piece in play is, if it has to go on from there and not from its spawn.
    pub from: Option<Pose>,
}

impl Position {
    /// A position with nothing held, no chains and no garbage on its way.
    pub fn new(board: Board, queue: impl IntoIterator<Item = Piece>) -> Self {
        Self {
            board,
            queue: queue.into_iter().collect(),
            hold: None,
            can_hold: true,
            chain: Chain::default(),
            incoming: 0,
            garbage_rows: 0,
            time_ms: 0,
            bag: Vec::new(),
            from: None,
        }
    }

    /// The game as its player sees it, with the piece in play back at its spawn.
    ///
    /// There is none between pieces, or if a [`Board`] cannot hold the field.
    pub fn of(game: &Game) -> Option<Self> {
        let queue = std::iter::once(game.active()?.piece).chain(game.previews());
        let waiting = game.incoming().map(|(lines, _)| lines);
        let garbage = game
            .matrix()
            .tiles()
            .filter(|(_, tile)| *tile == Tile::Garbage);
        Some(Self {
            garbage_rows: garbage
                .map(|(cell, _)| cell.y as u32 + 1)
                .max()
                .unwrap_or(0),
            time_ms: game.time_ms(),
            hold: game.hold(),
            can_hold: game.can_hold(),
            chain: game.chain(),
            incoming: waiting.fold(0, u32::saturating_add),
            bag: count_bag(game).unwrap_or_default(),
            ..Self::new(Board::from_matrix(game.matrix())?, queue)
        })
    }

    /// The same position to a player who reads only this many previews.
    #[must_use]
    pub fn with_previews(mut self, previews: usize) -> Self {
        if previews < self.queue.len().saturating_sub(1) {
            self.queue.truncate(previews + 1);
            self.bag.clear();
        }
        self
    }

    /// The piece that a hold would bring into play.
    pub fn swap(&self) -> Option<Piece> {
        let next = self.queue.get(1).copied();
        self.hold.or(next).filter(|_| self.can_hold)
    }
}

/// Counts as a player does: every seventh piece starts a bag. Pieces that belie this give none.
fn count_bag(game: &Game) -> Option<Vec<Piece>> {
    let newest = match game.hold() {
        Some(held) if !game.can_hold() => held,
        _ => game.active()?.piece,
    };
    let seen: Vec<_> = std::iter::once(newest).chain(game.previews()).collect();
    let dealt = game.tally().pieces as usize + usize::from(game.hold().is_some()) + seen.len();
    let drawn = &seen[seen.len().checked_sub(dealt % Piece::ALL.len())?..];
    let mut left = Piece::ALL.to_vec();
    left.retain(|piece| !drawn.contains(piece));
    (left.len() + drawn.len() == Piece::ALL.len()).then_some(left)
}
