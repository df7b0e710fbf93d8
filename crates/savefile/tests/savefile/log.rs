use std::fs;

use savefile::{ErrorKind, LOG_LIMIT, Log};

use crate::{scratch, variants};

const SAMPLE: &str = include_str!("fixtures/log-v1.jsonl");

#[test]
fn a_log_reads_and_grows_however_it_was_saved() {
    let (_guard, path) = scratch("log");
    let log = Log::<String>::new(&path, 1);
    for bytes in variants(SAMPLE) {
        fs::write(&path, bytes).unwrap();
        log.append(&"c".into()).unwrap();
        let contents = log.read().unwrap();
        assert_eq!(contents.entries, ["é", "b", "c"]);
        assert_eq!(contents.problems, []);
    }
}

#[test]
fn a_line_torn_at_any_byte_costs_only_itself() {
    let (_guard, path) = scratch("log");
    let log = Log::<String>::new(&path, 1);
    for cut in 1..SAMPLE.find('\n').unwrap() {
        fs::write(
            &path,
            [SAMPLE.as_bytes(), &SAMPLE.as_bytes()[..cut]].concat(),
        )
        .unwrap();
        log.append(&"c".into()).unwrap();
        let contents = log.read().unwrap();
        assert_eq!(contents.entries, ["é", "b", "c"]);
        assert_eq!(contents.problems[0].line(), Some(3));
    }
}

#[test]
fn older_lines_migrate_and_newer_lines_are_reported() {
    let (_guard, path) = scratch("log");
    for version in 1..=3 {
        Log::new(&path, version).append(&version).unwrap();
    }
    let log = Log::<u32>::new(&path, 2).with_migration(|from, entry| {
        *entry = (from * 10).into();
        Ok(())
    });
    let contents = log.read().unwrap();
    assert_eq!(contents.entries, [10, 2]);
    assert_eq!(contents.problems[0].kind(), ErrorKind::Newer);
}

#[test]
fn a_log_past_its_limits_is_refused() {
    let (_guard, path) = scratch("log");
    let log = Log::<u32>::new(&path, 1);
    fs::write(&path, "x\n".repeat(20_000)).unwrap();
    assert_eq!(log.read().unwrap().problems.len(), 10_001);
    fs::File::create(&path)
        .unwrap()
        .set_len(LOG_LIMIT + 1)
        .unwrap();
    assert_eq!(log.read().unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(log.append(&1).unwrap_err().kind(), ErrorKind::TooLarge);
}
