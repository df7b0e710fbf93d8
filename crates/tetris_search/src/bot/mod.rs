//! A player: it looks ahead through the queue and hold, and presses keys.
//!
//! An [`Engine`] finds the best [`Line`] in a [`Position`], or the value of any placement there.
//! A [`Driver`] plays a game in real time, at a [`Level`].
//!
//! ```
//! use tetris_logic::{Game, Mode, Piece, Ruleset, Spin, Start};
//! use tetris_search::bot::{Aim, Engine, Limit, Position};
//!
//! let start = Start::new(Ruleset::default(), Mode::sprint(40), 1)
//!     .with_board(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"])?
//!     .with_queue(Piece::parse_queue("TOSZLJ")?);
//! let game = Game::new(&start);
//!
//! let engine = Engine::new(game.rules(), Aim::Attack)?;
//! let position = Position::of(&game).expect("a piece is in play");
//! let best = engine.best(&position, Limit::nodes(20_000)).expect("there is room");
//! assert!(best.steps.iter().any(|step| step.placement.spin() == Spin::Full));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod brain;
mod driver;
mod engine;
mod fingers;
mod layer;
mod level;
mod limit;
mod node;
mod position;
mod slot;
mod stacks;
mod weights;

pub use driver::Driver;
pub use engine::{Engine, Line, Step, Unmodelled};
pub use level::Level;
pub use limit::Limit;
pub use position::Position;
pub use weights::{Aim, Weights};
