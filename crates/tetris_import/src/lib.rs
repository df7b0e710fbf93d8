//! Turns TETR.IO's replays into Wallkick recordings.
//!
//! A `.ttr` or `.ttrm` file holds keys, and no placements. [`Import::read`] plays each board again
//! under TETR.IO's rules, checks the result against the file's own figures, and writes what
//! happened as a [script](tetris_logic::ScriptStep) for Wallkick's game.
//!
//! ```
//! use tetris_import::Import;
//!
//! let file = r#"{"replay": {
//!     "frames": 60,
//!     "options": {"version": 19, "seed": 1, "handling": {"das": 7, "arr": 0}},
//!     "events": [{"frame": 30, "type": "keydown", "data": {"key": "hardDrop", "subframe": 0}}],
//!     "results": {"gameoverreason": "forfeit", "stats":
//!         {"piecesplaced": 1, "lines": 0, "garbage": {"attack": 0, "sent": 0, "cleared": 0}}}
//! }}"#;
//! let import = Import::read(file.as_bytes())?;
//! let game = import.rounds[0][0].game.clone()?;
//! assert_eq!(game.summary.board, ["....OO....", "....OO...."]);
//! # Ok::<(), tetris_import::Error>(())
//! ```

#![forbid(unsafe_code)]

mod board;
mod check;
mod error;
mod figures;
mod file;
mod import;
pub mod limits;
mod model;
mod rules;

pub use board::{Board, Reproduced};
pub use error::Error;
pub use figures::Figures;
pub use import::{Import, Player};
