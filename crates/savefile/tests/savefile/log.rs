use std::fs;

use savefile::{ErrorKind, LOG_LIMIT, Log};

use crate::{names, scratch, variants};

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

#[test]
fn a_byte_order_mark_on_a_later_line_hides_nothing() {
    let (_guard, path) = scratch("log");
    for bytes in variants(&format!("{SAMPLE}\u{feff}{SAMPLE}")) {
        fs::write(&path, bytes).unwrap();
        let contents = Log::<String>::new(&path, 1).read().unwrap();
        assert_eq!(contents.entries, ["é", "b", "é", "b"]);
    }
}

#[test]
fn a_long_log_reads_whole_in_any_encoding() {
    let (_guard, path) = scratch("log");
    for bytes in variants(&SAMPLE.repeat(5000)) {
        fs::write(&path, bytes).unwrap();
        let contents = Log::<String>::new(&path, 1).read().unwrap();
        assert_eq!(contents.entries, ["é", "b"].repeat(5000));
    }
}

#[test]
fn a_cut_line_is_set_aside_and_reported_once_but_a_newer_line_stays() {
    let (cut, newer) = ("{\"version\":1,\"ent", "{\"version\":2,\"entry\":0}");
    for bytes in variants(&format!("{SAMPLE}{cut}\n{newer}\n")) {
        let (folder, path) = scratch("log");
        fs::write(&path, bytes).unwrap();
        let log = Log::<String>::new(&path, 1);
        let [first, second] = [(); 2].map(|()| log.read_and_repair().unwrap());
        let said = first.problems[0].to_string();
        assert!(said.ends_with("moved to log.damaged"), "{said}");
        assert_eq!([first.entries, second.entries], [["é", "b"]; 2]);
        let kinds: Vec<_> = second.problems.iter().map(|it| it.kind()).collect();
        assert_eq!(kinds, [ErrorKind::Newer]);
        let aside = fs::read_to_string(folder.path().join("log.damaged")).unwrap();
        assert_eq!(aside.trim_end(), cut);
    }
}

#[test]
fn a_repair_keeps_the_original_if_some_of_it_is_not_text() {
    let (folder, path) = scratch("log");
    let bytes = [SAMPLE.as_bytes(), b"{\"version\":1,\"entry\":\"\xc3"].concat();
    fs::write(&path, &bytes).unwrap();
    Log::<String>::new(&path, 1).read_and_repair().unwrap();
    let all = ["log", "log.bak", "log.damaged", "log.lock"];
    assert_eq!(names(folder.path()), all);
    assert_eq!(fs::read(folder.path().join("log.bak")).unwrap(), bytes);
}
