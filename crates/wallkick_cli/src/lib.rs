//! Wallkick in a terminal. The `wallkick-cli` program is the way to use it.

pub mod tui;
