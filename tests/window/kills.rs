//! SIGKILL in the middle of play.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use arcade::Dice;
use tetris_logic::{Command, Key};
use tetris_profile::{Profile, Replay};

use crate::wallkick;
use crate::xvfb::{Window, wait_for};

const BETWEEN_DROPS: Duration = Duration::from_millis(100);

fn open_zen(folder: &Path) -> Window {
    let settings = "[video]\nvsync = false\nframe_limit = 30\n";
    std::fs::write(folder.join("settings.toml"), settings).unwrap();
    Window::open(
        wallkick(folder).args(["--mode", "zen", "--size", "320x240"]),
        320,
        240,
    )
}

fn kill(mut window: Window) {
    window.signal("KILL");
    assert!(!window.wait().success());
}

/// The newest replay, once the folder holds this many.
fn replay_number(count: usize, folder: &Path) -> Replay {
    let profile = Profile::open(Some(folder.into())).unwrap();
    let newest = wait_for("the game to be recovered", || {
        let files = profile.replays().unwrap();
        (files.len() == count).then(|| files[0].path.clone())
    });
    Replay::read(newest).unwrap()
}

fn drops(replay: &Replay) -> usize {
    let commands = replay.recording.commands().iter();
    commands
        .filter(|(_, command)| *command == Command::Press(Key::HardDrop))
        .count()
}

/// Whether a kill at this moment would leave a game with a piece in it.
fn has_saved_a_piece(folder: &Path) -> bool {
    let copy = tempfile::tempdir().unwrap();
    let mut cp = std::process::Command::new("cp");
    cp.arg("-R")
        .arg(folder.join("."))
        .arg(copy.path())
        .status()
        .unwrap();
    let (games, _) = Profile::open(Some(copy.path().into())).unwrap().recover();
    games
        .iter()
        .any(|game| game.kept.replay.summary.tally.pieces > 0)
}

#[test]
fn a_game_is_saved_as_it_goes_and_the_next_start_recovers_it() {
    let folder = tempfile::tempdir().unwrap();
    let window = open_zen(folder.path());
    wait_for("a piece to be saved", || {
        window.keys(&["space"]);
        has_saved_a_piece(folder.path()).then_some(())
    });
    kill(window);

    let window = open_zen(folder.path());
    let replay = replay_number(1, folder.path());
    assert!(replay.verify() && replay.summary.tally.pieces > 0);
    assert!(!window.stderr().contains("panic"), "{}", window.stderr());
}

/// Each start recovers the game before it, and goes on from its position.
#[test]
#[ignore = "a measurement that takes ten minutes"]
fn a_hundred_kills_at_random_moments_lose_only_the_last_seconds() {
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), Dice::new(1));
    let (mut window, mut losses, mut score) = (open_zen(folder.path()), Vec::new(), 0);
    for count in 1..=100 {
        let end = Instant::now() + Duration::from_secs_f32(3.0 + 2.0 * dice.fraction());
        let mut sent = Vec::new();
        while Instant::now() < end {
            window.keys(&["space"]);
            sent.push(Instant::now());
            sleep(BETWEEN_DROPS.min(end.saturating_duration_since(Instant::now())));
        }
        kill(window);

        window = open_zen(folder.path());
        let replay = replay_number(count, folder.path());
        assert!(replay.verify() && replay.summary.tally.score > score);
        score = replay.summary.tally.score;
        losses.push(
            sent.get(drops(&replay))
                .map_or(Duration::ZERO, |first_lost| end - *first_lost.min(&end)),
        );
    }
    losses.sort();
    println!(
        "lost: {:.2?} at the median, and {:.2?} at worst",
        losses[50], losses[99]
    );
}
