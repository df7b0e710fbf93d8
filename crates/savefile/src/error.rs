//! What can go wrong with a file, as one line that is safe to show.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

/// What went wrong with a file. It displays as one [`printable`] line: file, line and cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    path: PathBuf,
    line: Option<usize>,
    kind: ErrorKind,
    cause: String,
}

/// The sorts of [`Error`] that a program may treat differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// There is no such file.
    NotFound,
    /// The system could not read or write it.
    Io,
    /// It is past its size limit.
    TooLarge,
    /// Its content is wrong.
    Invalid,
    /// A newer version of the program wrote it.
    Newer,
}

impl Error {
    /// An error in the content of a file whose format the caller parses.
    pub fn invalid(path: impl AsRef<Path>, line: Option<usize>, cause: impl Display) -> Self {
        Self::new(path.as_ref(), ErrorKind::Invalid, cause).at(line)
    }

    /// A file whose format version is `found`, in a program that reads up to `known`.
    pub fn newer(path: impl AsRef<Path>, found: u32, known: u32) -> Self {
        let cause =
            format!("saved by a newer version (format {found}; this one reads up to {known})");
        Self::new(path.as_ref(), ErrorKind::Newer, cause)
    }

    /// The file, or the folder, that is at fault.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What sort of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(path: &Path, kind: ErrorKind, cause: impl Display) -> Self {
        Self {
            path: path.to_owned(),
            line: None,
            kind,
            cause: cause.to_string(),
        }
    }

    pub(crate) fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    pub(crate) fn add_remark(&mut self, remark: impl Display) {
        self.cause = format!("{}; {remark}", self.cause);
    }

    pub(crate) fn reading(path: &Path, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::new(path, ErrorKind::NotFound, "no such file"),
            _ => Self::new(path, ErrorKind::Io, format!("cannot read: {error}")),
        }
    }

    pub(crate) fn writing(path: &Path, error: impl Display) -> Self {
        Self::new(path, ErrorKind::Io, format!("cannot save: {error}"))
    }

    pub(crate) fn too_large(path: &Path, limit: u64) -> Self {
        Self::new(
            path,
            ErrorKind::TooLarge,
            format!("too large: the limit is {limit} bytes"),
        )
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A cause may quote a whole value, of any length.
        const LONGEST_CAUSE: usize = 1000;
        f.write_str(&printable(&self.path.to_string_lossy()))?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        let (shown, rest) = self
            .cause
            .split_at(self.cause.floor_char_boundary(LONGEST_CAUSE));
        write!(
            f,
            ": {}{}",
            printable(shown),
            if rest.is_empty() { "" } else { "..." }
        )
    }
}

impl std::error::Error for Error {}

/// Escapes the characters that would command a terminal, break a line or reorder it.
///
/// ```
/// assert_eq!(savefile::printable("é\x1b[2J\n"), r"é\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

pub(crate) fn unless_missing<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if error.kind == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
