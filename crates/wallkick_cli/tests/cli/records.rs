use std::fs;

use tempfile::TempDir;
use tetris_logic::{Mode, Ruleset};
use tetris_profile::Profile;

use crate::{Run, command, finish, topped_out};

fn folder_with_games(rules: &[Ruleset]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::open(Some(folder.path().into())).unwrap();
    for rules in rules {
        profile.keep(topped_out(Mode::marathon(), rules.clone()));
    }
    folder
}

fn records(folder: &TempDir, flags: &[&str]) -> Run {
    let mut command = command(&["records"], "");
    finish(command.args(flags).env("WALLKICK_DATA", folder.path()))
}

#[test]
fn each_form_lists_every_game_and_marks_the_best() {
    let folder = folder_with_games(&[Ruleset::default(), Ruleset::default()]);
    let list = &records(&folder, &["--json"]).json_lines()[0];
    assert_eq!(list[0]["mode"], "marathon");
    assert_eq!([&list[0]["best"], &list[1]["best"]], [true, false]);
    assert_eq!(records(&folder, &["--csv"]).out.lines().count(), 3);
    let table = records(&folder, &[]).out;
    let marked: Vec<_> = table.lines().map(|line| line.ends_with("best")).collect();
    assert_eq!(marked, [false, true, false]);
}

#[test]
fn no_games_is_an_empty_list() {
    let folder = folder_with_games(&[]);
    assert_eq!(records(&folder, &["--json"]).out, "[]\n");
    assert!(records(&folder, &["--csv"]).out.starts_with("date,mode,"));
    assert_eq!(records(&folder, &[]).code, 0);
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text() {
    let folder = folder_with_games(&[Ruleset::default().renamed("=SUM(1,2)")]);
    let csv = records(&folder, &["--csv"]).out;
    assert!(csv.contains(r#",marathon,"'=SUM(1,2)","#), "{csv}");
}

#[test]
fn a_damaged_line_is_reported_once_and_the_rest_are_listed() {
    let folder = folder_with_games(&[Ruleset::default()]);
    let path = folder.path().join("records.jsonl");
    let good = fs::read_to_string(&path).unwrap();
    fs::write(&path, format!("{{\"version\n{good}")).unwrap();
    let run = records(&folder, &["--csv"]);
    assert_eq!((run.code, run.out.lines().count()), (1, 2));
    assert!(run.err.contains("records.jsonl, line 1"), "{}", run.err);
    let again = records(&folder, &["--csv"]);
    assert_eq!((again.code, again.out), (0, run.out));
}
