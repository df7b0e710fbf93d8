//! The data folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use savefile::Folder;

use crate::Error;

/// One player's data folder. It holds nothing in memory, so any number may be open on one folder,
/// and cloning one is cheap.
#[derive(Clone, Debug)]
pub struct Profile {
    folder: Arc<Folder>,
}

impl Profile {
    /// The profile in this folder, or in the platform's own. Nothing is created until it is saved.
    pub fn open(folder: Option<PathBuf>) -> Result<Self, Error> {
        let folder = match folder {
            Some(path) => Folder::at(path),
            None => Folder::for_app("wallkick")?,
        };
        if folder.path().exists() && !folder.path().is_dir() {
            return Err(Error::in_file(folder.path(), "it is not a folder"));
        }
        let folder = Arc::new(folder);
        Ok(Self { folder })
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// What a subfolder holds, in order and without hidden files. A missing one is empty.
    pub(crate) fn list(&self, subfolder: &str) -> Result<Vec<PathBuf>, Error> {
        let folder = self.folder.join(subfolder);
        let failed = |error| Error::in_file(&folder, format!("cannot read: {error}"));
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(failed)?,
        };
        let mut paths = Vec::new();
        for entry in entries {
            let entry = entry.map_err(failed)?;
            if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                paths.push(entry.path());
            }
        }
        paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        Ok(paths)
    }
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
