//! Both ends of the Tetris Bot Protocol (tetris-bot-protocol/tbp-spec): one JSON message a line.
//!
//! [`serve`] is our bot's end. The [referee](crate::referee) and a
//! [`Driver`](crate::bot::Driver) are the front end to other bots, which may [`Forfeit`].
//!
//! ```
//! let mut said = Vec::new();
//! tetris_search::protocol::serve(&br#"{"type": "rules"}"#[..], &mut said)?;
//! assert!(said.ends_with(b"{\"type\":\"ready\"}\n"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod forfeit;
mod link;
mod location;
mod message;
mod ponder;
mod serve;
mod session;

pub use forfeit::Forfeit;
pub use serve::serve;
pub(crate) use session::Session;
