//! The first stored form of an import, with every kind of script step. Never edit the fixture.

use std::path::PathBuf;

use tetris_logic::{Command, Move, Round};
use tetris_profile::{ImportFile, Profile, Replay, Versus};

fn stored() -> (ImportFile, Replay) {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/profile/fixtures/imported");
    let (mut files, problems) = Profile::open(Some(folder)).unwrap().imports();
    assert_eq!((files.len(), problems), (1, vec![]));
    let replay = Replay::read(&files[0].path).unwrap();
    (files.remove(0), replay)
}

#[test]
fn a_stored_import_is_listed_and_verifies() {
    let (file, replay) = stored();
    let names = file.imported.players().iter().map(|player| &player.name);
    assert_eq!(Vec::from_iter(names), ["ada", "bo"]);
    assert_eq!(file.imported.wins(), Some([2, 0]));
    assert_eq!(file.date.to_string(), "2026-03-01T10:00:00Z");
    assert!(replay.verify() && replay.summary.tally.pieces == 2);
    assert_eq!(replay.versus.unwrap().round_numbers(), [2]);
}

#[test]
fn the_list_is_made_without_opening_the_replays() {
    let (_folder, profile) = crate::new_profile();
    let (file, _) = stored();
    let small = std::fs::read(file.path.with_extension("json")).unwrap();
    crate::put(&profile, "imports/game.json", small);
    crate::put(&profile, "imports/game.wkr", "not read");
    assert_eq!(profile.imports().0[0].imported, file.imported);
}

#[test]
fn either_board_of_an_imported_match_can_fail_it() {
    let changes: [fn(&mut Round); 2] = [
        |round| round.summaries[1].tally.lines += 1,
        |round| round.recordings[1].push(0, Command::Step(Move::Drop)),
    ];
    for change in changes {
        let (file, mut replay) = stored();
        let versus = replay.versus.take().unwrap();
        let mut rounds = versus.rounds().to_vec();
        change(&mut rounds[0]);
        replay.versus = Versus::new(versus.opponent().clone(), rounds);
        assert!(!replay.with_imported(file.imported).unwrap().verify());
    }
}
