//! Files that are being written, and the removal of those that a killed program left.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

const PREFIX: &str = ".saving-";
const SUFFIX: &str = ".tmp";

/// A hidden file in `folder` with these bytes on the disk. It is locked for as long as it is open,
/// which is how [`remove_leftovers`] tells that its program still runs.
pub(crate) fn holding(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    remove_leftovers(folder);
    loop {
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let mut file = (tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX))
            .make_in(folder, |path| File::create_new(path))?;
        file.as_file().lock()?;
        // Another program may have taken it for a leftover just before it was locked.
        if file.path().try_exists()? {
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            return Ok(file);
        }
    }
}

/// Removes the temporary files that programs left in `folder` when they were killed while saving.
/// Every save does this for its own folder.
pub fn remove_leftovers(folder: impl AsRef<Path>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_str().unwrap_or_default();
        if name.starts_with(PREFIX)
            && name.ends_with(SUFFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            // One that cannot be removed does no harm, and the next save tries again.
            fs::remove_file(entry.path()).ok();
        }
    }
}
