//! Whatever the game lets a player do, it can save and open.

use std::fs;

use tetris_logic::{Command, Edit, Game, Mode, Move, Recording, Ruleset, Start};
use tetris_profile::{Autosave, Details, Played, Replay, Saver};

use crate::{new_profile, sprint};

const DROP: Command = Command::Step(Move::Drop);

/// One command in each tick.
fn played(mode: Mode, commands: impl IntoIterator<Item = Command>) -> (Played, Game) {
    let start = Start::new(Ruleset::default(), mode, 1);
    let (mut game, mut recording) = (Game::new(&start), Recording::new(start));
    for command in commands {
        recording.send(&mut game, command);
        game.tick(|_| ());
    }
    (Played::new(recording, game.summary()), game)
}

fn is_full(recording: &Recording, game: &Game) -> bool {
    let (_folder, profile) = new_profile();
    let saver = Saver::new(profile);
    let mut autosave = Autosave::begin(&saver, Details::default());
    autosave.update(&[], &[recording]);
    saver.wait();
    autosave.is_full([game])
}

fn assert_opens(played: Played) {
    let (_folder, profile) = new_profile();
    let kept = profile.keep(played);
    assert_eq!(kept.problems, []);
    let replay = Replay::read(kept.path.unwrap()).unwrap();
    assert!(replay.verify() && !replay.is_modded());
}

#[test]
fn an_empty_game_never_replaces_the_record_file() {
    let (folder, profile) = new_profile();
    let path = folder.path().join("best.wkr");
    let good = profile.keep(sprint(Ruleset::default(), 20)).path.unwrap();
    fs::copy(&good, &path).unwrap();
    let (mut empty, _) = played(Mode::sprint(40), [Command::Step(Move::Left)]);
    empty.details.record_to = Some(path.clone());
    tetris_profile::Profile::open(Some(folder.path().into()))
        .unwrap()
        .keep(empty);
    assert_eq!(fs::read(path).unwrap(), fs::read(good).unwrap());
}

#[test]
fn practice_that_was_undone_to_its_start_or_only_painted_is_saved() {
    let (undone, game) = played(Mode::practice(), [DROP, Command::Undo]);
    assert_eq!(game.tally().pieces, 0);
    assert_opens(undone);
    let paint = Command::Edit(Edit::Board(vec!["XXXX.XXXXX".into()]).into());
    assert_opens(played(Mode::practice(), [paint]).0);
}

#[test]
fn practice_of_over_100_000_pieces_opens_and_is_said_to_be_full() {
    let (short, game) = played(Mode::practice(), vec![DROP; 1000]);
    assert!(!is_full(&short.recording, &game));
    let (long, game) = played(Mode::practice(), vec![DROP; 100_100]);
    assert!(game.tally().pieces > 100_000 && is_full(&long.recording, &game));
    drop(game);
    assert_opens(long);
}

#[test]
fn pieces_that_were_undone_count_towards_a_full_game() {
    let commands = [DROP, Command::Undo].into_iter().cycle().take(200_002);
    let (played, game) = played(Mode::practice(), commands);
    assert!(game.tally().pieces == 0 && is_full(&played.recording, &game));
    assert_opens(played);
}

#[test]
fn a_game_of_over_72_hours_is_said_to_be_full_and_its_file_opens() {
    let (mut long, game) = played(Mode::practice(), [DROP]);
    long.recording.extend_to(73 * 3_600_000);
    assert!(is_full(&long.recording, &game));
    let (folder, _) = new_profile();
    let (replay, path) = (
        Replay::new(long.recording, long.summary),
        folder.path().join("a"),
    );
    replay.write(&path).unwrap();
    assert_eq!(Replay::read(path).unwrap(), replay);
}

#[test]
fn a_limit_is_not_blamed_on_a_mod() {
    let (_folder, profile) = new_profile();
    let kept = profile.keep(played(Mode::practice(), vec![DROP; 150_100]).0);
    assert!(kept.problems[0].to_string().contains("the limit is 150000"));
    assert!(!Replay::read(kept.path.unwrap()).unwrap().is_modded());
}
