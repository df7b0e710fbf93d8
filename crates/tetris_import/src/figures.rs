//! The totals that a file states for each board.

use crate::Error;

/// The totals of one board, which playing its keys again must reproduce.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figures {
    /// Pieces locked.
    pub pieces: u32,
    /// Rows cleared.
    pub lines: u32,
    /// Attack, before any cancelling.
    pub attack: u32,
    /// Attack that was left after cancelling.
    pub sent: u32,
    /// Garbage rows cleared.
    pub dug: u32,
}

impl Figures {
    /// Fails with the first figure that is not as stated.
    pub(crate) fn check(self, stated: Self) -> Result<(), Error> {
        let pairs = [
            ("piecesplaced", self.pieces, stated.pieces),
            ("lines", self.lines, stated.lines),
            ("garbage.attack", self.attack, stated.attack),
            ("garbage.sent", self.sent, stated.sent),
            ("garbage.cleared", self.dug, stated.dug),
        ];
        match pairs.into_iter().find(|(_, found, stated)| found != stated) {
            Some((figure, found, stated)) => Err(Error::Figure {
                figure,
                found,
                stated,
            }),
            None => Ok(()),
        }
    }
}
