//! Menus, results, records, replays and settings.

use tetris_logic::Family;
use tetris_profile::{Action, Profile, Replay};

use super::*;

#[test]
fn every_mode_starts_from_the_menu() {
    let mut pty = Setup::new().args("play").start();
    for family in Family::built_in() {
        pty.see(&format!("› {}", family.title));
        pty.send(&[ENTER, "p"].concat());
        pty.see("Paused");
        pty.see(&family.variants()[family.usual()].1.title);
        pty.send(&[UP, ENTER, DOWN].concat());
    }
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn the_menu_chooses_the_length_the_rules_and_the_level() {
    let pty = Setup::new().start();
    pty.see("Marathon");
    pty.send(&[DOWN, LEFT, "\t+++-", ENTER].concat());
    pty.see("Sprint 20");
    pty.see("guideline");
    pty.until("level 3", |screen| figure(screen, "Level") == Some("3"));
}

#[test]
fn rules_that_fix_the_handling_say_so_and_show_only_their_own_keys() {
    let pty = Setup::new().args("--mode classic").start();
    let screen = pty.see("These rules fix the");
    assert!(
        screen.contains("soft drop") && !screen.contains("hard drop") && !screen.contains("Hold")
    );
}

#[test]
fn a_sprint_sets_a_best_that_the_next_one_races_and_the_records_list() {
    let setup = Setup::new().args("--mode sprint-20 --ascii");
    let pty = setup.every_drop_clears().start();
    pty.wait_for_piece();
    pty.send(" ");
    pty.see("SINGLE");
    pty.see("ALL CLEAR");
    pty.send(&" ".repeat(25));
    pty.see("New best!");
    let profile = Profile::open(Some(pty.setup.path(""))).unwrap();
    let best = profile.records().0.all()[0].headline();
    pty.see(&best);

    pty.send("r");
    pty.until("the best", |screen| figure(screen, "Best") == Some(&best));
    pty.wait_for_piece();
    pty.send(" ");
    pty.until("the lead", |screen| {
        screen.contains("Ahead") || screen.contains("Behind")
    });

    pty.send(&["p", UP, ENTER, END, UP, UP, UP, ENTER].concat());
    pty.see(&format!("Best: {best}"));
    pty.send(&[ENTER, END].concat());
    pty.see("ended");
    pty.see("20 / 20");
}

#[test]
fn a_replay_can_be_stepped_through_and_taken_over() {
    let setup = Setup::new().args("--replay old.wkr --record new.wkr --ascii");
    let played = crate::topped_out(tetris_logic::Mode::marathon(), Default::default());
    let old = Replay::new(played.recording, played.summary);
    old.write(setup.path("old.wkr")).unwrap();
    let mut pty = setup.start();
    pty.see("Replay");
    pty.send(&[END, ",,"].concat());
    pty.see("paused");
    pty.send("t");
    pty.see("Resume");
    pty.send(ENTER);
    pty.until("the end", |screen| {
        pty.send(" ");
        screen.contains("sets no best")
    });
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);
    let new = Replay::read(pty.setup.path("new.wkr")).unwrap();
    assert!(new.taken_over && new.verify());
}

#[test]
fn a_start_level_that_only_adds_points_is_called_a_head_start() {
    let pty = Setup::new().args("--mode ultra --level 5 --ascii").start();
    let result = pty.until("the end", |screen| {
        pty.send(" ");
        screen.contains("sets no best")
    });
    assert!(result.contains("A head start"), "{result}");
}

#[test]
fn settings_changed_in_a_pause_apply_to_that_game_and_are_saved() {
    let mut pty = practice().args("--record game.wkr").start();
    let column = pty.wait_for_piece();
    pty.send(&["p", DOWN, DOWN, ENTER, LEFT, "\t", ENTER, "x"].concat());
    pty.see("Shares a key with: Clockwise");
    pty.send(&["\x7f", ENTER, "j", ESC, ESC, "j"].concat());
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

#[test]
fn practice_undoes_a_drop() {
    let pty = practice().start();
    pty.wait_for_piece();
    pty.send(" ");
    pty.until("points", |screen| figure(screen, "Score") > Some("0"));
    pty.send("u");
    pty.until("no points", |screen| figure(screen, "Score") == Some("0"));
}
