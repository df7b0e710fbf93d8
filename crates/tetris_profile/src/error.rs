//! What can go wrong, and how a stranger's text is made fit to show.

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

    pub(crate) fn newer(path: &Path, found: u32, known: u32) -> Self {
        let versions = format!("format {found}; this one reads up to {known}");
        Self::in_file(path, format!("saved by a newer version ({versions})"))
    }
}

/// A name from a file, made printable and cut to a length that fits a screen.
pub(crate) fn tidy(name: &str) -> String {
    const LONGEST: usize = 64;
    // Opening the records tidies three names for each game, and nearly all are plain.
    if name.len() <= LONGEST && name.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return name.to_owned();
    }
    let cut = |text: &str| text.chars().take(LONGEST).collect::<String>();
    cut(&savefile::printable(&cut(name)))
}
