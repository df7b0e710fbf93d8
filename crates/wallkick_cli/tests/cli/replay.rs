use std::fs;
use std::path::Path;

use tetris_logic::{Command, Match, Mode, Move, Ruleset, Start};
use tetris_profile::{Opponent, Replay, Versus};

use crate::{run, topped_out};

pub fn saved(folder: &Path, name: &str, change: impl FnOnce(&mut Replay)) -> String {
    let played = topped_out(Mode::marathon(), Ruleset::default());
    let mut replay = Replay::new(played.recording, played.summary);
    change(&mut replay);
    replay.write(folder.join(name)).unwrap();
    folder.join(name).to_str().unwrap().into()
}

#[test]
fn a_replay_prints_the_result_of_playing_it_again() {
    let folder = tempfile::tempdir().unwrap();
    let file = saved(folder.path(), "game.wkr", |_| ());
    let summary = Replay::read(&file).unwrap().summary;
    let json = run(&["replay", "--json", &file]);
    let result = &json.json_lines()[0];
    assert_eq!((json.code, &*json.err), (0, ""));
    assert_eq!(result["verified"], true);
    assert_eq!(result["time_ms"], summary.time_ms);
    assert_eq!(result["score"], summary.tally.score);
    let locks = result["locks"].as_array().unwrap();
    assert_eq!(locks.len(), summary.tally.pieces as usize);
    assert!(run(&["replay", &file]).out.ends_with(": verified\n"));
}

#[test]
fn a_forged_or_cut_replay_fails_and_the_others_are_still_checked() {
    let folder = tempfile::tempdir().unwrap();
    let forged = saved(folder.path(), "forged.wkr", |replay| {
        replay.summary.tally.score += 1;
    });
    let good = saved(folder.path(), "good.wkr", |_| ());
    let cut = saved(folder.path(), "cut.wkr", |_| ());
    fs::write(&cut, &fs::read(&good).unwrap()[..500]).unwrap();

    for (bad, cause) in [(forged, "does not give the result"), (cut, "cut short")] {
        let run = run(&["replay", "--json", &bad, &good]);
        let results = run.json_lines();
        assert_eq!((run.code, run.err.lines().count()), (1, 1));
        assert!(run.err.contains(&bad) && run.err.contains(cause));
        assert_eq!(results[0]["verified"], false);
        assert_eq!(results[1]["verified"], true);
    }
}

#[test]
fn a_match_is_checked_with_both_of_its_boards() {
    let folder = tempfile::tempdir().unwrap();
    let start = Start::new(Ruleset::default(), Mode::versus(1), 1);
    let mut versus = Match::new([start.clone(), start]);
    while !versus.round_is_over() {
        versus.send(1, Command::Step(Move::Drop));
        versus.tick(|_, _| ());
    }
    for (extra_lines, code, verdict) in [(0, 0, "verified"), (1, 1, "NOT verified")] {
        let mut rounds = versus.rounds();
        rounds[0].summaries[1].tally.lines += extra_lines;
        let file = saved(folder.path(), "match.wkr", |replay| {
            replay.versus = Versus::new(Opponent::Bot(2), rounds);
        });
        let words = run(&["replay", &file]);
        assert_eq!(words.code, code);
        assert!(words.out.ends_with(&format!("won 1–0: {verdict}\n")));
        let json = run(&["replay", "--json", &file]);
        assert_eq!(json.json_lines()[0]["versus"]["winner"], 0);
    }
}
