use std::fs;

use tetris_logic::{Mode, Ruleset};
use tetris_profile::Replay;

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
    let blunder = moves
        .iter()
        .find(|one| one["verdict"] == "blunder")
        .unwrap();
    assert!(blunder["loss"].as_f64().unwrap() >= 1.0);
    assert_ne!(blunder["best"]["cells"], blunder["cells"]);

    let words = run(&["review", &file]).out;
    let reason = blunder["reason"].as_str().unwrap();
    assert!(words.contains(reason) && words.contains("better: "));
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
    let cut = saved(folder.path(), "cut.wkr", |_| ());
    fs::write(&cut, &fs::read(&cut).unwrap()[..500]).unwrap();

    for (file, cause) in [
        (classic, "does not model the classic rules"),
        (modded, "a mod changed this game"),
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
