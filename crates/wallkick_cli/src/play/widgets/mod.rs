//! What screens are made of. The parts of a [`Board`] can be placed one by one.

mod board;
mod effects;
mod stage;
mod text;

pub use board::Board;
pub use effects::Effects;
pub use stage::{Stage, Surround, clock_due, rates};
pub use text::{
    PAGE, centred, choices, hints, list, notice, page, pair, panel, put, rows, too_small, wrapped,
};
