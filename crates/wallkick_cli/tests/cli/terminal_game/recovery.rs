//! Games that were in play when the program was killed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::thread;
use std::time::Duration;

use rustix::process::Signal;
use tetris_profile::{Profile, Replay};

use super::*;

/// The clock of a game of Sprint in its first minute, in milliseconds.
fn clock(screen: &str) -> u32 {
    let seconds = figure(screen, "Time").and_then(|time| time.get(2..)?.parse::<f64>().ok());
    (1000.0 * seconds.unwrap_or(0.0)).round() as u32
}

fn kill(pty: &mut Pty) -> String {
    pty.signal(Signal::KILL);
    pty.wait_for_the_end()
}

fn replays(pty: &Pty) -> Vec<Replay> {
    let files = Profile::open(Some(pty.setup.path(""))).unwrap().replays();
    let read = |file: tetris_profile::ReplayFile| Replay::read(file.path).unwrap();
    files.unwrap().into_iter().map(read).collect()
}

/// Plays until a moment that the seed chooses, is killed, and returns the milliseconds of play
/// that were on screen and did not come back.
fn play_lost_to_a_kill(seed: u32) -> u32 {
    let mut hasher = DefaultHasher::new();
    seed.hash(&mut hasher);
    let (moment, jitter) = (3000 + hasher.finish() % 2000, hasher.finish() % 97);
    let setup = Setup::new().args("--mode sprint-100 --ascii");
    let mut pty = setup.every_drop_clears().start();
    pty.wait_for_piece();
    for tenth in 0..moment / 100 {
        pty.send(" ");
        pty.until("the clock", |screen| u64::from(clock(screen)) > 100 * tenth);
    }
    thread::sleep(Duration::from_millis(jitter));
    let seen = clock(&kill(&mut pty));

    let again = pty.setup.again().args("--ascii").start();
    again.see("Continue Sprint 100");
    let [replay] = &replays(&again)[..] else {
        panic!("there is not one replay");
    };
    assert!(replay.verify());
    again.send(ENTER);
    again.see(&format!(" {} / 100", replay.summary.tally.lines));
    seen.saturating_sub(replay.summary.time_ms)
}

/// Makes four kills at a time, as most of each is waiting.
fn most_play_lost(kills: u32) -> u32 {
    let threads = [0, 1, 2, 3].map(|first| {
        thread::spawn(move || (first..kills).step_by(4).map(play_lost_to_a_kill).max())
    });
    let lost = threads.map(|thread| thread.join().unwrap());
    lost.into_iter().flatten().max().unwrap()
}

#[test]
fn a_killed_game_comes_back_with_all_but_its_last_seconds() {
    assert!(most_play_lost(3) < 3000);
}

#[test]
#[ignore = "it takes three minutes"]
fn a_hundred_killed_games_come_back() {
    let lost = most_play_lost(100);
    println!("the most play that a kill lost: {lost} ms");
    assert!(lost < 3000);
}

#[test]
fn a_paused_zen_and_an_open_settings_page_lose_nothing() {
    let mut pty = Setup::new().args("--mode zen --ascii").start();
    pty.wait_for_piece();
    pty.send("  p");
    let score = figure(&pty.see("Paused"), "Score").unwrap().to_owned();
    pty.send(&[DOWN, DOWN, ENTER, DOWN, DOWN, "99", ENTER].concat());
    // Saves are made in order, so the game is on the disk before the setting is.
    let profile = Profile::open(Some(pty.setup.path(""))).unwrap();
    pty.until("the saved setting", |_| {
        profile.settings().unwrap().handling.das == 99
    });
    kill(&mut pty);

    let again = pty.setup.again().start();
    again.see("Continue Zen");
    again.walk(&["Play", "Zen"]);
    again.until("the score", |screen| {
        figure(screen, "Score") == Some(&score)
    });
}
