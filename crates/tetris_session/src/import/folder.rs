//! Finding the replays under a folder.

use std::fs;
use std::path::{Path, PathBuf};

use tetris_profile::Error;

use super::in_file;

/// The extensions of the files that are taken from a folder, in any letter case.
pub const EXTENSIONS: [&str; 2] = ["ttr", "ttrm"];
/// The most files that are imported at once.
pub const MAX_FILES: usize = 5_000;
/// How many levels of subfolders are searched.
pub const MAX_DEPTH: usize = 4;
/// The most entries, of any kind, that are looked at under one folder.
pub const MAX_ENTRIES: usize = 100_000;

/// The files among `paths`, and the replays under its folders. What could not be searched, or is
/// past a limit, gets an error.
pub(super) fn files(paths: &[PathBuf]) -> (Vec<PathBuf>, Vec<Error>) {
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let (found, problems) = search(path);
        if found.is_empty() && problems.is_empty() {
            errors.push(in_file(path, "it holds no .ttr or .ttrm file"));
        }
        files.extend(found);
        errors.extend(problems);
    }
    if let Some(first_left) = files.get(MAX_FILES) {
        let cause =
            format!("not imported, nor any file after it: the limit is {MAX_FILES} at once");
        errors.push(in_file(first_left, cause));
        files.truncate(MAX_FILES);
    }
    (files, errors)
}

fn search(root: &Path) -> (Vec<PathBuf>, Vec<Error>) {
    let (mut found, mut errors) = (Vec::new(), Vec::new());
    let (mut folders, mut entries_left) = (vec![(root.to_owned(), 0)], MAX_ENTRIES);
    while let Some((folder, depth)) = folders.pop() {
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(error) => {
                errors.push(in_file(&folder, format!("cannot read: {error}")));
                continue;
            }
        };
        for entry in entries.flatten().take(entries_left) {
            entries_left -= 1;
            // macOS leaves a hidden `._name.ttrm` beside each file that it copies.
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            // A link to a folder is not a folder here, so a loop of links is never followed.
            match entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                true if depth < MAX_DEPTH => folders.push((entry.path(), depth + 1)),
                false if is_replay(&entry.path()) => found.push(entry.path()),
                _ => {}
            }
        }
        if entries_left == 0 {
            let cause = format!("searched only in part: the limit is {MAX_ENTRIES} entries");
            errors.push(in_file(root, cause));
            break;
        }
    }
    found.sort();
    (found, errors)
}

fn is_replay(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}
