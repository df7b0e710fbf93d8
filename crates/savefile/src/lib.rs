//! Versioned files, written atomically.
//!
//! A [`Folder`] says where files live. A [`Document`] is a TOML file that both the player and the
//! program edit, a [`Log`] is a list that only grows, and a [`Journal`] is work in progress that
//! outlasts a kill. [`read`], [`read_text`], [`write()`] and [`write_new`] serve any other format.
//! Every failure is an [`Error`] that is fit to show as it is.
//!
//! ```
//! use savefile::{Document, Folder, Log};
//! use serde::{Deserialize, Serialize};
//!
//! #[derive(Default, Serialize, Deserialize)]
//! #[serde(default, deny_unknown_fields)]
//! struct Options {
//!     speed: u32,
//! }
//!
//! # let temporary = tempfile::tempdir()?;
//! # let path = temporary.path();
//! let folder = Folder::at(path); // or `Folder::for_app("snake")?`
//!
//! let options = Document::<Options>::new(folder.join("options.toml"), 1);
//! options.update(|options| options.speed = 7)?;
//! assert_eq!(options.load()?.speed, 7);
//!
//! let scores = Log::<u32>::new(folder.join("scores.jsonl"), 1);
//! scores.append(&120)?;
//! assert_eq!(scores.read()?.entries, [120]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod document;
mod edit;
mod error;
mod file;
mod folder;
mod journal;
mod line;
mod log;
mod temporary;
mod text;

pub use document::{DOCUMENT_LIMIT, Document};
pub use error::{Error, ErrorKind, printable};
pub use file::{lock, numbered, read, read_text, write, write_new};
pub use folder::Folder;
pub use journal::Journal;
pub use log::{Contents, LOG_LIMIT, Log};
pub use temporary::remove_leftovers;
