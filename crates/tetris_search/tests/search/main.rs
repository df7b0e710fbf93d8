//! The search, tested against known counts, against the plain search and against the game.

mod board;
mod driver;
mod engine;
mod fumen;
mod keys;
mod paste;
mod pc;
mod perft;
mod placements;
mod positions;
mod referee;
