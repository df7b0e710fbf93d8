//! Matches against a bot.

use tetris_profile::{Profile, Replay};
use tetris_session::names;

use super::*;

fn versus(args: &str) -> Setup {
    Setup::new().args(&format!(
        "--seed 1 --ascii --record match.wkr --mode {args}"
    ))
}

/// Waits for a piece on the lowest row of the second well.
fn wait_for_the_bot(pty: &Pty) {
    pty.until("the bot to place a piece", |screen| {
        let lowest = screen.lines().nth(22).unwrap_or_default();
        lowest.get(56..).is_some_and(|well| well.contains("[]"))
    });
}

#[test]
fn a_match_fits_80_by_24_goes_round_by_round_and_is_kept_with_both_boards() {
    let mut pty = versus("versus-2 --opponent 8").start();
    wait_for_the_bot(&pty);
    pty.drop_until("LOSS");
    pty.see_no("LOSS");
    pty.drop_until("Cyclone wins");
    pty.see("0 - 2");
    pty.see("0 won, 1 lost");

    pty.choose("Watch replay");
    pty.see("Round 1 of 2");
    pty.send(&["\t", END].concat());
    pty.see("Round 2 of 2");
    pty.until("both verdicts", |screen| {
        screen.contains("WIN") && screen.contains("LOSS")
    });
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);

    let replay = Replay::read(pty.setup.path("match.wkr")).unwrap();
    assert!(replay.verify() && !replay.needs_mods);
    assert_eq!(replay.versus.unwrap().standing().wins(), [0, 2]);
    let (records, _) = Profile::open(Some(pty.setup.path(""))).unwrap().records();
    assert_eq!(
        names::record_by_level(&records.all()[0]).english(),
        "Versus Bot 8"
    );
}

#[test]
fn the_menu_chooses_the_opponent_and_an_outside_bot_that_fails_forfeits() {
    let setup = Setup::new().args("play --opponent 10");
    let pty = setup
        .settings("[bots]\nmissing = 'no-such-program'\n")
        .start();
    pty.choose("Versus");
    pty.focus("Custom match");
    pty.see("Eclipse");
    pty.send(&[RIGHT, ENTER].concat());
    pty.see("You win");
    pty.see("missing could not be started");
}

#[test]
fn an_outside_bot_from_the_settings_plays_until_the_match_is_left() {
    let script = format!("#!/bin/sh\necho $$ > pid\nexec '{}' bot\n", pty::PROGRAM);
    let setup = versus("versus --opponent mine").settings("[bots]\nmine = 'mine.sh'\n");
    fs::write(setup.path("mine.sh"), script).unwrap();
    let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    fs::set_permissions(setup.path("mine.sh"), runnable).unwrap();
    let mut pty = setup.start();
    wait_for_the_bot(&pty);
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);

    let pid = fs::read_to_string(pty.setup.path("pid")).unwrap();
    let pid = rustix::process::Pid::from_raw(pid.trim().parse().unwrap()).unwrap();
    assert!(rustix::process::test_kill_process(pid).is_err());
    assert!(Replay::read(pty.setup.path("match.wkr")).unwrap().verify());
}

#[test]
fn the_retry_key_does_nothing_and_the_pause_menu_says_that_leaving_forfeits() {
    let mut pty = versus("versus --opponent 1").start();
    let profile = Profile::open(Some(pty.setup.path(""))).unwrap();
    for (losses, item) in [(1, "Retry"), (2, "Main menu")] {
        pty.wait_for_piece();
        pty.send(" rpr");
        pty.see("forfeit");
        assert_eq!(profile.records().0.all().len(), losses - 1);
        pty.choose(item);
        pty.see_no("forfeit");
        pty.until("the loss", |_| profile.records().0.all().len() == losses);
    }
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    let last = names::headline(&profile.records().0.all()[1]);
    assert_eq!(last.english(), "Lost by forfeit");
}

#[test]
fn two_players_are_sent_to_the_desktop_game() {
    let mut pty = versus("versus --opponent player").start();
    pty.see("Two players need the desktop game");
    assert_eq!(pty.finish(), 1);
}
