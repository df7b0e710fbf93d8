use std::fs;

use tetris_logic::{Mode, Ruleset};
use tetris_profile::{Profile, Replay};

use crate::replay::saved;
use crate::{run, topped_out};

#[test]
fn a_careless_game_gets_the_same_poor_review_each_time() {
    let folder = tempfile::tempdir().unwrap();
    let file = saved(folder.path(), "game.wkr", |_| ());
    let json = run(&["review", "--json", &file]);
    assert_eq!((json.code, &*json.err), (0, ""));
    assert_eq!(run(&["review", "--json", &file]).out, json.out);

    let report = &json.json_lines()[0];
    let moves = report["moves"].as_array().unwrap();
    let pieces = Replay::read(&file).unwrap().summary.tally.pieces;
    assert_eq!(moves.len(), pieces as usize);
    assert!(report["accuracy"].as_f64().unwrap() < 60.0);
    let error = moves
        .iter()
        .find(|one| one["fault"] == "leaves_hole" && one["cost"].is_object())
        .unwrap();
    assert!(error["loss"].as_f64().unwrap() >= 0.6);
    assert!(!error["marks"].as_array().unwrap().is_empty());
    assert_ne!(error["best"]["cells"], error["cells"]);

    let words = run(&["review", &file]).out;
    let reason = error["reason"].as_str().unwrap();
    assert!(words.contains(reason) && words.contains("Better line: "));
    assert!(words.contains(&format!("Accuracy {}%", report["accuracy"])));
}

#[test]
fn what_cannot_be_reviewed_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let classic = saved(folder.path(), "classic.wkr", |replay| {
        let played = topped_out(Mode::classic(), Ruleset::preset("classic").unwrap());
        *replay = Replay::new(played.recording, played.summary);
    });
    let modded = saved(folder.path(), "mod.wkr", |replay| replay.needs_mods = true);
    let forged = saved(folder.path(), "forged.wkr", |replay| {
        replay.summary.tally.score += 1
    });
    let cut = saved(folder.path(), "cut.wkr", |_| ());
    fs::write(&cut, &fs::read(&cut).unwrap()[..500]).unwrap();

    for (file, cause) in [
        (classic, "does not model the classic rules"),
        (modded, "A mod changed this game"),
        (forged, "does not give the result that it holds"),
        (cut, "cut short"),
    ] {
        let run = run(&["review", &file]);
        assert_eq!((run.code, &*run.out), (1, ""));
        assert!(
            run.err.contains(&file) && run.err.contains(cause),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_side_or_a_round_that_the_file_lacks_is_refused_with_those_that_it_has() {
    let folder = tempfile::tempdir().unwrap();
    let file = saved(folder.path(), "game.wkr", |_| ());
    let whole = run(&["review", &file]).out;
    for player in ["1", "YOU"] {
        assert_eq!(run(&["review", &file, "--player", player]).out, whole);
    }
    for (flag, cause) in [("--player", "it has You"), ("--round", "the last is 1")] {
        let run = run(&["review", &file, flag, "2"]);
        assert!(run.code == 1 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn insights_count_the_errors_that_review_finds_and_go_on_past_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = saved(folder.path(), "game.wkr", |_| ());
    let review = &run(&["review", "--json", &file]).json_lines()[0];
    let insights = run(&["insights", "--json", &file, "missing.wkr", &file]);
    assert!(insights.code == 1 && insights.err.contains("missing.wkr"));

    let (insights, moves) = (
        &insights.json_lines()[0],
        review["moves"].as_array().unwrap(),
    );
    let habit = &insights["habits"][0];
    let alike = moves
        .iter()
        .filter(|one| one["fault"] == habit["fault"] && !one["cost"].is_null());
    let rate = 100.0 * alike.count() as f64 / moves.len() as f64;
    assert_eq!(insights["games"], 2);
    assert!((habit["per_100_pieces"].as_f64().unwrap() - rate).abs() < 0.01);
    let number = habit["examples"][0]["move"].as_u64().unwrap() as usize;
    assert_eq!(moves[number - 1]["fault"], habit["fault"]);
}

#[test]
fn insights_with_no_file_cover_the_games_in_the_data_folder() {
    let folder = tempfile::tempdir().unwrap();
    let words = || run(&["insights", "--data-dir", folder.path().to_str().unwrap()]).out;
    assert!(words().starts_with("No games yet"));
    let profile = Profile::open(Some(folder.path().into())).unwrap();
    profile.keep(topped_out(Mode::marathon(), Ruleset::default()));
    let words = words();
    assert!(
        words.starts_with("1 game, ") && words.contains("Leaving holes") && words.contains("PPS")
    );
}
