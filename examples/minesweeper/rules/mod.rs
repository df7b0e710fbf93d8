//! The rules of Minesweeper. They know nothing of the screen or the clock.
//!
//! A front end makes a [`Game`], turns input into [`Action`]s (through [`Mouse`], for a mouse),
//! gives each to [`Game::play`], animates the [`Outcome`], and draws each cell's [`Game::face`].

mod cell;
mod deal;
mod game;
mod grid;
mod hint;
mod minefield;
mod mouse;
mod size;
mod solver;
#[cfg(test)]
mod tests;

pub use cell::Cell;
pub use deal::{Deal, NoBoard};
pub use game::{Action, Face, Game, Opened, Outcome, Status, Tally};
pub use hint::{Hint, Reason};
pub use mouse::{Button, Mouse};
pub use size::{Size, SizeError};
