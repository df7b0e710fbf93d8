//! The settings pages, and what they change.

use tetris_logic::Handling;
use tetris_profile::{Action, Profile, Replay, Settings};

use super::*;

fn open_settings() -> Pty {
    let pty = Setup::new().start();
    pty.choose("Settings");
    pty
}

fn saved(mut pty: Pty) -> Settings {
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);
    Profile::open(Some(pty.setup.path("")))
        .unwrap()
        .settings()
        .unwrap()
}

#[test]
fn one_preset_gives_das_7_arr_0_and_instant_soft_drop_and_a_number_can_be_typed_over_it() {
    let pty = open_settings();
    pty.send(LEFT);
    pty.see("7 F");
    pty.send(&[DOWN, DOWN, "6,5", DOWN, "3", ESC].concat());
    pty.see("6.5 F");
    let Handling { das, arr, sdf, .. } = saved(pty).handling;
    assert_eq!((das, arr, sdf), (108, 0, 0));
}

#[test]
fn each_key_is_asked_for_in_turn_and_takes_the_place_of_the_old_ones() {
    let pty = open_settings();
    pty.send(&["\t", ENTER, "jlkzd", ESC].concat());
    pty.see("Not bound");
    let keys = saved(pty).keys;
    let actions = [
        Action::Left,
        Action::HardDrop,
        Action::Clockwise,
        Action::Anticlockwise,
    ];
    assert_eq!(
        actions.map(|action| keys.get(action).join(" ")),
        ["keyj", "keyz", "keyd", ""]
    );
}

#[test]
fn settings_changed_in_a_pause_apply_to_that_game_and_are_saved() {
    let mut pty = practice().args("--record game.wkr").start();
    let column = pty.wait_for_piece();
    pty.send(&["p", DOWN, DOWN, ENTER, DOWN, DOWN, LEFT, "\t", DOWN, "ax"].concat());
    pty.see("Clashes with Rotate CW");
    pty.send(&[ENTER, "j", ESC, ESC, "j"].concat());
    pty.wait_for_ghost(column - 1);
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);

    let settings = Profile::open(Some(pty.setup.path("")))
        .unwrap()
        .settings()
        .unwrap();
    assert_eq!(settings.handling.das, 166);
    assert_eq!(settings.keys.get(Action::Left), ["keyj"]);
    let replay = Replay::read(pty.setup.path("game.wkr")).unwrap();
    assert_eq!(replay.play(|_, _| ()).unwrap().handling().das, 166);
}

#[test]
fn the_look_settings_apply() {
    let look = "[look]\nghost = false\ngrid = false\npreviews = 0\nglyphs = true";
    let pty = practice().settings(look).every_drop_clears().start();
    let screen = pty.wait_a_second();
    let glyphs = ["||||", "_|_|", "/\\/\\", "()()", "<><>", "++++", "===="];
    assert!(
        glyphs.iter().any(|glyph| screen.contains(glyph)),
        "{screen}"
    );
    assert!(
        ["::", " . .", "Next", "[]"]
            .iter()
            .all(|gone| !screen.contains(gone)),
        "{screen}"
    );
}

#[test]
fn reduced_motion_turns_off_the_sweep_of_a_clear() {
    for (reduced, sweeps) in [(false, true), (true, false)] {
        let setup = practice().settings(&format!("[look]\nreduced_motion = {reduced}"));
        let pty = setup.every_drop_clears().start();
        pty.wait_for_piece();
        pty.send(" ");
        pty.wait_a_second();
        assert_eq!(pty.output().contains("===="), sweeps);
    }
}
