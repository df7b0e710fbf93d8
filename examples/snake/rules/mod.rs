//! The rules of Snake. They know nothing of the screen or the clock.
//!
//! A front end makes a [`Game`], passes each key to [`Game::turn`], and calls [`Game::step`] every
//! [`Game::step_ms`]. It draws the [`Field`], the food and the [`Snake`], which can say where any
//! part of it is between two steps.

mod field;
mod game;
mod grid;
mod layout;
mod snake;
#[cfg(test)]
mod tests;

pub use field::Field;
pub use game::{Bonus, Event, Game, Status};
pub use grid::{Cell, Direction};
pub use layout::Layout;
pub use snake::{Part, Pose, Segment, Snake};
