//! A data folder in version 1 of every format. It must open for ever: never edit it.

use std::path::PathBuf;

use tetris_logic::{Game, Mode, Ruleset};
use tetris_profile::{Action, Choice, Profile, Replay, Settings};

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/profile/fixtures/v1")
}

fn profile() -> Profile {
    Profile::open(Some(folder())).unwrap()
}

pub fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(folder().join(name)).unwrap()
}

#[test]
fn version_1_settings_open() {
    let settings = profile().settings().unwrap();
    assert_eq!((settings.handling.das, settings.sound.music), (100, 0));
    assert_eq!(settings.keys.get(Action::Left), ["arrowleft", "keyj"]);
    assert!(settings.look.glyphs && settings.video.fullscreen);
}

#[test]
fn version_1_records_still_belong_to_their_rulesets() {
    let (records, problems) = profile().records();
    assert_eq!(problems, []);
    let best = |rules| records.best(&Mode::sprint(20), &rules).unwrap().headline();
    assert_eq!(best(Ruleset::default()), "0:30.636");
    assert_eq!(best(profile().ruleset("narrow").unwrap()), "0:23.847");
    let matches = records.groups().into_iter();
    let matches: Vec<_> = matches.filter_map(|it| it.wins_and_losses()).collect();
    assert_eq!(matches, [[1, 0]]);
}

#[test]
fn version_1_replays_verify() {
    for name in ["sprint.wkr", "sandbox.wkr", "versus.wkr"] {
        let replay = Replay::read(folder().join("replays").join(name)).unwrap();
        assert!(replay.verify() && replay.summary.tally.pieces > 0, "{name}");
    }
}

#[test]
fn a_version_1_zen_position_resumes() {
    let zen = Choice::new(Mode::zen(), Ruleset::default());
    let (start, warning) = profile().start(&zen, &Settings::default());
    assert_eq!((warning, Game::new(&start).tally().score), (None, 1186));
}

#[test]
fn version_1_puzzles_come_back() {
    let agenda = profile().agenda(jiff::Timestamp::MAX);
    let blunder = agenda.blunder.unwrap();
    assert_eq!((agenda.generated, agenda.problems), (5, vec![]));
    assert_eq!((blunder.misses, &*blunder.fault), (1, "covers the well"));
    assert_eq!(Game::new(&blunder.start).matrix().picture(), ["XXXXXXXXX."]);
}
