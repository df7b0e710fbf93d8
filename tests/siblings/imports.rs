use std::fs;
use std::path::{Path, PathBuf};

const SHARED: [&str; 4] = ["anycase", "arcade", "savefile", "wording"];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

/// The sources and manifests under `folder` that hold any of the words, with the word.
fn mentions(folder: &str, words: &[String]) -> Vec<(PathBuf, String)> {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)];
    let mut found = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(entries(&path));
        } else if path.ends_with("Cargo.toml") || path.extension() == Some("rs".as_ref()) {
            let text = fs::read_to_string(&path).unwrap();
            let held = words.iter().filter(|&word| text.contains(word));
            found.extend(held.map(|word| (path.clone(), word.clone())));
        }
    }
    found
}

#[test]
fn the_siblings_and_what_they_stand_on_know_none_of_our_other_crates() {
    let crates = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates"));
    let others: Vec<_> = crates
        .map(|path| path.file_name().unwrap().to_string_lossy().into_owned())
        .filter(|name| !SHARED.contains(&name.as_str()))
        .chain(["wallkick::".into(), "use wallkick".into()])
        .collect();
    assert_ne!(
        mentions("crates/tetris_play", &others),
        [],
        "the search should find what is there"
    );
    for folder in [
        "examples/snake",
        "examples/minesweeper",
        "crates/anycase",
        "crates/arcade",
        "crates/savefile",
        "crates/wording",
    ] {
        assert_eq!(mentions(folder, &others), []);
    }
    assert_eq!(mentions("crates/arcade", &["savefile".into()]), []);
}

#[test]
fn the_rules_know_nothing_of_bevy() {
    for folder in ["examples/snake/rules", "examples/minesweeper/rules"] {
        assert_eq!(mentions(folder, &["bevy".into()]), []);
    }
}
