//! Teaches: a verdict on each move of a game, and positions to solve.

pub mod puzzle;
pub mod review;
