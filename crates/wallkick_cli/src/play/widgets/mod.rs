//! What screens are made of. The parts of a [`Board`] can be placed one by one.

mod arena;
mod board;
mod effects;
mod stage;
mod text;

pub use arena::Arena;
pub use board::{Board, Shown};
pub use effects::Effects;
pub use stage::{Stage, Surround, clock_due, rates, wasted_keys};
pub use text::{
    PAGE, centred, choices, hints, key_line, list, notice, page, pair, panel, put, rows, too_small,
    wrapped,
};
