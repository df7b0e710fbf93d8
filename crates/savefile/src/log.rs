//! A list that only grows, as lines of JSON.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::unless_missing;
use crate::{Error, file};

/// The largest [`Log`], in bytes: 512 MiB, or about 1.7 million entries of 300 bytes. The JSON
/// parser limits nesting to 128 levels.
pub const LOG_LIMIT: u64 = 512 << 20;

/// A file with more bad lines than this is no log, and the rest of it is not read.
const MOST_INVALID: usize = 10_000;

/// A list of `T` that only grows, stored as one line of JSON each: `{"version":1,"entry":...}`.
///
/// Each line has its own version, so old and new programs can share a file. No line is ever
/// rewritten.
#[derive(Clone, Debug)]
pub struct Log<T> {
    path: PathBuf,
    version: u32,
    migrate: fn(u32, &mut Value) -> Result<(), String>,
    holds: PhantomData<fn() -> T>,
}

/// What a [`Log`] holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contents<T> {
    /// The good entries, oldest first.
    pub entries: Vec<T>,
    /// One error for each line that is damaged, cut short or from a newer version. Reading stops,
    /// and says so here, after 10,000 damaged lines.
    pub problems: Vec<Error>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with a version and an entry")]
struct Line<T> {
    version: u32,
    entry: T,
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
        let path = &self.path;
        let unfit = |error| Error::invalid(path, None, format!("cannot save: {error}"));
        let line = serde_json::to_string(&Line {
            version: self.version,
            entry,
        })
        .map_err(unfit)?;
        // JSON writes an infinite number as null, which would not read back.
        serde_json::from_str::<Line<T>>(&line).map_err(unfit)?;

        let failed = |error| Error::writing(path, error);
        let mut file = file::open_locked(path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        let bytes = continuation(&mut file, size, &line).map_err(failed)?;
        if size + bytes.len() as u64 > LOG_LIMIT {
            return Err(Error::too_large(path, LOG_LIMIT));
        }
        file.write_all(&bytes)
            .and_then(|()| file.sync_data())
            .map_err(|error| {
                // A full disk may have taken half the line. If that stays, it is only a torn line.
                file.set_len(size).ok();
                failed(error)
            })
    }

    /// Reads every entry. A missing file is an empty log, and a bad line costs only that line.
    pub fn read(&self) -> Result<Contents<T>, Error> {
        let path = &self.path;
        let mut contents = Contents {
            entries: Vec::new(),
            problems: Vec::new(),
        };
        let Some(file) = unless_missing(file::open(path))? else {
            return Ok(contents);
        };
        file.lock_shared()
            .map_err(|error| Error::reading(path, error))?;
        let bytes = file::read_open(&file, path, LOG_LIMIT)?;
        drop(file);

        // UTF-8 is checked line by line, as a torn line may end inside a character.
        let text = match Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0)) {
            (encoding, mark) if encoding == UTF_8 => Cow::Borrowed(&bytes[mark..]),
            (encoding, _) => Cow::Owned(encoding.decode(&bytes).0.into_owned().into_bytes()),
        };
        let mut invalid = 0;
        for (line, number) in text.split(|&byte| byte == b'\n').zip(1..) {
            if line.trim_ascii().is_empty() {
                continue;
            }
            if invalid == MOST_INVALID {
                let cause = "too many damaged lines: the rest was not read";
                contents
                    .problems
                    .push(Error::invalid(path, Some(number), cause));
                break;
            }
            match self.parse(line) {
                Ok(entry) => contents.entries.push(entry),
                Err(problem) => {
                    invalid += usize::from(problem.kind() == crate::ErrorKind::Invalid);
                    contents.problems.push(problem.at(Some(number)));
                }
            }
        }
        Ok(contents)
    }

    fn parse(&self, line: &[u8]) -> Result<T, Error> {
        let invalid = |cause: &str| Error::invalid(&self.path, None, cause);
        let damaged = |error: serde_json::Error| {
            // The parser sees one line at a time, so the place that it gives would mislead.
            let place = format!(" at line {} column {}", error.line(), error.column());
            match error.is_eof() {
                true => invalid("the entry is cut short"),
                false => invalid(error.to_string().trim_end_matches(&place)),
            }
        };
        let line = str::from_utf8(line).map_err(|_| invalid("not valid UTF-8 text"))?;
        let as_current = serde_json::from_str::<Line<T>>(line);
        let version = match &as_current {
            Ok(line) => line.version,
            Err(_) => {
                serde_json::from_str::<Line<IgnoredAny>>(line)
                    .map_err(damaged)?
                    .version
            }
        };
        if version == self.version {
            return as_current.map(|line| line.entry).map_err(damaged);
        } else if version > self.version {
            return Err(Error::newer(&self.path, version, self.version));
        } else if version == 0 {
            return Err(invalid("version: expected a whole number from 1"));
        }
        let mut entry = serde_json::from_str::<Line<Value>>(line)
            .map_err(damaged)?
            .entry;
        for from in version..self.version {
            (self.migrate)(from, &mut entry).map_err(|cause| invalid(&cause))?;
        }
        serde_json::from_value(entry).map_err(damaged)
    }
}

/// The bytes that add `line` as a line of its own, in the encoding that an editor last saved the
/// file in. Leaves `file` at its end.
fn continuation(file: &mut File, size: u64, line: &str) -> io::Result<Vec<u8>> {
    let mut mark = Vec::new();
    Read::take(&*file, 2).read_to_end(&mut mark)?;
    let encode = |text: &str| match Encoding::for_bom(&mark) {
        Some((found, _)) if found == UTF_16LE => {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        Some((found, _)) if found == UTF_16BE => {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        }
        _ => text.as_bytes().to_vec(),
    };
    let newline = encode("\n");
    let unit = newline.len() as u64;
    let mut end = Vec::new();
    file.seek(SeekFrom::Start(size.saturating_sub(unit)))?;
    file.read_to_end(&mut end)?;

    // A torn line may end inside a UTF-16 unit.
    let mut bytes = vec![0; (size % unit) as usize];
    if size > 0 && end != newline {
        bytes.extend(&newline);
    }
    bytes.extend(encode(line));
    bytes.extend(newline);
    Ok(bytes)
}
