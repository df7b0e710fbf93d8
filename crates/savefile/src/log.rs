//! A list that only grows, as lines of JSON.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::unless_missing;
use crate::{Error, ErrorKind, file, line, text};

/// The largest [`Log`], in bytes: 512 MiB, or about 1.7 million entries of 300 bytes. The JSON
/// parser limits nesting to 128 levels.
pub const LOG_LIMIT: u64 = 512 << 20;

/// A file with more bad lines than this is no log, and the rest of it is not read.
const MOST_INVALID: usize = 10_000;

/// A list of `T` that only grows, stored as one line of JSON each: `{"version":1,"entry":...}`.
///
/// Each line has its own version, so old and new programs can share a file.
#[derive(Clone, Debug)]
pub struct Log<T> {
    path: PathBuf,
    version: u32,
    migrate: line::Migration,
    holds: PhantomData<fn() -> T>,
}

/// What a [`Log`] or a [`Journal`](crate::Journal) holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contents<T> {
    /// The good entries, oldest first.
    pub entries: Vec<T>,
    /// One error for each line that is damaged, cut short or from a newer version. Reading stops,
    /// and says so here, after 10,000 damaged lines.
    pub problems: Vec<Error>,
}

impl<T: Serialize + DeserializeOwned> Log<T> {
    /// The log at `path`, whose current format is `version`, counted from 1.
    pub fn new(path: impl Into<PathBuf>, version: u32) -> Self {
        Self {
            path: path.into(),
            version,
            migrate: |_, _| Ok(()),
            holds: PhantomData,
        }
    }

    /// Sets how older entries are read: `step(n, entry)` turns version `n` into `n + 1`, and is
    /// called for each step in turn. Without it they are read as they are.
    #[must_use]
    pub fn with_migration(self, step: fn(u32, &mut Value) -> Result<(), String>) -> Self {
        Self {
            migrate: step,
            ..self
        }
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds an entry, and returns once it is on the disk. Other programs wait their turn.
    pub fn append(&self, entry: &T) -> Result<(), Error> {
        let line = line::encode(&self.path, self.version, entry)?;
        let _lock = file::lock(&self.path)?;
        append_lines(&self.path, &line)
    }

    /// Reads every entry, and writes nothing. A missing file is an empty log, and a bad line costs
    /// only that line.
    pub fn read(&self) -> Result<Contents<T>, Error> {
        let mut contents = Contents {
            entries: Vec::new(),
            problems: Vec::new(),
        };
        let Some(file) = unless_missing(file::open(&self.path, LOG_LIMIT))? else {
            return Ok(contents);
        };
        let (mut number, mut invalid) = (0, 0);
        let visit = |text: &str| {
            number += 1;
            let text = line::trimmed(text);
            if text.is_empty() {
                return ControlFlow::Continue(());
            }
            if invalid == MOST_INVALID {
                let cause = "too many damaged lines: the rest was not read";
                let problem = Error::invalid(&self.path, Some(number), cause);
                contents.problems.push(problem);
                return ControlFlow::Break(());
            }
            match line::decode(&self.path, self.version, self.migrate, text) {
                Ok(entry) => contents.entries.push(entry),
                Err(problem) => {
                    invalid += usize::from(problem.kind() == ErrorKind::Invalid);
                    contents.problems.push(problem.at(Some(number)));
                }
            }
            ControlFlow::Continue(())
        };
        let read = text::each_line(file.take(LOG_LIMIT), visit);
        read.map_err(|error| Error::reading(&self.path, error))?;
        Ok(contents)
    }

    /// Like [`Log::read`], but moves each damaged line to `NAME.damaged`, so that it is reported
    /// only once. If they cannot be moved, they stay and are reported as they are.
    pub fn read_and_repair(&self) -> Result<Contents<T>, Error> {
        let contents = self.read()?;
        if damaged_lines(&contents).is_empty() {
            return Ok(contents);
        }
        let Ok(_lock) = file::lock(&self.path) else {
            return Ok(contents);
        };
        // Another program may have been in the middle of a line, or have made the same repair.
        drop(contents);
        let mut contents = self.read()?;
        let damaged = damaged_lines(&contents);
        if (1..=MOST_INVALID).contains(&damaged.len()) && rewrite(&self.path, &damaged).is_ok() {
            let side = side_file(&self.path);
            let name = side.file_name().unwrap_or_default().to_string_lossy();
            let problems = contents.problems.iter_mut();
            for problem in problems.filter(|problem| problem.kind() == ErrorKind::Invalid) {
                problem.add_remark(format_args!("the line was moved to {name}"));
            }
        }
        Ok(contents)
    }
}

fn damaged_lines<T>(contents: &Contents<T>) -> Vec<usize> {
    let problems = contents.problems.iter();
    let damaged = problems.filter(|problem| problem.kind() == ErrorKind::Invalid);
    damaged.filter_map(Error::line).collect()
}

fn side_file(path: &Path) -> PathBuf {
    path.with_added_extension("damaged")
}

/// Saves the file again in UTF-8, with the lines of these ascending numbers moved to its side file.
fn rewrite(path: &Path, damaged: &[usize]) -> Result<(), Error> {
    // Asked first, or each attempt on a read-only file would add to the side file.
    file::open_to_change(path).map_err(|error| Error::writing(path, error))?;
    let bytes = file::read(path, LOG_LIMIT)?;
    let (mut kept, mut moved, mut number) = (String::new(), String::new(), 0);
    let malformed = text::each_line(bytes.as_slice(), |text| {
        number += 1;
        match damaged.binary_search(&number) {
            Ok(_) => moved.extend([line::trimmed(text), "\n"]),
            Err(_) => kept.extend([line::trimmed(text), "\n"]),
        }
        ControlFlow::Continue(())
    });
    // Bytes that are not text would be in neither file.
    if malformed.map_err(|error| Error::reading(path, error))? {
        file::write_new(path.with_added_extension("bak"), &bytes)?;
    }
    if !moved.is_empty() {
        append_lines(&side_file(path), &moved)?;
    }
    file::write(path, kept)
}

fn append_lines(path: &Path, lines: &str) -> Result<(), Error> {
    let failed = |error| Error::writing(path, error);
    let mut file = file::open_to_change(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    if size + lines.len() as u64 >= LOG_LIMIT {
        return Err(Error::too_large(path, LOG_LIMIT));
    }
    // JSON in plain UTF-8 begins in ASCII. Otherwise an editor has saved it in its own encoding.
    if size > 0 && !byte_at(&mut file, 0).map_err(failed)?.is_ascii() {
        drop(file);
        rewrite(path, &[])?;
        file = file::open_to_change(path).map_err(failed)?;
    } else if size > 0 && byte_at(&mut file, size - 1).map_err(failed)? != b'\n' {
        line::append(&mut file, "\n").map_err(failed)?;
    }
    line::append(&mut file, lines).map_err(failed)
}

fn byte_at(file: &mut File, offset: u64) -> io::Result<u8> {
    let mut byte = [0];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut byte)?;
    Ok(byte[0])
}
