//! The words that players see, kept in [Fluent](https://projectfluent.org) files. This crate knows
//! no game: each game owns a [`Catalogue`], and wraps [`phrase!`] in a `text!` macro of its own.
//!
//! ```
//! // A game would use `include_str!("en.ftl")`.
//! static TEXT: wording::Catalogue = wording::Catalogue::new(&[("en", "
//! cleared = { $name } cleared { $lines ->
//!     [one] a line
//!    *[other] { $lines } lines
//! }")]);
//!
//! macro_rules! text {
//!     ($($message:tt)*) => { wording::phrase!(TEXT, $($message)*) };
//! }
//!
//! let phrase = text!("cleared", name = "Ann", lines = 4);
//! assert_eq!(phrase.to_string(), "Ann cleared 4 lines");
//! ```
//!
//! A program calls [`add_languages`] and then [`LanguageFlag::apply`] as it starts. A test calls [`check`] to keep the catalogue and the source in step.

mod added;
mod catalogue;
mod check;
mod choice;
mod fluent;
mod language;
mod phrase;
mod pseudo;

pub use added::{AddedLanguage, add_languages};
pub use catalogue::Catalogue;
pub use check::{check, check_translations};
pub use choice::{LanguageFlag, UnknownLanguage, step_setting};
pub use language::{Language, language, set_language};
pub use phrase::{Argument, Phrase};
