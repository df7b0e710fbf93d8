//! From a bad game to its review, a retry and a puzzle, with real keys.

use std::path::Path;

use tetris_profile::{Profile, Replay};
use tetris_search::review::{Review, Verdict};

use crate::play::is_lit;
use crate::wallkick;
use crate::xvfb::{Window, wait_for};

const HELD_PIECE: &str = "50x24+178+68";

fn replays(folder: &Path) -> Vec<Replay> {
    let files = std::fs::read_dir(folder.join("replays"))
        .into_iter()
        .flatten();
    files
        .filter_map(|file| Replay::read(file.ok()?.path()).ok())
        .collect()
}

#[test]
fn a_blunder_is_reviewed_retried_and_found_among_the_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let profile = Profile::open(Some(folder.into())).unwrap();
    let agenda = || profile.agenda(jiff::Timestamp::now());
    let mut game = wallkick(folder);
    game.args(["--mode", "sprint", "--seed", "3", "--size", "640x360"]);
    let window = Window::open(&mut game, 640, 360);
    let press_until = |key, what, done: &dyn Fn() -> bool| {
        wait_for(what, || {
            let done = done();
            (!done).then(|| window.keys(&[key]));
            done.then_some(())
        });
    };
    let holds = || is_lit(&window, HELD_PIECE, folder);

    press_until("space", "the game to be lost", &|| {
        !replays(folder).is_empty()
    });
    let review = Review::new(&replays(folder)[0].recording).unwrap();
    let verdicts: Vec<_> = review.judgements().map(|judged| judged.verdict).collect();
    let blunders = verdicts
        .iter()
        .filter(|verdict| **verdict == Verdict::Blunder)
        .count();
    press_until("v", "the review", &|| agenda().due == blunders);
    let first = agenda().blunder.unwrap().number;

    // The review opens on the first mistake or blunder.
    for _ in verdicts[..first as usize]
        .iter()
        .filter(|verdict| **verdict == Verdict::Mistake)
    {
        window.keys(&["Right"]);
        window.screenshot();
    }
    window.keys(&["r"]);
    press_until("c", "the retry", &holds);
    window.keys(&["space", "Escape"]);
    wait_for("the pause", || (!holds()).then_some(()));
    window.keys(&["Up", "Return"]);
    let retried = wait_for("the retry to be saved", || {
        replays(folder).into_iter().find(|replay| replay.taken_over)
    });
    assert_eq!(retried.summary.tally.pieces, first);

    window.keys(&["Down", "Down", "Return"]);
    press_until("space", "the puzzle to be missed", &|| {
        agenda().waiting == 1
    });
    assert!(agenda().blunder.unwrap().number > first);
    assert!(!window.stderr().contains("panic"), "{}", window.stderr());
}
