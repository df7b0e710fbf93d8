//! Whatever stops the game from starting is said in plain words.

use std::fs;

use tetris_logic::{Game, Mode, Recording, Ruleset, Start};
use tetris_profile::Replay;

use crate::wallkick;

/// The exit code and the message, with no display to be had.
fn refusal(arguments: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let start = Start::new(Ruleset::default(), Mode::marathon(), 1);
    let whole = folder.path().join("whole.wkr");
    Replay::new(Recording::new(start.clone()), Game::new(&start).summary())
        .write(&whole)
        .unwrap();
    fs::write(
        folder.path().join("cut.wkr"),
        &fs::read(whole).unwrap()[..200],
    )
    .unwrap();
    fs::write(folder.path().join("thin.toml"), "[field]\nwidth = 3").unwrap();

    let mut game = wallkick(folder.path());
    game.env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    let output = game.args(arguments).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!message.contains("panic"), "{message}");
    (output.status.code().unwrap(), message)
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let cases: [(&[&str], &str); 5] = [
        (&["--rules", "fancy"], "fancy"),
        (&["--rules", "thin.toml"], "field.width"),
        (&["--mode", "golf"], "golf"),
        (&["--level", "0"], "level 0"),
        (&["--replay", "cut.wkr"], "cut.wkr"),
    ];
    for (arguments, cause) in cases {
        let (code, message) = refusal(arguments);
        assert!(
            code == 1 && message.lines().count() == 1 && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [["--colour", "red"], ["--size", "big"]] {
        let (code, message) = refusal(&arguments);
        assert!(code == 2 && message.contains(arguments[0]), "{message}");
    }
}

#[test]
fn with_no_display_it_says_so() {
    let (code, message) = refusal(&[]);
    assert!(code == 1 && message.contains("display"), "{message}");
}
