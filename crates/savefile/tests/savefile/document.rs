use std::fs;

use proptest::prelude::*;
use savefile::{Document, ErrorKind};
use serde::{Deserialize, Serialize};

use crate::{scratch, variants};

const SAMPLE: &str = include_str!("fixtures/options-v1.toml");

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    speed: u32,
    sound: Sound,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sound {
    volume: f32,
    range: Option<Range>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Range {
    low: u8,
}

#[test]
fn a_file_loads_the_same_however_it_was_saved() {
    let (_guard, path) = scratch("o.toml");
    for bytes in variants(SAMPLE)
        .into_iter()
        .chain([SAMPLE.to_uppercase().into()])
    {
        fs::write(&path, bytes).unwrap();
        let options: Options = Document::new(&path, 1).load().unwrap();
        assert_eq!((options.speed, options.sound.volume), (3, 0.5));
    }
}

#[test]
fn saving_changes_only_what_the_program_changed() {
    let (_guard, path) = scratch("o.toml");
    for newline in ["\n", "\r\n"] {
        fs::write(&path, SAMPLE.replace('\n', newline)).unwrap();
        Document::<Options>::new(&path, 1)
            .update(|options| options.sound.volume = 0.1)
            .unwrap();
        let expected = "# Mine\nSpeed = 3 # slow\nversion = 1\n\n[Sound]\nvolume   = 0.1 # quiet\n";
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            expected.replace('\n', newline)
        );
    }
}

#[test]
fn a_table_can_be_added_and_removed_in_any_layout() {
    let (_guard, path) = scratch("o.toml");
    let document = Document::<Options>::new(&path, 1);
    for text in [
        "# Mine",
        "# Mine\nsound = { volume = 1 }",
        "# Mine\nsound.volume = 1",
        SAMPLE,
    ] {
        fs::write(&path, text).unwrap();
        for range in [Some(Range { low: 1 }), None] {
            let saved = document
                .update(|options| options.sound.range = range)
                .unwrap();
            assert_eq!(document.load().unwrap(), saved);
            assert!(fs::read_to_string(&path).unwrap().starts_with("# Mine"));
        }
    }
}

#[test]
fn a_typo_or_a_newer_file_is_reported_with_its_line_and_left_alone() {
    let (_guard, path) = scratch("o.toml");
    let document = Document::<Options>::new(&path, 1);
    for (text, kind, cause) in [
        ("\nspeed 1", ErrorKind::Invalid, "expected"),
        ("\nsped = 1", ErrorKind::Invalid, "sped"),
        ("[sound]\nvolume = 'x'", ErrorKind::Invalid, "sound.volume"),
        ("speed = 1\nSPEED = 2", ErrorKind::Invalid, "duplicate key"),
        ("\nversion = 0", ErrorKind::Invalid, "version"),
        ("new = 1\nversion = 2", ErrorKind::Newer, "newer"),
    ] {
        fs::write(&path, text).unwrap();
        let error = document.update(|options| options.speed = 9).unwrap_err();
        assert_eq!((error.kind(), error.line()), (kind, Some(2)), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn an_older_file_is_copied_before_it_takes_the_new_version() {
    let (_guard, path) = scratch("o.toml");
    let document = Document::<Options>::new(&path, 2);
    fs::write(&path, SAMPLE).unwrap();
    document.update(|options| options.speed = 30).unwrap();
    assert_eq!(document.load().unwrap().speed, 30);
    let error = Document::<Options>::new(&path, 1).load().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Newer);
    assert_eq!(
        fs::read_to_string(path.with_added_extension("v1.bak")).unwrap(),
        SAMPLE
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_saved_whole_or_left_alone(at in 0..SAMPLE.len(), junk in prop::collection::vec(any::<u8>(), 0..3)) {
        let (_guard, path) = scratch("o.toml");
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes.splice(at..=at, junk);
        fs::write(&path, &bytes).unwrap();
        let document = Document::<Options>::new(&path, 1);
        let loaded = document.load();
        match document.update(|options| options.speed += 1) {
            Ok(saved) => prop_assert_eq!(document.load().unwrap(), saved),
            Err(error) => {
                prop_assert!(!error.to_string().contains(char::is_control));
                prop_assert_eq!(loaded, Err(error));
                prop_assert_eq!(fs::read(&path).unwrap(), bytes);
            }
        }
    }
}
