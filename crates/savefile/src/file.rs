//! Whole files, as bytes or text.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use encoding_rs::{DecoderResult, UTF_8};

use crate::Error;
use crate::error::line_at;

/// Reads an ordinary file of at most `limit` bytes. Folders, pipes and devices are refused.
pub fn read(path: impl AsRef<Path>, limit: u64) -> Result<Vec<u8>, Error> {
    let path = path.as_ref();
    read_open(&open(path)?, path, limit)
}

/// Like [`read`], for text: UTF-8, or UTF-16 with a byte-order mark. The mark is dropped.
pub fn read_text(path: impl AsRef<Path>, limit: u64) -> Result<String, Error> {
    let path = path.as_ref();
    decode(path, &read(path, limit)?)
}

/// Replaces a file all at once or not at all, creating its folders. A link stays a link.
pub fn write(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let path = path.as_ref();
    let attempt = || {
        prepare(path)?;
        let mut file = AtomicWriteFile::open(resolved(path))?;
        file.write_all(bytes.as_ref())?;
        file.commit()
    };
    attempt().map_err(|error| Error::writing(path, error))
}

/// Like [`write()`], but never replaces a file, even when two programs race: if `game.replay` is
/// taken it tries `game-2.replay`, and so on. Returns the path that it used.
pub fn write_new(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
    let path = path.as_ref();
    let attempt = || -> io::Result<PathBuf> {
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let mut file = tempfile::Builder::new()
            .make_in(create_parent(path)?, |path| File::create_new(path))?;
        file.write_all(bytes.as_ref())?;
        file.as_file().sync_all()?;
        let mut candidate = path.to_owned();
        let mut number = 1_u64;
        loop {
            match file.persist_noclobber(&candidate) {
                Ok(_) => return Ok(candidate),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    file = taken.file
                }
                Err(failed) => return Err(failed.error),
            }
            number += 1;
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}"));
            candidate = path
                .with_file_name(name)
                .with_added_extension(path.extension().unwrap_or_default());
        }
    };
    attempt().map_err(|error| Error::writing(path, error))
}

pub(crate) fn open(path: &Path) -> Result<File, Error> {
    refuse_special(path)
        .and_then(|()| File::open(path))
        .map_err(|error| Error::reading(path, error))
}

pub(crate) fn read_open(file: &File, path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let failed = |error| Error::reading(path, error);
    let size = file.metadata().map_err(failed)?.len();
    if size > limit {
        return Err(Error::too_large(path, limit));
    }
    let mut bytes = Vec::new();
    file.take(limit.saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(failed)?;
    if bytes.len() as u64 > limit {
        return Err(Error::too_large(path, limit));
    }
    Ok(bytes)
}

pub(crate) fn decode(path: &Path, bytes: &[u8]) -> Result<String, Error> {
    let mut decoder = UTF_8.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    match decoder
        .decode_to_string_without_replacement(bytes, &mut text, true)
        .0
    {
        DecoderResult::InputEmpty => Ok(text),
        _ => {
            let cause = format!("not valid {} text", decoder.encoding().name());
            Err(Error::invalid(
                path,
                Some(line_at(&text, text.len())),
                cause,
            ))
        }
    }
}

/// Opens a file to change it, creating it if need be, and holds its lock until it is dropped.
pub(crate) fn open_locked(path: &Path) -> io::Result<File> {
    prepare(path)?;
    let file = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    file.lock()?;
    Ok(file)
}

/// Where a link leads, or `path` itself if nothing is there yet.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn prepare(path: &Path) -> io::Result<()> {
    refuse_special(path)?;
    create_parent(path).map(drop)
}

fn create_parent(path: &Path) -> io::Result<&Path> {
    let parent = path
        .parent()
        .ok_or_else(|| io::Error::other("not a file name"))?;
    fs::create_dir_all(parent)?;
    Ok(parent)
}

/// Asked before opening, because opening a pipe waits for its other end.
fn refuse_special(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::Error::other("it is a folder, not a file")),
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
        _ => Ok(()),
    }
}
