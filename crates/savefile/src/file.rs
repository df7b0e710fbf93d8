//! Whole files, as bytes or text.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::{Error, temporary, text};

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Reads an ordinary file of at most `limit` bytes. Folders, pipes and devices are refused.
pub fn read(path: impl AsRef<Path>, limit: u64) -> Result<Vec<u8>, Error> {
    let path = path.as_ref();
    let mut bytes = Vec::new();
    open(path, limit)?
        .take(limit.saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(|error| Error::reading(path, error))?;
    if bytes.len() as u64 > limit {
        return Err(Error::too_large(path, limit));
    }
    Ok(bytes)
}

/// Like [`read`], for text: UTF-8, or UTF-16 with a byte-order mark. The mark is dropped.
pub fn read_text(path: impl AsRef<Path>, limit: u64) -> Result<String, Error> {
    let path = path.as_ref();
    text::decode(path, &read(path, limit)?)
}

/// Replaces a file all at once or not at all, creating its folders. A link stays a link, even if
/// nothing is at its end yet. A file that is marked read-only is refused.
pub fn write(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let path = path.as_ref();
    let attempt = || -> io::Result<()> {
        let target = writable_target(path)?;
        let file = temporary::holding(folder_of(&target), bytes.as_ref())?;
        if let Ok(old) = fs::metadata(&target) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(&target)?;
        sync_folder_of(&target);
        Ok(())
    };
    attempt().map_err(|error| Error::writing(path, error))
}

/// Like [`write()`], but never replaces a file, even when two programs race: it takes the first of
/// the [`numbered`] names that is free. Returns the path that it used.
pub fn write_new(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
    let path = path.as_ref();
    let created = create_new(path, bytes.as_ref());
    Ok(created.map_err(|error| Error::writing(path, error))?.1)
}

/// The names that [`write_new`] tries, without end: `game.replay`, `game-2.replay`, and so on.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let with_number = |number: u64| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        let extension = path.extension().unwrap_or_default();
        path.with_file_name(name).with_added_extension(extension)
    };
    std::iter::once(path.to_owned()).chain((2..).map(with_number))
}

/// Makes other programs that lock `path` wait, until the returned file is dropped.
///
/// The lock is on `NAME.lock`, as one on the file itself would go with it when it is replaced.
pub fn lock(path: impl AsRef<Path>) -> Result<File, Error> {
    let path = path.as_ref();
    let attempt = || -> io::Result<File> {
        let file = open_to_change(&link_target(path)?.with_added_extension("lock"))?;
        file.lock()?;
        Ok(file)
    };
    attempt().map_err(|error| Error::writing(path, error))
}

/// As [`write_new`]. The file is returned open, and has been locked since before it had its name.
pub(crate) fn create_new(path: &Path, bytes: &[u8]) -> io::Result<(File, PathBuf)> {
    fs::create_dir_all(folder_of(path))?;
    let mut file = temporary::holding(folder_of(path), bytes)?;
    for name in numbered(path) {
        match file.persist_noclobber(&name) {
            Ok(file) => {
                sync_folder_of(&name);
                return Ok((file, name));
            }
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => file = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// Opens an ordinary file of at most `limit` bytes to read it.
pub(crate) fn open(path: &Path, limit: u64) -> Result<File, Error> {
    let failed = |error| Error::reading(path, error);
    refuse_special(path).map_err(failed)?;
    let file = File::open(path).map_err(failed)?;
    if file.metadata().map_err(failed)?.len() > limit {
        return Err(Error::too_large(path, limit));
    }
    Ok(file)
}

/// Opens a file to change it in place, creating it if need be.
pub(crate) fn open_to_change(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    options.open(writable_target(path)?)
}

/// Where `path` leads, once the folders for that exist and if nothing there forbids writing.
fn writable_target(path: &Path) -> io::Result<PathBuf> {
    refuse_special(path)?;
    // Replacing a file needs no right to write to it, so the system would not refuse.
    if fs::metadata(path).is_ok_and(|found| found.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let target = link_target(path)?;
    fs::create_dir_all(folder_of(&target))?;
    Ok(target)
}

/// The end of a chain of links, whether or not anything is there.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// Makes a new name outlast a power cut. Windows cannot open a folder, and has no need to.
fn sync_folder_of(path: &Path) {
    if let Ok(folder) = File::open(folder_of(path)) {
        folder.sync_all().ok();
    }
}

/// Asked before opening, because opening a pipe waits for its other end.
fn refuse_special(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::Error::other("it is a folder, not a file")),
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
        _ => Ok(()),
    }
}
