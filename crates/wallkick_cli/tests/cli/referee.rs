//! Outside bots, good and bad: under `wallkick-cli match`, and at the keys of a timed game.

use std::os::unix::fs::symlink;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;
use tetris_logic::{Game, Mode, Piece, Ruleset, Start};
use tetris_search::driver::{Driver, Level};

use crate::{Run, run};

/// The mock's manners, and what is said of each.
const FAULTS: [(&str, &str); 8] = [
    ("crash", "crashed or quit"),
    ("picky", "refused to play: unsupported_rules"),
    ("chatter", "flooded its output"),
    ("endless", "flooded its output"),
    ("nonsense", r"sent nonsense: \u{1b}[2Jhello"),
    (
        "floating",
        "suggested an illegal move: I facing north at (4, 9)",
    ),
    (
        "boastful",
        "suggested an illegal move: I facing north at (4, 0)",
    ),
    ("empty", "suggested no move"),
];

struct Mock {
    path: String,
    _folder: TempDir,
}

impl Mock {
    /// A shell would split this folder's name, and expand it.
    fn new(manner: &str) -> Self {
        let folder = TempDir::with_prefix("my $bots; ").unwrap();
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/mock-bot.sh");
        let path = folder.path().join(manner).to_str().unwrap().to_owned();
        symlink(script, &path).unwrap();
        let ours = folder.path().join("wallkick-cli");
        symlink(env!("CARGO_BIN_EXE_wallkick-cli"), ours).unwrap();
        Self {
            path,
            _folder: folder,
        }
    }

    fn notes(&self, kind: &str) -> Vec<String> {
        let text = fs::read_to_string(format!("{}.{kind}", self.path));
        text.unwrap_or_default().lines().map(String::from).collect()
    }

    /// For each time that it was started, whether that process still exists.
    fn alive(&self) -> Vec<bool> {
        let exists = |id: &String| {
            let probe = Command::new("sh").args(["-c", "kill -0 $0", id]).output();
            // An orphan that was killed stays listed until the system collects it.
            let status = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
            probe.unwrap().status.success() && !status.contains(") Z ")
        };
        self.notes("pids").iter().map(exists).collect()
    }

    /// A process that was killed may take a moment to go.
    fn assert_all_end(&self, count: usize) {
        for _ in (0..500).take_while(|_| self.alive().contains(&true)) {
            thread::sleep(Duration::from_millis(10));
        }
        assert_eq!(self.alive(), vec![false; count]);
    }
}

fn play(a: &str, b: &str, games: &str) -> Run {
    run(&["match", a, b, "--games", games, "--think", "1", "--json"])
}

fn new_game() -> Game {
    Game::new(&Start::new(
        Ruleset::preset("guideline").unwrap(),
        Mode::practice(),
        1,
    ))
}

fn drive(driver: &mut Driver, game: &mut Game, done: impl Fn(&Game) -> bool) {
    while driver.forfeit().is_none() && !done(game) {
        for command in driver.commands(game) {
            game.push(command);
        }
        (0..10).for_each(|_| game.tick(|_| ()));
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_bot_that_misbehaves_loses_each_game_and_is_ended() {
    for (manner, fault) in FAULTS {
        let mock = Mock::new(manner);
        let run = play("builtin", &mock.path, "2");
        assert_eq!(run.json_lines(), [json!({"wins": [2, 0], "draws": 0})]);
        let expected = format!("game 2: {} forfeits: it {fault}", mock.path);
        assert!(run.code == 0 && run.err.contains(&expected), "{}", run.err);
        assert_eq!(mock.alive(), [false, false], "{manner}");
    }
}

#[test]
fn a_bot_that_stalls_loses_and_is_ended() {
    thread::scope(|scope| {
        for manner in ["mute", "stall"] {
            scope.spawn(move || {
                let mock = Mock::new(manner);
                let run = play(&mock.path, "builtin", "1");
                assert_eq!(run.json_lines()[0]["wins"], json!([0, 1]));
                assert!(run.err.contains("did not answer within 5 s"), "{}", run.err);
                assert_eq!(mock.alive(), [false]);
            });
        }
    });
}

#[test]
fn a_bot_that_is_slow_to_suggest_nothing_is_not_asked_over_and_over() {
    let mock = Mock::new("slow");
    assert!(
        play("builtin", &mock.path, "1")
            .err
            .contains("suggested no move")
    );
    let heard = mock.notes("heard");
    assert_eq!(
        heard.iter().filter(|line| line.contains("suggest")).count(),
        1
    );
}

#[test]
fn what_a_bot_started_ends_with_it() {
    let mock = Mock::new("wrapper");
    assert_eq!(play("builtin", &mock.path, "1").code, 0);
    mock.assert_all_end(2);
}

#[test]
fn ctrl_c_ends_a_match_and_its_bots() {
    let mock = Mock::new("stall");
    let mut command = crate::command(&["match", "builtin", &mock.path], "");
    let child = command
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    while mock.notes("heard").len() < 3 {
        thread::sleep(Duration::from_millis(5));
    }
    let id = child.id().to_string();
    Command::new("sh")
        .args(["-c", "kill -INT $0", &id])
        .status()
        .unwrap();
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(1));
    mock.assert_all_end(1);
}

#[test]
fn a_bot_that_assumes_guideline_plays_a_league_match() {
    let mock = Mock::new("honest");
    let game = [
        "match",
        "builtin",
        &mock.path,
        "--games=1",
        "--think=1",
        "--rules",
    ];
    let league = run(&[&game[..], &["league"]].concat());
    assert_eq!((league.code, &*league.err), (0, ""));
    let classic = run(&[&game[..], &["classic"]].concat());
    assert!(classic.code == 1 && classic.err.contains("does not model the classic rules"));
}

#[test]
fn a_spin_that_only_guideline_counts_is_played_as_what_it_is() {
    let rules = Ruleset::from_toml("turns.spins = 'none'").unwrap();
    let start = Start::new(rules, Mode::practice(), 1).with_queue([Piece::T]);
    let rows = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"];
    let (mock, mut game) = (
        Mock::new("fixed"),
        Game::new(&start.with_board(&rows).unwrap()),
    );
    let location = json!({"type": "T", "orientation": "south", "x": 4, "y": 1});
    let double = json!({"location": location, "spin": "full"});
    fs::write(format!("{}.move", mock.path), double.to_string()).unwrap();
    let mut driver = Driver::outside(game.rules(), Level::MAX, &mock.path).unwrap();
    drive(&mut driver, &mut game, |game| game.tally().pieces > 0);
    assert_eq!((driver.forfeit(), game.tally().lines), (None, 2));
}

#[test]
fn bags_that_were_announced_are_sent_even_when_they_cannot_be_counted() {
    let start = Start::new(Ruleset::default(), Mode::practice(), 1).with_queue([Piece::T; 7]);
    let (mock, mut game) = (Mock::new("crash"), Game::new(&start));
    let mut driver = Driver::outside(game.rules(), Level::MAX, &mock.path).unwrap();
    drive(&mut driver, &mut game, |_| false);
    let heard = |line: usize| serde_json::from_str::<Value>(&mock.notes("heard")[line]).unwrap();
    assert_eq!(heard(0)["randomizer"], "seven_bag");
    assert_eq!(heard(1)["randomizer"]["type"], "seven_bag");
}

#[test]
fn both_hear_the_same_pieces_and_the_first_legal_move_is_played() {
    let mocks = [Mock::new("once"), Mock::new("once")];
    let run = play(&mocks[0].path, &mocks[1].path, "1");
    assert_eq!(run.json_lines(), [json!({"wins": [0, 0], "draws": 1})]);
    let heard = mocks.map(|mock| {
        let parse = |line: &String| serde_json::from_str(line).unwrap();
        mock.notes("heard")[..5]
            .iter()
            .map(parse)
            .collect::<Vec<Value>>()
    });
    assert_eq!(heard[0], heard[1]);
    let types: Vec<_> = heard[0].iter().map(|message| &message["type"]).collect();
    assert_eq!(types, ["rules", "start", "suggest", "play", "new_piece"]);
    let start = &heard[0][1];
    assert_eq!(start["queue"].as_array().unwrap().len(), 6);
    assert_eq!(
        start["randomizer"]["bag_state"],
        json!([heard[0][4]["piece"]])
    );
    assert_eq!(heard[0][3]["move"]["location"]["y"], 0);
}

#[test]
fn our_bot_as_a_program_plays_a_whole_game_with_no_forfeit() {
    let mock = Mock::new("honest");
    let run = run(&["match", "Builtin", &mock.path, "--games=1", "--think=1"]);
    assert_eq!((run.code, &*run.err), (0, ""));
    assert!(run.out.contains("% (95% interval: "), "{}", run.out);
    assert_eq!(mock.alive(), [false]);
}

#[test]
fn a_path_that_is_no_program_is_an_error() {
    // `sh` is on PATH, which is not searched.
    for path in ["no/such/bot", "sh", "Cargo.toml", "bot.BAT"] {
        let run = play("builtin", path, "1");
        assert_eq!((run.code, &*run.out), (1, ""));
        let expected = format!("error: {path} could not be started: ");
        assert!(run.err.starts_with(&expected), "{}", run.err);
    }
    assert_eq!(play("builtin", "builtin", "0").code, 2);
}

#[test]
fn at_the_keys_a_bot_that_misbehaves_forfeits_and_is_ended_at_once() {
    for (manner, fault) in FAULTS {
        let (mock, mut game) = (Mock::new(manner), new_game());
        let mut driver = Driver::outside(game.rules(), Level::MAX, &mock.path).unwrap();
        drive(&mut driver, &mut game, |game| game.tally().pieces > 0);
        let said = driver.forfeit().unwrap().to_string();
        assert!(said.starts_with(fault), "{said}");
        assert_eq!(mock.alive(), [false], "{manner}");
    }
}

#[test]
fn at_the_keys_an_outside_bot_plays_through_garbage() {
    let (mock, mut game) = (Mock::new("honest"), new_game());
    let mut driver = Driver::outside(game.rules(), Level::MAX, &mock.path).unwrap();
    game.receive(4);
    drive(&mut driver, &mut game, |game| game.tally().dug > 0);
    assert_eq!((driver.forfeit(), mock.alive()), (None, vec![true]));
    drop(driver);
    assert_eq!(mock.alive(), [false]);
}

#[test]
fn a_stalled_bot_holds_up_neither_the_game_nor_its_own_end() {
    let (mock, mut game) = (Mock::new("stall"), new_game());
    let mut driver = Driver::outside(game.rules(), Level::MAX, &mock.path).unwrap();
    drive(&mut driver, &mut game, |_| mock.notes("heard").len() == 3);
    assert_eq!((driver.commands(&game), driver.forfeit()), (vec![], None));
    drop(driver);
    assert_eq!(mock.alive(), [false]);
}
