//! Work in progress, written as it goes so that it outlasts a kill.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Seek};
use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::unless_missing;
use crate::{Contents, Error, LOG_LIMIT, file, line, text};

/// A list of `T` that one program owns, in the lines of a [`Log`](crate::Log).
///
/// The file is locked for as long as this value lives. The system lets go of a lock when its program
/// ends in any way, so a journal that can be [claimed](Self::claim) has been left behind.
#[derive(Debug)]
pub struct Journal<T> {
    file: File,
    path: PathBuf,
    version: u32,
    holds: PhantomData<fn() -> T>,
}

impl<T: Serialize + DeserializeOwned> Journal<T> {
    /// Begins a journal, whose first entry is whole by the time that the file appears. Choose a
    /// name that will never be used again.
    pub fn create(path: impl AsRef<Path>, version: u32, first: &T) -> Result<Self, Error> {
        let path = path.as_ref();
        let created = file::create_new(path, line::encode(path, version, first)?.as_bytes());
        let (file, path) = created.map_err(|error| Error::writing(path, error))?;
        Ok(Self {
            file,
            path,
            version,
            holds: PhantomData,
        })
    }

    /// Takes a journal in order to read and remove it, unless a running program has it or it is gone.
    pub fn claim(path: impl Into<PathBuf>, version: u32) -> Result<Option<Self>, Error> {
        let path = path.into();
        let Some(file) = unless_missing(file::open(&path, LOG_LIMIT))? else {
            return Ok(None);
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Error::reading(&path, error)),
            // Its owner may have removed it between the opening and the locking.
            Ok(()) => Ok(path.exists().then(|| Self {
                file,
                path,
                version,
                holds: PhantomData,
            })),
        }
    }

    /// Adds an entry to a journal that this program created, and returns once it is on the disk.
    pub fn append(&mut self, entry: &T) -> Result<(), Error> {
        let text = line::encode(&self.path, self.version, entry)?;
        line::append(&mut self.file, &text).map_err(|error| Error::writing(&self.path, error))
    }

    /// The entries before the first line that cannot be read, as each builds on those before it.
    pub fn read(&mut self) -> Result<Contents<T>, Error> {
        let (mut entries, mut problems) = (Vec::new(), Vec::new());
        let failed = |error| Error::reading(&self.path, error);
        self.file.rewind().map_err(failed)?;
        let visit = |text: &str| {
            match line::trimmed(text) {
                "" => {}
                text => match line::decode(&self.path, self.version, |_, _| Ok(()), text) {
                    Ok(entry) => entries.push(entry),
                    Err(problem) => {
                        problems.push(problem);
                        return ControlFlow::Break(());
                    }
                },
            }
            ControlFlow::Continue(())
        };
        text::each_line((&self.file).take(LOG_LIMIT), visit).map_err(failed)?;
        Ok(Contents { entries, problems })
    }

    /// Deletes the file.
    pub fn remove(self) -> Result<(), Error> {
        fs::remove_file(&self.path).map_err(|error| Error::writing(&self.path, error))
    }

    /// Renames the file to `NAME.damaged`.
    pub fn set_aside(self) -> Result<(), Error> {
        fs::rename(&self.path, self.path.with_added_extension("damaged"))
            .map_err(|error| Error::writing(&self.path, error))
    }
}

impl<T> Drop for Journal<T> {
    fn drop(&mut self) {
        // Closing would not do while a child process that is starting up shares the file.
        self.file.unlock().ok();
    }
}
