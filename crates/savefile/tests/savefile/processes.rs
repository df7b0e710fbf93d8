use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use savefile::{Document, Log};

const REPLAY: [u8; 5000] = [7; 5000];

fn files(folder: &Path) -> (Log<u32>, Document<BTreeMap<String, u32>>) {
    (
        Log::new(folder.join("log"), 1),
        Document::new(folder.join("count.toml"), 1),
    )
}

#[test]
#[ignore = "the other tests here run it as their child process"]
fn saver() {
    let Some(folder) = env::var_os("SAVER_FOLDER") else {
        return;
    };
    let folder = Path::new(&folder);
    let (log, document) = files(folder);
    for round in 0..env::var("SAVER_ROUNDS").unwrap().parse().unwrap() {
        log.append(&round).unwrap();
        document
            .update(|counts| *counts.entry("n".into()).or_default() += 1)
            .unwrap();
        savefile::write_new(folder.join("game.replay"), REPLAY).unwrap();
        eprintln!("saved");
    }
}

fn start(folder: &Path, rounds: u32) -> Child {
    Command::new(env::current_exe().unwrap())
        .args(["--exact", "processes::saver", "--ignored", "--nocapture"])
        .env("SAVER_FOLDER", folder)
        .env("SAVER_ROUNDS", rounds.to_string())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// How many saves the log, the document and the replays each hold.
fn saves(folder: &Path) -> [usize; 3] {
    let (log, document) = files(folder);
    let replays = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "replay")
        })
        .inspect(|path| assert_eq!(fs::read(path).unwrap(), REPLAY));
    [
        log.read().unwrap().entries.len(),
        document.load().unwrap()["n"] as usize,
        replays.count(),
    ]
}

#[test]
fn two_programs_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for child in [start(folder.path(), 50), start(folder.path(), 50)] {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_eq!(saves(folder.path()), [100; 3]);
}

#[test]
fn a_kill_at_any_moment_loses_nothing_earlier() {
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    for _ in 0..20 {
        let folder = tempfile::tempdir().unwrap();
        let mut before = [0; 3];
        for _ in 0..10 {
            let mut child = start(folder.path(), 1000);
            let mut reports = BufReader::new(child.stderr.take().unwrap()).lines();
            assert_eq!(reports.next().unwrap().unwrap(), "saved");
            thread::sleep(Duration::from_micros(
                (0..4000_u64).new_tree(&mut runner).unwrap().current(),
            ));
            child.kill().unwrap();
            child.wait().unwrap();
            let reported = 1 + reports.count();
            let after = saves(folder.path());
            assert!(
                before
                    .iter()
                    .zip(after)
                    .all(|(before, after)| after >= before + reported)
            );
            before = after;
        }
        assert!(
            start(folder.path(), 1)
                .wait_with_output()
                .unwrap()
                .status
                .success()
        );
        let names = crate::names(folder.path());
        assert!(!names.iter().any(|name| name.starts_with('.')), "{names:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_during_a_save_damages_nothing() {
    // A limit on file size fails a write part of the way through, as a full disk does.
    let status = Command::new("sh")
        .args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" "$@""#])
        .arg(env::current_exe().unwrap())
        .args(["--exact", "processes::cramped_saver", "--ignored"])
        .env("SAVER_CRAMPED", "1")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&status.stdout);
    assert!(report.contains("1 passed"), "{report}");
}

#[test]
#[ignore = "the test above runs it as its child process"]
fn cramped_saver() {
    if env::var_os("SAVER_CRAMPED").is_none() {
        return;
    }
    let (folder, path) = crate::scratch("log");
    let log = Log::new(&path, 1);
    log.append(&vec![1_u8]).unwrap();
    let before = fs::read(&path).unwrap();
    assert!(log.append(&REPLAY.to_vec()).is_err());
    assert!(savefile::write(&path, REPLAY).is_err());
    assert!(savefile::write_new(&path, REPLAY).is_err());
    assert_eq!(fs::read(&path).unwrap(), before);
    assert_eq!(crate::names(folder.path()), ["log", "log.lock"]);
}
