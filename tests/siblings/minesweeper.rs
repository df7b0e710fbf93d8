use crate::program::{Running, command};

const SAVED: &str = include_str!("fixtures/minesweeper-v1.toml");
const SEED: u64 = 7;
/// The board of that seed after a first click in the middle. A seed means the same for ever.
const BOARD: [&str; 9] = [
    ".**......",
    ".....*...",
    ".........",
    ".........",
    "......*..",
    "*.....*..",
    "......*..",
    "*.*......",
    ".*.......",
];
/// The height that the board has on the stage.
const ROOM: f32 = 540.0;

/// Each cell's column and row from the middle, and whether it holds a mine.
fn cells() -> impl Iterator<Item = (i32, i32, bool)> {
    let row = |(y, row): (i32, &'static str)| {
        (-4..)
            .zip(row.chars())
            .map(move |(x, mark)| (x, y, mark == '*'))
    };
    (-4..).zip(BOARD).flat_map(row)
}

fn assert_won(game: &Running, before: &str) {
    let saved = game.wait_for_save(before);
    let time = saved
        .lines()
        .find_map(|line| line.strip_prefix("9x9-10 = "))
        .unwrap();
    assert!(time.parse::<u32>().unwrap() < 3_600_000);
    assert_eq!(
        saved,
        before
            .replace("3600000", time)
            .replace("version = 1", "version = 2")
    );
}

fn win_by_mouse(size: (u32, u32)) {
    let game = Running::open("minesweeper", SEED, size, SAVED);
    game.click(240.0, 0.0, 1);
    game.wait_for_play();
    let side = (ROOM * game.scale() / 9.0).floor() / game.scale();
    let click = |x: i32, y: i32, button| game.click(x as f32 * side, -y as f32 * side, button);
    click(0, 0, 1);
    // Every cell gets a left click, so a flag that missed its mine loses the game.
    for (x, y, _) in cells().filter(|&(.., mine)| mine) {
        click(x, y, 3);
    }
    for (x, y, _) in cells() {
        click(x, y, 1);
    }
    assert_won(&game, SAVED);
}

#[test]
fn it_is_won_by_mouse_in_a_wide_window() {
    win_by_mouse((1280, 720));
}

#[test]
fn it_is_won_by_mouse_in_a_small_tall_window() {
    win_by_mouse((521, 600));
}

#[test]
fn it_is_won_by_keyboard_alone() {
    let saved = include_str!("fixtures/minesweeper-v2.toml");
    let game = Running::open("minesweeper", SEED, (640, 360), saved);
    game.window.keys(&["Return"]);
    game.wait_for_play();
    let (mut keys, mut at) = (vec!["space"], (0, 0));
    for (x, y, mine) in cells() {
        keys.extend((x..at.0).map(|_| "Left").chain((at.0..x).map(|_| "Right")));
        keys.extend((y..at.1).map(|_| "Up").chain((at.1..y).map(|_| "Down")));
        keys.push(if mine { "x" } else { "space" });
        at = (x, y);
    }
    game.window.keys(&keys);
    assert_won(&game, saved);
}

#[test]
fn an_impossible_board_is_refused_with_the_allowed_range() {
    for (flags, range) in [
        (["--width", "101"], "4 to 100"),
        (["--height", "-3"], "4 to 100"),
        (["--mines", "73"], "1 to 72"),
        (["--mines", "0"], "1 to 72"),
    ] {
        let output = command("minesweeper").args(flags).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(message.contains(range), "{message}");
    }
}

#[test]
fn an_unknown_language_is_bad_usage() {
    let data = tempfile::tempdir().unwrap();
    let mut command = command("minesweeper");
    let command = command.args(["--language", "tlh", "--data-dir"]);
    let output = command.arg(data.path()).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains("use one of: en, zh-Hans"), "{message}");
}
