//! Snake and Minesweeper as a player meets them: in a window, with real keys and clicks.

mod imports;
mod minesweeper;
mod program;
mod snake;
#[allow(dead_code, reason = "the main game's tests use the rest")]
#[path = "../window/xvfb.rs"]
mod xvfb;
