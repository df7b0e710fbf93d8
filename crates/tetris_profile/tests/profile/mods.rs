//! A game that a mod changed can be watched without the mod.

use std::fs;

use serde_json::json;
use tetris_logic::{
    Cell, Command, Goal, Mode, Move, Piece, RecordedGame, Ruleset, Series, Start, Tile,
};
use tetris_profile::{Autosave, Details, Opponent, Played, Replay, Saver, Versus};

use crate::new_profile;
use crate::replays::{gzip, json_of, read};

/// What a mod that clears a row now and then, and deals and pushes pieces, does before a tick.
fn meddle(board: &mut RecordedGame) {
    let mut game = board.game_mut();
    match game.ticks() % 700 {
        0 => game.give(Piece::T),
        100..350 => game.gravity(|_| ()),
        400 => _ = game.nudge(-2, 0, |_| ()),
        500 => game.push(Command::Step(Move::Drop)),
        600 => game.change_matrix(
            |matrix| (0..10).for_each(|x| matrix.set(Cell::new(x, 0), Some(Tile::Garbage))),
            |_| (),
        ),
        _ => {}
    }
}

/// Until the game is over. `frame` sees the board after every sixteenth tick.
fn modded(mode: Mode, mut frame: impl FnMut(&RecordedGame)) -> Played {
    let mut board = RecordedGame::new(Start::new(Ruleset::default(), mode, 1));
    while board.over().is_none() {
        board.game_mut().tick(|_| ());
        meddle(&mut board);
        if board.ticks().is_multiple_of(16) {
            frame(&board);
        }
    }
    let mut played = Played::new(board.recording().clone(), board.summary());
    played.details.mods = vec!["meddler".into()];
    played
}

fn dash() -> Mode {
    Mode::new("dash", "Dash").with_goal(Goal::Lines(5))
}

#[test]
fn it_verifies_and_names_its_mods_but_sets_a_record_only_in_a_mods_own_mode() {
    let (_folder, profile) = new_profile();
    for (mode, has_record) in [(Mode::marathon(), false), (dash(), true)] {
        let played = modded(mode, |_| ());
        let kept = profile.keep(played.clone());
        let replay = Replay::read(kept.path.unwrap()).unwrap();
        assert!(replay.verify() && replay.is_modded() && !replay.needs_mods);
        assert_eq!(
            (replay.recording, &*replay.mods[0]),
            (played.recording, "meddler")
        );
        assert_eq!(kept.record.is_some(), has_record);
    }
}

#[test]
fn its_journal_brings_back_what_the_mod_did() {
    let (_folder, profile) = new_profile();
    let saver = Saver::new(profile.clone());
    let mut autosave = Autosave::begin(&saver, Details::default());
    let played = modded(dash(), |board| autosave.flush(&[], &[board.recording()]));
    autosave.flush(&[], &[&played.recording]);
    drop(autosave);
    saver.wait();
    let replay = profile.recover().0.remove(0).kept.replay;
    assert_eq!(
        (&replay.recording, &replay.summary),
        (&played.recording, &played.summary)
    );
}

#[test]
fn a_modded_match_can_be_watched_and_sets_no_record() {
    let start = Start::new(Ruleset::default(), Mode::versus(1), 1);
    let mut series = Series::new(start.mode());
    let mut boards = [start.clone(), start].map(RecordedGame::new);
    while !series.round_is_over() {
        meddle(&mut boards[1]);
        series.tick(boards.each_mut(), |_, _| ());
    }
    let versus = Versus::new(Opponent::Player, series.rounds(boards.each_ref())).unwrap();
    let (folder, profile) = new_profile();
    let mut played = Played::of_match(versus);
    let path = played
        .details
        .record_to
        .insert(folder.path().join("a.wkr"))
        .clone();
    assert_eq!(profile.keep(played).record, None);
    let replay = Replay::read(path).unwrap();
    assert!(replay.is_modded() && !replay.needs_mods);
    let timelines = replay.versus.unwrap().timelines().unwrap();
    assert_eq!(
        timelines[0][1].seek(u32::MAX).game().summary(),
        boards[1].summary()
    );
}

#[test]
fn changes_that_are_damaged_or_past_a_limit_are_refused() {
    let (_folder, profile) = new_profile();
    let path = profile.keep(modded(dash(), |_| ())).path.unwrap();
    let mut json = json_of(&fs::read(path).unwrap());
    json["boards"][0]["ticks"] = json!(10_000_000);
    let calls = |count| json!([vec![json!({"receive": 1}); count]]);
    for (kinds, run, cause) in [
        (calls(1), json!([0, 1, 1]), "is missing"),
        (calls(1), json!([u32::MAX, 1, 0]), "outside the game"),
        (calls(20_001), json!([0, 1, 0]), "too many changes"),
        (calls(20), json!([0, 10_000_000, 0]), "too many changes"),
    ] {
        json["boards"][0]["modded"] = json!({"kinds": kinds, "runs": [run]});
        let error = read(&gzip(json.to_string())).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_version_1_replay_that_needs_mods_opens_and_says_so() {
    let mut json = json_of(&crate::fixtures::bytes("replays/sprint.wkr"));
    json["needs_mods"] = json!(true);
    json["boards"][0]["result"]["tally"]["score"] = json!(1);
    let replay = read(&gzip(json.to_string())).unwrap();
    assert!(replay.needs_mods && replay.is_modded() && !replay.verify());
}
