//! The first start, and lessons.

use std::fs;

use super::pty::Setup;
use super::{DOWN, ENTER, ESC, RIGHT};

fn first_start() -> Setup {
    let setup = Setup::new().args("--ascii");
    fs::remove_file(setup.path("course.toml")).unwrap();
    setup
}

#[test]
fn a_new_player_is_led_into_the_first_lesson_and_told_what_went_wrong() {
    let pty = first_start().start();
    pty.see("Start the first lesson");
    pty.send(ENTER);
    pty.see("Watch");
    pty.send("n");
    pty.see("Tap to go right");
    pty.send(&[RIGHT, " "].concat());
    pty.see("The O was one column too far left.");
    pty.send("r");
    pty.see("Follow the guide");
    pty.send(&[RIGHT, RIGHT, " "].concat());
    pty.see("Solved");
    pty.send(ESC);
    assert!(pty.see("0 of 26 complete").contains("Up next"));
}

#[test]
fn an_old_hand_chooses_a_preset_and_is_not_asked_again() {
    let mut pty = first_start().start();
    pty.see("I have played before");
    pty.send(&[DOWN, ENTER].concat());
    pty.see("Choose your handling");
    pty.send(&[DOWN, DOWN, DOWN, ENTER].concat());
    pty.see("Settings");
    pty.see_no("Choose your handling");
    pty.send("\x03");
    pty.finish();
    assert!(
        fs::read_to_string(pty.setup.path("settings.toml"))
            .unwrap()
            .contains("arr = 0")
    );
    assert!(
        !pty.setup
            .again()
            .start()
            .see("Settings")
            .contains("Welcome")
    );
}
