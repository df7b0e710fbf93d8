//! Perfect clears: the first for a game or a queue, all of them, or the chance for a pattern.
//!
//! ```
//! use tetris_logic::{Game, Mode, Piece, Ruleset, Start};
//! use tetris_search::pc::{Progress, Solver};
//!
//! let start = Start::new(Ruleset::default(), Mode::sprint(40), 7)
//!     .with_board(&["XXXXXX....", "XXXXXX...."])?
//!     .with_queue([Piece::T, Piece::J, Piece::J]);
//! let mut game = Game::new(&start);
//!
//! let solution = Solver::new(game.rules())?.hint(&game, &Progress::default())?;
//! for step in solution.steps() {
//!     step.moves.iter().for_each(|one| game.play(*one, |_| ()));
//! }
//! assert!(game.matrix().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod all;
mod chance;
mod error;
mod first;
mod gaps;
mod hunt;
mod memo;
mod pattern;
mod progress;
mod queue;
mod shapes;
mod solution;
mod solver;
mod syntax;

pub use all::Solutions;
pub use chance::Chance;
pub use error::NoClear;
pub use pattern::Pattern;
pub use progress::Progress;
pub use solution::{Solution, Step};
pub use solver::Solver;
pub use syntax::PatternError;

/// The highest perfect clear that is looked for.
pub const MAX_LINES: u32 = 12;
/// The most pieces that a perfect clear may take.
pub const MAX_PIECES: u32 = 20;
/// The most solutions that [`Solver::all`] lists.
pub const MAX_SOLUTIONS: usize = 100_000;
/// The bytes that one search may use, over all of its threads. Past that it forgets, and goes on.
pub const MAX_MEMORY: usize = 512 << 20;
