//! Both ends of the Tetris Bot Protocol (tetris-bot-protocol/tbp-spec): one JSON message a line.
//!
//! [`serve`] is our bot's end. The [referee](crate::referee) and a
//! [`Driver`](crate::driver::Driver) are the front end to other bots, which may [`Forfeit`].
//!
//! ```
//! let mut said = Vec::new();
//! let rules = tetris_search::protocol::assumed_rules();
//! tetris_search::protocol::serve(&rules, &br#"{"type": "rules"}"#[..], &mut said)?;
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
mod state;

pub use forfeit::Forfeit;
pub use location::Move;
pub use serve::serve;
pub(crate) use session::Session;

use tetris_logic::Ruleset;

/// The rules that a bot takes for granted, since the protocol cannot name any: `guideline`.
pub fn assumed_rules() -> Ruleset {
    Ruleset::preset("guideline").expect("it is a preset")
}
