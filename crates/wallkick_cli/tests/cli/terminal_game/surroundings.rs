//! Small windows, signals, poor terminals and bad files.

use rustix::process::Signal;
use tetris_profile::Replay;

use super::*;

#[test]
fn with_no_terminal_or_a_dumb_one_it_says_so_and_exits_with_1() {
    let folder = tempfile::tempdir().unwrap();
    let run = crate::run(&["play", "--data-dir", folder.path().to_str().unwrap()]);
    assert_eq!((run.code, &*run.out), (1, ""));
    assert!(run.err.contains("needs a terminal"), "{}", run.err);

    let mut pty = Setup::new().env("TERM", "dumb").start();
    assert_eq!(pty.finish(), 1);
    assert!(pty.output().contains("dumb") && !pty.output().contains('\x1b'));
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal_and_keep_the_replay() {
    for signal in [
        None,
        Some(Signal::TERM),
        Some(Signal::HUP),
        Some(Signal::INT),
    ] {
        let mut pty = practice().args("--record game.wkr").start();
        pty.wait_for_piece();
        pty.send(" ");
        pty.until("points", |screen| figure(screen, "Score") > Some("0"));
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send("\x03"),
        }
        assert_eq!(pty.finish(), 0);
        let replay = Replay::read(pty.setup.path("game.wkr")).unwrap();
        assert_eq!((replay.summary.tally.pieces, replay.verify()), (1, true));
        assert_eq!(fs::read_dir(pty.setup.path("replays")).unwrap().count(), 1);
    }
}

#[test]
fn a_terminal_that_has_stopped_reading_holds_up_neither_sigterm_nor_the_save() {
    let mut pty = practice().args("--record game.wkr").start();
    pty.wait_for_piece();
    pty.send(" ");
    pty.until("points", |screen| figure(screen, "Score") > Some("0"));
    assert_eq!(pty.end_while_stuck(|pty| pty.signal(Signal::TERM)), 0);
    let replay = Replay::read(pty.setup.path("game.wkr")).unwrap();
    assert_eq!(replay.summary.tally.pieces, 1);
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_comes_back_paused() {
    let shell = Setup::of("/bin/sh").args("-i").env("PS1", "ready>");
    let pty = shell.env("GAME", pty::PROGRAM).start();
    pty.see("ready>");
    pty.send("\"$GAME\" --mode practice --ascii\r");
    pty.wait_for_piece();
    pty.send("\x1a");
    pty.see("Stopped");
    assert!(!pty.screen().alternate_screen() && !pty.screen().hide_cursor());
    pty.send("fg\r");
    pty.see("Paused");
    pty.send(ENTER);
    pty.see_no("Paused");
    pty.send("\x03");
    pty.see("Stopped");
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_bring_it_back() {
    let pty = practice().start();
    pty.wait_for_piece();
    pty.send("\x1a");
    pty.see("Paused");
}

#[test]
fn too_small_a_window_pauses_and_names_the_size_needed() {
    let mut pty = practice().start();
    pty.wait_for_piece();
    pty.resize(40, 12);
    pty.see("Needs 64x23");
    pty.resize(9, 2);
    pty.see("64x23");
    pty.resize(64, 23);
    pty.see("Paused");
    pty.resize(130, 50);
    pty.see("Hard drop");
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn the_smallest_and_the_largest_fields_play_to_their_result() {
    for (width, rows, window) in [(4, 8, (64, 23)), (20, 40, (84, 43))] {
        let setup = Setup::new().args("--mode marathon --ascii");
        let pty = setup
            .rules(&format!("[field]\nwidth = {width}\nrows = {rows}"))
            .start();
        pty.resize(window.0 - 1, window.1);
        pty.see(&format!("Needs {}x{}", window.0, window.1));
        pty.resize(window.0, window.1);
        pty.see("Paused");
        pty.send(ENTER);
        pty.see(&format!("+{}+", "--".repeat(width)));
        pty.until("the end", |screen| {
            pty.send("  ");
            screen.contains("Game over") && screen.contains("Main menu")
        });
    }
}

#[test]
fn a_terminal_that_answers_no_query_still_plays() {
    let pty = Setup::new().answers(Answers::Nothing).start();
    pty.see("Marathon");
    pty.send(ENTER);
    pty.see("kitty keyboard protocol");
    pty.see("Score");
}

#[test]
fn a_typo_in_the_settings_is_shown_with_its_line_and_the_file_is_left_alone() {
    let typo = "[handling]\ndsa = 100\n";
    let mut pty = Setup::new().settings(typo).start();
    let screen = pty.see("default");
    assert!(screen.contains("dsa") && screen.contains('2'), "{screen}");
    pty.send(ENTER);
    pty.see_no("dsa");
    pty.choose("Settings");
    pty.send(&[DOWN, DOWN, LEFT].concat());
    pty.see("Not saved");
    pty.send(&[ENTER, LEFT].concat());
    pty.see("165 ms");
    pty.send("\x03");
    pty.finish();
    assert_eq!(
        fs::read_to_string(pty.setup.path("settings.toml")).unwrap(),
        typo
    );
}

#[test]
fn control_characters_in_a_file_or_its_name_never_reach_the_terminal() {
    let setup = Setup::new().settings(r#"look = { "\u001b]0;x\u0007" = 1 }"#);
    fs::create_dir(setup.path("replays")).unwrap();
    fs::write(
        setup.path("replays/a\x1b]0;x\x07\u{9b}b.wkr"),
        "\x1b]0;x\x07",
    )
    .unwrap();
    let pty = setup.start();
    pty.see("Problem");
    pty.send(ENTER);
    pty.see_no("Problem");
    pty.walk(&["Profile", "Replays"]);
    pty.see(r"a\u{1b}]0;x");
    pty.send(ENTER);
    pty.see("Problem");
    let output = pty.output();
    assert!(!output.contains("\x1b]") && !output.contains(['\x07', '\u{9b}']));
}

#[test]
fn each_terminal_gets_only_the_colours_and_characters_that_it_has() {
    let output = |setup: Setup| {
        let pty = setup.args("--mode dig").start();
        pty.wait_a_second();
        pty.output()
    };
    let with = |name, value| output(Setup::new().env(name, value));
    assert!(with("COLORTERM", "truecolor").contains("48;2;"));
    let cube = with("TERM", "screen-256color");
    assert!(cube.contains("48;5;") && !cube.contains("8;2;"));
    let basic = with("TERM", "linux");
    assert!(basic.contains("40m") && !basic.contains("38;5;"));
    assert!(output(Setup::new().args("--ascii")).is_ascii());

    let plain = with("NO_COLOR", "1");
    for sequence in plain.split("\x1b[") {
        let end = sequence
            .find(|c: char| c.is_ascii_alphabetic())
            .unwrap_or(0);
        let mut codes = sequence[..end].split(';');
        let is_plain = codes.all(|code| ["0", "1", "7", "22", "27"].contains(&code));
        assert!(is_plain || !sequence[end..].starts_with('m'), "{sequence}");
    }
    assert!(["██", "▒▒", "[]"].iter().all(|cell| plain.contains(cell)));
}
