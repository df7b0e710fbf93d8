use std::fs;

use savefile::{Document, ErrorKind, Folder, Log};

use crate::{names, scratch};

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

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_does_not_exist_yet_stays_a_link() {
    use std::os::unix::fs::symlink;
    let (folder, link) = scratch("options.toml");
    symlink("middle", &link).unwrap();
    symlink("dotfiles/real.toml", folder.path().join("middle")).unwrap();
    let document = Document::<Counts>::new(&link, 1);
    let count = |counts: &mut Counts| _ = counts.insert("n".into(), 1);
    document.update(count).unwrap();
    let real = fs::read_to_string(folder.path().join("dotfiles/real.toml")).unwrap();
    assert!(link.is_symlink() && real.contains("n = 1"));

    let circle = folder.path().join("circle");
    symlink("circle", &circle).unwrap();
    assert!(savefile::write(&circle, "").is_err() && circle.is_symlink());
}

#[test]
fn a_read_only_file_is_never_changed() {
    let (folder, path) = scratch("a");
    fs::write(&path, "n = 1").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let (document, log) = (Document::<Counts>::new(&path, 2), Log::new(&path, 1));
    for error in [
        savefile::write(&path, "").unwrap_err(),
        log.append(&1).unwrap_err(),
        document.update(Counts::clear).unwrap_err(),
    ] {
        assert!(error.to_string().ends_with("it is read-only"), "{error}");
    }
    assert_eq!(log.read_and_repair().unwrap().problems.len(), 1);
    assert_eq!(fs::read(path).unwrap(), b"n = 1");
    assert_eq!(names(folder.path()), ["a", "a.lock"]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let (_guard, path) = scratch("a");
    fs::write(&path, "").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    savefile::write(&path, "new").unwrap();
    let mode = fs::metadata(path).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
}

#[test]
fn a_save_removes_only_the_temporary_files_that_nobody_is_writing() {
    let (folder, path) = scratch("a");
    let create = |name| fs::File::create(folder.path().join(name)).unwrap();
    let [_, _, busy] = [".a.backup", ".saving-killed.tmp", ".saving-busy.tmp"].map(create);
    busy.lock().unwrap();
    savefile::write(path, "").unwrap();
    assert_eq!(names(folder.path()), [".a.backup", ".saving-busy.tmp", "a"]);
}
