//! Keys, with and without the kitty keyboard protocol.

use tetris_logic::{Command, Key, Move};
use tetris_profile::Replay;

use super::*;

const LEFT_UP: &str = "\x1b[1;1:3D";
const LEFT_AGAIN: &str = "\x1b[1;1:2D";
const ENTER_UP: &str = "\x1b[13;1:3u";
const FOCUS_LOST: &str = "\x1b[O";

/// The release stands in for an answer that a busy machine was too slow to give.
fn kitty(setup: Setup) -> Pty {
    let pty = setup
        .answers(Answers::Kitty)
        .args("--record game.wkr")
        .start();
    pty.see("Practice");
    pty.send(ENTER_UP);
    pty
}

fn commands(mut pty: Pty) -> Vec<Command> {
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);
    let replay = Replay::read(pty.setup.path("game.wkr")).unwrap();
    assert!(replay.verify());
    let commands = replay.recording.commands().iter();
    commands.map(|(_, command)| command.clone()).collect()
}

#[test]
fn without_releases_each_press_is_one_step_and_the_screen_says_why() {
    let pty = practice().args("--record game.wkr").start();
    pty.see("kitty keyboard protocol");
    let column = pty.wait_for_piece();
    pty.send(&[LEFT, LEFT, DOWN].concat());
    pty.wait_for_ghost(column - 2);
    let screen = pty.wait_a_second();
    assert_eq!(
        (ghost(&screen), figure(&screen, "Score")),
        (Some(column - 2), Some("1"))
    );
    assert_eq!(
        commands(pty),
        [Move::Left, Move::Left, Move::Down].map(Command::Step)
    );
}

#[test]
fn a_terminal_that_answers_as_kitty_gets_the_players_handling_from_the_first_key() {
    let found_out = |answers| {
        let pty = practice().answers(answers).start();
        pty.wait_for_piece();
        pty.send(LEFT);
        let screen = pty.wait_a_second();
        ghost(&screen) == Some(0) && !screen.contains("kitty")
    };
    // The answer is awaited for half a second, which a busy machine can miss.
    for answers in [Answers::Kitty, Answers::FocusThenKitty] {
        assert!([answers; 5].into_iter().any(found_out));
    }
}

#[test]
fn a_terminal_with_the_protocol_but_no_releases_takes_steps() {
    let pty = practice().answers(Answers::HalfKitty).start();
    let column = pty.wait_for_piece();
    pty.send(LEFT);
    assert_eq!(ghost(&pty.wait_a_second()), Some(column - 1));
}

#[test]
fn with_releases_a_held_key_slides_and_the_systems_repeat_is_ignored() {
    let pty = kitty(practice());
    pty.wait_for_piece();
    pty.send(&[LEFT, LEFT_AGAIN, LEFT_AGAIN].concat());
    pty.wait_for_ghost(0);
    pty.send(LEFT_UP);
    pty.see_no("kitty");
    assert_eq!(
        commands(pty),
        [Command::Press(Key::Left), Command::Release(Key::Left)]
    );
}

#[test]
fn losing_focus_pauses_and_nothing_moves_by_itself_afterwards() {
    let pty = kitty(practice());
    let column = pty.wait_for_piece();
    pty.send(&[LEFT, FOCUS_LOST].concat());
    pty.see("Paused");
    pty.send(&["p", LEFT_AGAIN].concat());
    pty.see_no("Paused");
    assert_eq!(ghost(&pty.wait_a_second()), Some(column - 1));
    let is_left = |command: &Command| {
        matches!(
            command,
            Command::Press(Key::Left) | Command::Release(Key::Left)
        )
    };
    assert_eq!(
        Vec::from_iter(commands(pty).into_iter().filter(is_left)),
        [Command::Press(Key::Left), Command::Release(Key::Left)]
    );
}

#[test]
fn a_direction_held_through_a_retry_is_charged_at_the_first_piece() {
    let pty = kitty(practice());
    pty.wait_for_piece();
    pty.send(&[LEFT, "r"].concat());
    pty.until("the countdown", |screen| ghost(screen).is_none());
    pty.wait_for_ghost(0);
}

#[test]
fn finesse_faults_are_counted_only_where_releases_are_reported() {
    let pty = kitty(Setup::new().args("--mode practice --ascii"));
    pty.wait_for_piece();
    let tap = |key: char| format!("{key}\x1b[{};1:3u", u32::from(key));
    pty.send(&['x', 'z', ' '].map(tap).concat());
    pty.until("two faults", |screen| {
        figure(screen, "Finesse faults") == Some("2")
    });

    assert!(!practice().start().see("kitty").contains("Finesse"));
}

#[test]
fn the_result_counts_finesse_faults() {
    let setup = Setup::new().args("--mode marathon --ascii");
    let pty = setup.answers(Answers::Kitty).start();
    pty.wait_for_piece();
    pty.send(&[ENTER_UP, "x\x1b[120;1:3uz\x1b[122;1:3u"].concat());
    let screen = pty.until("the end", |screen| {
        pty.send(" \x1b[32;1:3u");
        screen.contains("Game over") && screen.contains("Main menu")
    });
    assert_eq!(figure(&screen, "Finesse faults"), Some("2"), "{screen}");
}

#[test]
fn on_a_cyrillic_layout_the_keys_in_the_same_places_play_and_quit() {
    let mut pty = kitty(practice());
    pty.wait_for_piece();
    let [z, c] = ['я', 'с'].map(u32::from);
    pty.send(&format!("\x1b[{z}u\x1b[{z};1:3u\x1b[{c}::99;5u"));
    assert_eq!(pty.finish(), 0);
    let replay = Replay::read(pty.setup.path("game.wkr")).unwrap();
    assert_eq!(
        replay.recording.commands()[0].1,
        Command::Press(Key::Anticlockwise)
    );
}

#[test]
fn shift_holds_where_it_is_reported() {
    let pty = kitty(practice());
    pty.wait_for_piece();
    pty.send("\x1b[57441;2u\x1b[57441;1:3u");
    assert_eq!(
        commands(pty),
        [Command::Press(Key::Hold), Command::Release(Key::Hold)]
    );
}

#[test]
fn bound_keys_work_in_either_case_and_replace_the_usual_ones() {
    let pty = practice().settings("[keys]\nleft = \"j\"").start();
    let column = pty.wait_for_piece();
    pty.send(&["j", LEFT, "J"].concat());
    assert_eq!(ghost(&pty.wait_a_second()), Some(column - 2));
}

#[test]
fn a_move_leaves_no_trail_in_the_field_or_above_it() {
    let pty = practice().settings("[look]\npreviews = 0").start();
    let column = pty.wait_for_piece();
    for steps in 1..=3 {
        pty.send(LEFT);
        let screen = pty.until("a move", |screen| ghost(screen) == Some(column - steps));
        assert_eq!(screen.matches("[]").count(), 4, "{screen}");
    }
}

#[test]
fn a_move_writes_only_the_cells_that_change() {
    let setup = Setup::new().args("--mode practice --seed 1 --colours true");
    let pty = setup.start();
    pty.see("[]");
    // A tick of the clock may fall in any one try.
    let sizes = [LEFT, RIGHT, LEFT, RIGHT, LEFT, RIGHT].map(|key| {
        let place = |screen: &str| screen.lines().nth(22).and_then(|row| row.find("[]"));
        let (before, bytes) = (place(&pty.see("[]")), pty.output().len());
        pty.send(key);
        pty.until("a move", |screen| place(screen) != before);
        pty.output().len() - bytes
    });
    assert!(
        sizes.iter().filter(|size| **size <= 400).count() >= 3,
        "{sizes:?}"
    );
}
