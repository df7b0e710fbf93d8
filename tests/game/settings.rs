//! The settings page, and the file behind it.

use std::fs;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use tetris_profile::Action;
use wallkick::prelude::*;

use crate::rig::Rig;

fn with_file(text: &str) -> Rig {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), text).unwrap();
    let mut rig = Rig::with(folder, None, |app, wallkick| app.add_plugins(wallkick));
    rig.choose("Settings");
    rig
}

fn file(rig: &Rig) -> String {
    fs::read_to_string(rig.folder.path().join("settings.toml")).unwrap()
}

#[test]
fn a_change_is_saved_with_the_players_comments() {
    let mut rig = with_file("# mine\n[handling]\narr = 0 # fast\n");
    rig.focus("Repeat delay (DAS)");
    rig.tap(&[ArrowLeft]);
    rig.exit();
    assert!(rig.profile().settings().unwrap().handling.das < 167);
    assert!(file(&rig).contains("# mine") && file(&rig).contains("arr = 0 # fast"));
}

#[test]
fn a_typo_is_shown_with_its_line_and_the_file_is_left_alone() {
    let typo = "[handling]\ndass = 100\n";
    let mut rig = with_file(typo);
    assert!(rig.shows("line 2") && rig.shows("167 ms"));
    rig.focus("Repeat delay (DAS)");
    rig.tap(&[ArrowLeft, Escape]);
    rig.until("a warning", |rig| rig.shows("Settings not saved"));
    assert_eq!(file(&rig), typo);
}

#[test]
fn a_key_is_added_shown_in_conflict_and_removed() {
    let mut rig = with_file("");
    rig.tap(&[ArrowRight]);
    rig.choose("Hard drop");
    rig.tap(&[KeyC]);
    assert!(rig.shows("Clashes with Hold"));

    rig.choose("Hold");
    rig.tap(&[KeyC]);
    assert!(!rig.shows("Clashes"));

    rig.choose("Left");
    rig.tap(&[Escape]);
    assert_eq!(rig.page(), Page::Settings);

    rig.tap(&[Escape]);
    rig.choose("Play Marathon");
    rig.wait(1500);
    rig.tap(&[KeyC]);
    assert_eq!((rig.game().tally().pieces, rig.game().hold()), (1, None));
    rig.exit();
    assert_eq!(
        rig.profile().settings().unwrap().keys.get(Action::HardDrop),
        ["space", "keyc"]
    );
}

#[test]
fn handling_is_tried_on_the_small_board() {
    let mut rig = with_file("");
    rig.tap(&[Space]);
    assert_eq!(rig.game().tally().pieces, 0);
    rig.choose("Try it on the board");
    rig.tap(&[Space, Escape, Space]);
    assert_eq!((rig.game().tally().pieces, rig.page()), (1, Page::Settings));
}

#[test]
fn a_game_whose_handling_changed_in_a_pause_still_replays() {
    let mut rig = Rig::playing("marathon");
    rig.tap(&[Space, Escape]);
    rig.choose("Settings");
    rig.focus("Soft drop (SDF)");
    rig.tap(&[ArrowRight, Escape, Escape]);
    rig.key(ArrowDown, bevy::input::ButtonState::Pressed);
    rig.wait(300);
    assert_ne!(rig.game().handling().sdf, 20);
    rig.lose();
    assert!(rig.shows("Your first record"));
}
