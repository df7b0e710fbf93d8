//! A small synthesiser: notation → instruments → effects → one mixed [`Signal`].

mod effects;
mod filter;
mod instrument;
pub mod music;
mod notation;
mod oscillator;
mod signal;
pub mod sounds;
mod units;

pub use signal::Signal;
