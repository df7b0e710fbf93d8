//! What can go wrong.

use std::fmt::Display;
use std::path::Path;

/// A failure, which displays as one line that is fit to show to a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or a folder could not be read or written.
    #[error(transparent)]
    File(#[from] savefile::Error),
    /// What was asked for does not exist, or is past a limit.
    #[error("{}", savefile::printable(.0))]
    Refused(String),
}

impl Error {
    pub(crate) fn in_file(path: &Path, cause: impl Display) -> Self {
        savefile::Error::invalid(path, None, cause).into()
    }
}
