//! Finds where a piece can go, the keys that take it there, and where it is best put.
//!
//! A [`Search`] lists the [`Placement`]s on a [`Board`], millions of times a second under the SRS
//! rulesets. [`plain`], [`path`] and [`finesse()`] work on a matrix of any size under any ruleset.
//!
//! | built on those | |
//! |---|---|
//! | [`bot`] | chooses placements |
//! | [`protocol`], [`referee`] | other bots, and games between two |
//! | [`driver`] | a bot at the keys of a timed game |
//! | [`pc`] | perfect clears |
//! | [`paste`], [`fumen`] | the text in which players share boards |
//!
//! ```
//! use tetris_logic::{Move, Piece, Ruleset, Spin};
//! use tetris_search::{Board, Search, path};
//!
//! let rules = Ruleset::default();
//! let matrix = rules.empty_matrix().with_picture(&[
//!     "XXXX......",
//!     "XXX...XXXX",
//!     "XXXX.XXXXX",
//! ])?;
//! let search = Search::new(&rules).expect("the field is 10 wide");
//! let board = Board::from_matrix(&matrix).expect("the field is 10 wide");
//!
//! let mut placements = Vec::new();
//! search.placements(&board, Piece::T, &mut placements);
//! let double = placements.into_iter().find(|t| board.after(*t).1 == 2).unwrap();
//! assert_eq!(double.spin(), Spin::Full);
//!
//! let keys = path(&rules, &matrix, double).unwrap();
//! assert_eq!(keys, [Move::Clockwise, Move::Floor, Move::Clockwise, Move::Drop]);
//! # Ok::<(), tetris_logic::BoardError>(())
//! ```

mod board;
pub mod bot;
pub mod driver;
mod finesse;
mod flood;
pub mod fumen;
mod keys;
pub mod paste;
pub mod pc;
mod perft;
mod placement;
pub mod plain;
pub mod protocol;
mod quiz;
pub mod referee;
mod search;
mod threads;
mod walk;

pub use board::Board;
pub use finesse::finesse;
pub use flood::Vectors;
pub use keys::{path, path_from};
pub use perft::perft;
pub use placement::Placement;
pub use search::Search;
