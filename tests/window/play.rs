//! A game played with real keys.

use std::path::Path;
use std::process::Command;

use tetris_logic::{Game, Mode, Move, Ruleset, Start};
use tetris_profile::Replay;

use crate::xvfb::{Window, wait_for};
use crate::{WALLKICK, with_data};

const SEED: u64 = 3;

/// The moves that put each piece as low as it goes, until a line clears, and the game after them.
fn plan() -> (Vec<Move>, Game) {
    let mut game = Game::new(&Start::new(Ruleset::default(), Mode::marathon(), SEED));
    let mut plan = Vec::new();
    while game.tally().lines == 0 {
        let tries = (0..4).flat_map(|turns| (-5..=5).map(move |columns: i32| (turns, columns)));
        let tries = tries.map(|(turns, columns)| {
            let shift = if columns < 0 { Move::Left } else { Move::Right };
            let moves = [
                vec![Move::Clockwise; turns],
                vec![shift; columns.unsigned_abs() as usize],
                vec![Move::Drop],
            ];
            let mut after = game.clone();
            moves
                .concat()
                .into_iter()
                .for_each(|step| after.play(step, |_| ()));
            (moves.concat(), after)
        });
        let height = |game: &Game| game.matrix().tiles().map(|(cell, _)| cell.y).sum::<i32>();
        let (moves, after) = tries
            .min_by_key(|(moves, after)| (height(after), moves.len()))
            .unwrap();
        plan.extend(moves);
        game = after;
    }
    (plan, game)
}

fn key(step: Move) -> &'static str {
    match step {
        Move::Left => "Left",
        Move::Right => "Right",
        Move::Clockwise => "x",
        _ => "space",
    }
}

/// Whether anything bright is in this part of the window, which is written `WxH+X+Y`.
pub fn is_lit(window: &Window, part: &str, scratch: &Path) -> bool {
    brightest(window, part, "max", scratch) > 0.5
}

/// Whether pale text is there. A landscape's bright parts are all strongly coloured.
pub fn has_text(window: &Window, part: &str, scratch: &Path) -> bool {
    brightest(window, part, "min", scratch) > 0.36
}

/// From 0 to 1. `channel` is "max" or "min", for each pixel's strongest channel or its weakest.
fn brightest(window: &Window, part: &str, channel: &str, scratch: &Path) -> f32 {
    let picture = scratch.join("picture.png");
    window.screenshot().save(&picture);
    let answer = Command::new("convert")
        .arg(picture)
        .args(["-crop", part, "-separate", "-evaluate-sequence", channel])
        .args(["-format", "%[fx:maxima]", "info:"])
        .output();
    let answer = String::from_utf8(answer.unwrap().stdout).unwrap();
    answer.parse().unwrap()
}

#[test]
fn real_keys_clear_a_line_and_the_recording_holds_that_game() {
    let folder = tempfile::tempdir().unwrap();
    // It starts with SIGHUP ignored, and must still save at the other signals.
    let mut game = with_data("nohup", folder.path());
    game.args([
        WALLKICK,
        "--seed",
        &SEED.to_string(),
        "--size",
        "640x360",
        "--record",
        "game.wkr",
    ]);
    let mut window = Window::open(&mut game, 640, 360);

    window.keys(&["Return"]);
    // Just above the frame's floor, which is lit during the countdown too.
    wait_for("the first ghost", || {
        is_lit(&window, "40x6+300+320", folder.path()).then_some(())
    });
    let (moves, expected) = plan();
    let keys: Vec<_> = moves.into_iter().map(key).collect();
    window.keys(&keys);
    // A hold shows when the keys before it have all been read.
    window.keys(&["c"]);
    wait_for("the held piece", || {
        is_lit(&window, "50x24+178+68", folder.path()).then_some(())
    });
    assert!(!window.screenshot().is_blank());

    // `timeout` and a hurried Ctrl-C both signal twice.
    window.signal("INT");
    window.signal("TERM");
    window.wait();
    let replay = Replay::read(folder.path().join("game.wkr")).unwrap();
    assert!(replay.verify());
    assert_eq!(
        (replay.summary.tally.lines, &replay.summary.board),
        (1, &expected.matrix().picture())
    );
    assert!(!window.stderr().contains("panic"), "{}", window.stderr());
}
