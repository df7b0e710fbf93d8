//! Where files live.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::{Error, ErrorKind};

/// Where a program keeps its files. Nothing is created until something is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The folder `name` in the platform's data folder: `$XDG_DATA_HOME` or `~/.local/share`,
    /// `~/Library/Application Support`, or `%APPDATA%`.
    pub fn for_app(name: &str) -> Result<Self, Error> {
        let platform = etcetera::base_strategy::choose_native_strategy()
            .map_err(|error| Error::new(Path::new(name), ErrorKind::Io, error))?;
        Ok(Self(platform.data_dir().join(name)))
    }

    /// The folder's own path.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The path of `name` in this folder, as [`Path::join`] gives it.
    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }
}
