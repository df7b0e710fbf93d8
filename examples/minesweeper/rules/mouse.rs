//! From mouse buttons to actions.

use super::{Action, Cell, Face, Game};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Reveals on release.
    Left,
    /// Flags on press.
    Right,
    /// Chords on release, as left and right do together.
    Middle,
}

/// What the next release will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Armed {
    #[default]
    Nothing,
    Reveal,
    Chord,
}

/// The buttons that are down. Reset it to its default on a pause or a loss of focus.
///
/// `over` is always the cell under the pointer, if any.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    held: [bool; 3],
    armed: Armed,
}

impl Mouse {
    /// A button went down.
    ///
    /// A flag is set at once, so a player can flag, slide to a number with the button still down,
    /// and add the left button to chord: the "1.5 click".
    pub fn press(&mut self, button: Button, over: Option<Cell>, game: &Game) -> Option<Action> {
        self.held[button as usize] = true;
        self.armed = match self.held {
            [true, false, false] => Armed::Reveal,
            [false, true, false] => Armed::Nothing,
            _ => Armed::Chord,
        };
        // On an open cell the right button can only be the start of a chord.
        let flags = |&cell: &Cell| {
            self.armed == Armed::Nothing && !matches!(game.face(cell), Face::Open(_))
        };
        over.filter(flags).map(Action::Flag)
    }

    /// A button came up. The first release of a chord plays it, and the second does nothing.
    pub fn release(&mut self, button: Button, over: Option<Cell>) -> Option<Action> {
        if !std::mem::take(&mut self.held[button as usize]) {
            return None;
        }
        match std::mem::take(&mut self.armed) {
            Armed::Nothing => None,
            Armed::Reveal => over.map(Action::Reveal),
            Armed::Chord => over.map(Action::Chord),
        }
    }

    /// The covered cells to draw pressed in.
    pub fn pressed(&self, over: Option<Cell>, game: &Game) -> Vec<Cell> {
        let Some(cell) = over.filter(|&cell| game.size().contains(cell)) else {
            return Vec::new();
        };
        match (self.armed, game.face(cell)) {
            (Armed::Reveal, Face::Covered) => vec![cell],
            (Armed::Reveal | Armed::Chord, Face::Open(_)) => {
                game.around(cell, Face::Covered).collect()
            }
            _ => Vec::new(),
        }
    }
}
