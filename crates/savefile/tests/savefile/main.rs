//! The crate as its users see it.

mod document;
mod file;
mod journal;
mod log;
mod processes;

use std::path::{Path, PathBuf};

/// A path in a fresh folder, which lasts as long as the first value.
fn scratch(name: &str) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    (folder, path)
}

/// What a folder holds, in order.
fn names(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

/// `text` as various editors save it.
fn variants(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{feff}{text}");
    [
        text.trim_end().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\n \n").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}
