//! TETR.IO's replays.

use serde_json::{Value, json};
use tetris_profile::{Profile, Settings};

use super::*;

/// A player who drops some pieces where they spawn, a second apart.
fn board(name: &str, das: u32, pieces: u32, reason: &str) -> Value {
    let data = json!({ "key": "hardDrop", "subframe": 0 });
    let drop = |second: u32| json!({ "frame": 60 * second, "type": "keydown", "data": data });
    let garbage = json!({ "attack": 0, "sent": 0, "cleared": 0 });
    let stats = json!({ "piecesplaced": pieces, "lines": 0, "garbage": garbage });
    json!({ "id": name, "username": name, "replay": {
        "frames": 60 * pieces,
        "options": { "version": 19, "seed": 1, "handling": { "das": das } },
        "events": Value::from_iter((1..=pieces).map(drop)),
        "results": { "stats": stats, "gameoverreason": reason },
    }})
}

/// A folder `my games` with a match of two rounds between ada and bo, and a file that is no replay.
pub fn with_a_match(setup: Setup) -> Setup {
    let round = |pieces| {
        [
            board("ada", 6, pieces, "topout"),
            board("bo", 9, pieces, "winner"),
        ]
    };
    let file = json!({ "replay": { "rounds": [round(5), round(4)] } });
    savefile::write(setup.path("my games/match.ttrm"), file.to_string()).unwrap();
    fs::copy(setup.path("my games/match.ttrm"), setup.path("match.ttrm")).unwrap();
    setup
}

fn profile(pty: &Pty) -> Profile {
    Profile::open(Some(pty.setup.path(""))).unwrap()
}

fn settings_at_the_end(mut pty: Pty) -> Settings {
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);
    profile(&pty).settings().unwrap()
}

#[test]
fn the_replay_flag_imports_a_match_asks_the_name_once_and_opens_on_that_side() {
    let pty = with_a_match(Setup::new())
        .args("--replay match.ttrm --ascii")
        .start();
    pty.choose("bo");
    let is_on_the_left = |name: &'static str| {
        move |screen: &str| {
            screen
                .lines()
                .last()
                .and_then(|floor| floor.find(name))
                .is_some_and(|x| x < 40)
        }
    };
    pty.until("bo's side", is_on_the_left("bo"));
    pty.send("\ts");
    pty.see("Round 2 of 2");
    pty.until("ada's side", is_on_the_left("ada"));
    pty.send("h");
    pty.see("DAS 6");
    pty.send(&[ENTER, "t"].concat());
    pty.see("Hard drop");
    pty.send("p");
    pty.choose("Back to the replay");
    pty.see("Round 2 of 2");

    let again = pty.setup.again();
    let settings = settings_at_the_end(pty);
    assert_eq!((&*settings.name, settings.handling.das), ("bo", 100));
    let again = again.args("--replay match.ttrm --ascii").start();
    again.until("bo's side", is_on_the_left("bo"));
    assert_eq!(profile(&again).imports().0.len(), 1);
    assert!(profile(&again).records().0.all().is_empty());
}

#[test]
fn a_pasted_folder_is_imported_and_listed_apart() {
    let pty = with_a_match(Setup::new()).settings("name = 'ada'").start();
    pty.see("Marathon");
    pty.paste(&format!("'{}' ", pty.setup.path("my games").display()));
    pty.see("Round 1 of 2");
    pty.send(ESC);
    pty.walk(&["Profile", "Replays"]);
    assert!(!pty.see("Imported").contains("ada"));
    pty.send(LEFT);
    pty.see("ada vs bo");
}

#[test]
fn a_typed_path_is_read_as_text_and_a_bad_one_is_named() {
    let pty = Setup::new().answers(Answers::Kitty).start();
    pty.see("Marathon");
    pty.choose("Profile");
    // Until its release is reported, another Enter would be a repeat.
    pty.send("\x1b[13;1:3u");
    pty.focus("Replays");
    pty.send(&[ENTER, "\x1b[13;1:3ui"].concat());
    pty.until("text keys", |_| pty.output().contains("\x1b[=1u"));
    pty.send(&["Qqq?é.ttrr\x7f", ENTER].concat());
    pty.see("Problem");
    pty.see("Qqq?é.ttr:");
    pty.until("releases again", |_| pty.output().contains("\x1b[=11u"));
}

#[test]
fn the_import_command_stores_each_game_once_and_names_what_it_refuses() {
    let setup = with_a_match(Setup::new());
    let [data, folder, bad] =
        ["", "my games", "bad.ttr"].map(|name| setup.path(name).display().to_string());
    let first = crate::run(&["import", &folder, "--data-dir", &data]);
    assert_eq!((first.code, &*first.out), (0, "Imported 1 game.\n"));

    fs::write(&bad, "{}").unwrap();
    let second = crate::run(&["import", &bad, &folder, "--data-dir", &data]);
    assert_eq!(
        second.out,
        "Nothing new was imported. 1 was already there.\n"
    );
    assert!(
        second.code == 1 && second.err.contains("bad.ttr"),
        "{}",
        second.err
    );
}
