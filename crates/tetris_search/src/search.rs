//! The placements on a board, by the fastest search that the ruleset allows.

use tetris_logic::{Chain, Piece, Ruleset};

use crate::flood::{Flood, Spins};
use crate::{Board, Placement, Vectors, plain};

/// Finds placements under one ruleset. Make it once, and share it between threads.
///
/// With SRS shapes and kicks it floods bitboards, and allocates nothing once the caller's list has
/// room. Otherwise it falls back on the [`plain`] search. Either way the order of the placements
/// is the same on every machine.
#[derive(Clone, Debug)]
pub struct Search {
    rules: Ruleset,
    flood: Option<Flood>,
}

impl Search {
    /// The search for these rules, if a [`Board`] can hold their field.
    pub fn new(rules: &Ruleset) -> Option<Self> {
        Self::with_vectors(rules, Vectors::best())
    }

    /// Like [`Search::new`], with a choice of vector instructions.
    pub fn with_vectors(rules: &Ruleset, vectors: Vectors) -> Option<Self> {
        Board::from_matrix(&rules.empty_matrix())?;
        Some(Self {
            rules: rules.clone(),
            flood: Flood::new(rules, vectors),
        })
    }

    /// The rules that it follows.
    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    /// Whether it floods bitboards, which is hundreds of times as fast as the plain search.
    pub fn is_tuned(&self) -> bool {
        self.flood.is_some()
    }

    /// Fills `list` with each set of cells where the piece can rest, once, with its best spin.
    ///
    /// The list is empty on a block out. Placements that would lock out are in it.
    pub fn placements(&self, board: &Board, piece: Piece, list: &mut Vec<Placement>) {
        match &self.flood {
            Some(flood) => flood.list(board, piece, Spins::Best, list),
            None => *list = plain::placements(&self.rules, &board.to_matrix(&self.rules), piece),
        }
    }

    /// Like [`Search::placements`], but with one entry for each spin that can reach the cells.
    ///
    /// A T that can both fall into a slot and turn into it is listed with and without the spin.
    pub fn variants(&self, board: &Board, piece: Piece, list: &mut Vec<Placement>) {
        match &self.flood {
            Some(flood) => flood.list(board, piece, Spins::Each, list),
            None => *list = plain::variants(&self.rules, &board.to_matrix(&self.rules), piece),
        }
    }

    /// Like [`Search::placements`], but a piece that follows a clear gets the ruleset's clutch:
    /// it moves up from a blocked spawn until it fits.
    pub fn placements_after(
        &self,
        board: &Board,
        piece: Piece,
        chain: Chain,
        list: &mut Vec<Placement>,
    ) {
        self.placements(board, piece, list);
        if list.is_empty() {
            self.clutch(board, piece, chain, Spins::Best, list);
        }
    }

    /// [`Search::variants`], with the clutch of [`Search::placements_after`].
    pub fn variants_after(
        &self,
        board: &Board,
        piece: Piece,
        chain: Chain,
        list: &mut Vec<Placement>,
    ) {
        self.variants(board, piece, list);
        if list.is_empty() {
            self.clutch(board, piece, chain, Spins::Each, list);
        }
    }

    #[cold]
    fn clutch(
        &self,
        board: &Board,
        piece: Piece,
        chain: Chain,
        spins: Spins,
        list: &mut Vec<Placement>,
    ) {
        let matrix = board.to_matrix(&self.rules);
        let Some(entry) = self.rules.entry_after(&matrix, piece, chain) else {
            return;
        };
        let variants = || plain::variants_from(&self.rules, &matrix, entry);
        match (&self.flood, spins) {
            (Some(flood), _) => flood.list_from(board, entry, spins, list),
            (None, Spins::Best) => *list = plain::best_spins(&variants()),
            (None, Spins::Each) => *list = variants(),
        }
    }

    /// How many entries [`Search::placements`] would list.
    pub fn count(&self, board: &Board, piece: Piece) -> usize {
        match &self.flood {
            Some(flood) => flood.count(board, piece),
            None => self.count_plainly(board, piece),
        }
    }

    /// Kept apart, so that the tuned search does not pay for a matrix on its stack.
    #[inline(never)]
    fn count_plainly(&self, board: &Board, piece: Piece) -> usize {
        plain::placements(&self.rules, &board.to_matrix(&self.rules), piece).len()
    }
}
