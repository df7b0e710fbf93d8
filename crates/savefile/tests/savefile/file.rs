use std::fs;

use savefile::{Document, ErrorKind, Folder, Log};

use crate::scratch;

type Counts = std::collections::BTreeMap<String, u32>;

#[test]
fn nothing_is_created_until_something_is_written() {
    let (_guard, path) = scratch("data");
    let folder = Folder::at(&path);
    assert!(
        Document::<Counts>::new(folder.join("a"), 1)
            .load()
            .unwrap()
            .is_empty()
    );
    assert!(
        Log::<u32>::new(folder.join("b"), 1)
            .read()
            .unwrap()
            .entries
            .is_empty()
    );
    assert!(!path.exists());
    savefile::write(folder.join("c/d"), "x").unwrap();
    assert_eq!(savefile::read(folder.join("c/d"), 1).unwrap(), b"x");
    assert_eq!(
        savefile::read(folder.join("c/d"), 0).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
    assert!(Folder::for_app("snake").unwrap().path().ends_with("snake"));
}

#[test]
fn invalid_text_is_reported_on_one_printable_line() {
    let (_guard, path) = scratch("a");
    fs::write(&path, b"a\nb\xff").unwrap();
    assert_eq!(savefile::read_text(&path, 9).unwrap_err().line(), Some(2));
    let error = savefile::Error::invalid("a\x1b", Some(2), "b\nc");
    assert_eq!(error.to_string(), r"a\u{1b}, line 2: b\nc");
}

#[test]
fn a_taken_name_gets_a_number() {
    let (_guard, path) = scratch("a.b.replay");
    savefile::write_new(&path, "1").unwrap();
    assert!(
        savefile::write_new(&path, "2")
            .unwrap()
            .ends_with("a.b-2.replay")
    );
    assert_eq!(fs::read(path).unwrap(), b"1");
}

#[test]
fn a_file_in_place_of_the_folder_fails_every_save() {
    let (_guard, folder) = scratch("data");
    fs::write(&folder, "mine").unwrap();
    let path = folder.join("a");
    for error in [
        savefile::write(&path, "").unwrap_err(),
        savefile::write_new(&path, "").unwrap_err(),
        Log::new(&path, 1).append(&1).unwrap_err(),
        Document::<Counts>::new(&path, 1)
            .update(Counts::clear)
            .unwrap_err(),
    ] {
        assert_eq!((error.kind(), error.path()), (ErrorKind::Io, &*path));
    }
    assert_eq!(fs::read(folder).unwrap(), b"mine");
}

#[cfg(unix)]
#[test]
fn pipes_and_folders_are_refused_and_links_are_followed() {
    let (folder, pipe) = scratch("pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    for path in [&pipe, folder.path()] {
        assert_eq!(savefile::read(path, 9).unwrap_err().kind(), ErrorKind::Io);
        assert!(savefile::write(path, "").is_err());
        assert!(Log::new(path, 1).append(&1).is_err());
    }
    let (real, link) = (folder.path().join("real"), folder.path().join("link"));
    fs::write(&real, "old").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    savefile::write(&link, "new").unwrap();
    assert_eq!(fs::read(real).unwrap(), b"new");
}
