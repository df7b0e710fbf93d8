//! One entry of a log or a journal, as a line of JSON: `{"version":1,"entry":...}`.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Error;

/// Turns an entry of the given version into one of the next.
pub(crate) type Migration = fn(u32, &mut Value) -> Result<(), String>;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with a version and an entry")]
struct Line<T> {
    version: u32,
    entry: T,
}

/// The line for an entry, with its ending.
pub(crate) fn encode<T: Serialize + DeserializeOwned>(
    path: &Path,
    version: u32,
    entry: &T,
) -> Result<String, Error> {
    let unfit = |error| Error::invalid(path, None, format!("cannot save: {error}"));
    let line = serde_json::to_string(&Line { version, entry }).map_err(unfit)?;
    // JSON writes an infinite number as null, which would not read back.
    serde_json::from_str::<Line<T>>(&line).map_err(unfit)?;
    Ok(line + "\n")
}

/// A line without what surrounds its JSON. Joining two files leaves a byte-order mark in the middle.
pub(crate) fn trimmed(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// The entry in a line, brought up to the `current` version.
pub(crate) fn decode<T: DeserializeOwned>(
    path: &Path,
    current: u32,
    migrate: Migration,
    line: &str,
) -> Result<T, Error> {
    let invalid = |cause: &str| Error::invalid(path, None, cause);
    let damaged = |error: serde_json::Error| {
        // The parser sees one line at a time, so the place that it gives would mislead.
        let place = format!(" at line {} column {}", error.line(), error.column());
        match error.is_eof() {
            true => invalid("the entry is cut short"),
            false => invalid(error.to_string().trim_end_matches(&place)),
        }
    };
    // A line of the current version is parsed only once.
    let as_current = match serde_json::from_str::<Line<T>>(line) {
        Ok(line) if line.version == current => return Ok(line.entry),
        other => other,
    };
    let version = match &as_current {
        Ok(line) => line.version,
        Err(_) => (serde_json::from_str::<Line<IgnoredAny>>(line).map_err(damaged)?).version,
    };
    match version {
        0 => Err(invalid("version: expected a whole number from 1")),
        found if found > current => Err(Error::newer(path, found, current)),
        found if found == current => as_current.map(|line| line.entry).map_err(damaged),
        found => {
            let line = serde_json::from_str::<Line<Value>>(line);
            let mut entry = line.map_err(damaged)?.entry;
            for from in found..current {
                migrate(from, &mut entry).map_err(|cause| invalid(&cause))?;
            }
            serde_json::from_value(entry).map_err(damaged)
        }
    }
}

/// Adds text at the end of a file, and returns once it is on the disk.
pub(crate) fn append(file: &mut File, text: &str) -> io::Result<()> {
    let size = file.seek(SeekFrom::End(0))?;
    let written = file.write_all(text.as_bytes());
    written.and_then(|()| file.sync_data()).inspect_err(|_| {
        // A full disk may have taken half the line. If that stays, it is only a torn line.
        file.set_len(size).ok();
    })
}
