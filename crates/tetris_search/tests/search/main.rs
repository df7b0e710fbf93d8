//! The search, tested against known counts, against the plain search and against the game.

mod board;
mod keys;
mod perft;
mod placements;
mod positions;
