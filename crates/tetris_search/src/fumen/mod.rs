//! Fumen, the text in which players share boards.
//!
//! ```
//! use tetris_search::fumen;
//!
//! let text = fumen::encode(&["LLL.....SS", "LXX....SSX"])?;
//! let pages = fumen::decode(&format!("https://fumen.zui.jp/?{text}"))?;
//! assert_eq!(pages, [["LLL.....SS", "LXX....SSX"]]);
//! # Ok::<(), fumen::Error>(())
//! ```

mod action;
mod page;
mod read;
mod write;

pub use read::decode;
pub use write::encode;
pub(crate) use write::encode_play;

/// The longest text that [`decode`] reads.
pub const MAX_BYTES: usize = 1 << 20;
/// The most pages that [`decode`] reads.
pub const MAX_PAGES: usize = 10_000;

/// A number is written in these digits, the least significant first.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A run of cells stores how their colour differs from the page before, plus this.
const UNCHANGED: usize = 8;

/// Why a fumen could not be read or written.
#[allow(missing_docs)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// `position` counts the characters of the whole text, from 1.
    #[error("the fumen is damaged at character {position}: {cause}")]
    Damaged { position: usize, cause: String },
    #[error("this is not a fumen: it has no v115@ or v110@ at character 1 or anywhere after")]
    NotFumen,
    #[error("the fumen is too long; the limits are {MAX_BYTES} bytes and {MAX_PAGES} pages")]
    TooLong,
    #[error("a fumen holds at most 23 rows of 10 cells, each a piece letter, X or a dot")]
    DoesNotFit,
}
