//! The figures of `master`. docs/rulesets.md gives their sources.

use tetris_logic::{Ending, Key, Mode};

use crate::table::{Table, start};

const WELL: &str = "XXXXXXXXX.";

fn at_level(level: u32, board: &[&str], queue: &str) -> Table {
    Table::new(start("master", board, queue).with_level(level).unwrap())
}

fn climbing(level: u32, board: &[&str], queue: &str) -> Table {
    let start = start("master", board, queue).with_mode(Mode::master());
    Table::new(start.with_level(level).unwrap())
}

#[test]
fn there_are_60_frames_a_second() {
    let mut table = at_level(0, &[], "T");
    // The first row is due in frame 63: 1,050 ms.
    assert_eq!([table.run(1050).bottom(), table.run(1).bottom()], [18, 17]);
}

#[test]
fn gravity_follows_the_table_and_its_whole_rows_apply_at_the_spawn() {
    #[rustfmt::skip]
    let steps = [
        (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64),
        (100, 80), (120, 96), (140, 112), (160, 128), (170, 144), (200, 4), (220, 32), (230, 64),
        (233, 96), (236, 128), (239, 160), (243, 192), (247, 224), (251, 256), (300, 512),
        (330, 768), (360, 1024), (400, 1280), (420, 1024), (450, 768), (500, 5120), (999, 0),
    ];
    for pair in steps.windows(2) {
        let [(first, speed), (next, _)] = [pair[0], pair[1]];
        for level in [first, next - 1] {
            let mut table = at_level(level, &[], "T");
            for frame in 0..=18 * 256 / speed {
                let rows = (speed / 256 + frame * speed / 256).min(18);
                assert_eq!(table.bottom(), 18 - rows, "level {level}, frame {frame}");
                table.frames(1);
            }
        }
    }
}

#[test]
fn at_20g_a_charged_shift_comes_after_the_fall() {
    let mut table = at_level(500, &["XXXX..XXX."], "IO");
    table.steps("wall_right down").frames(1).press(Key::Left);
    table.frames_until(|table| table.game.active().is_some());
    assert_eq!((table.frames(5).left(), table.bottom()), (4, 0));
}

#[test]
fn delays_shorten_by_section() {
    // From the lock to the spawn without and with a clear, then DAS, then the lock delay.
    for (levels, entry, clear, das, lock) in [
        ([0, 499], 27, 40 + 27, 15, 30),
        ([500, 599], 27, 25 + 27, 9, 30),
        ([600, 699], 27, 16 + 18, 9, 30),
        ([700, 799], 18, 12 + 14, 9, 30),
        ([800, 899], 14, 6 + 8, 9, 30),
        ([900, 998], 14, 6 + 8, 7, 17),
    ] {
        for level in levels {
            let table = |board| at_level(level, board, "I");
            assert_eq!(table(&[]).frames_to_next_piece(), entry);
            assert_eq!(table(&["XXX....XXX"]).frames_to_next_piece(), clear);
            let locked = |table: &Table| table.locks() == 1;
            assert_eq!(table(&[]).steps("floor").frames_until(locked), lock);

            let mut table = table(&[]);
            table.press(Key::Left);
            let shifts = [2, 1, 0].map(|x| table.frames_until(|table| table.left() == x));
            assert_eq!(shifts, [1, das, 1]);
        }
    }
}

#[test]
fn das_charges_in_the_entry_delay_but_not_in_the_clear_delay() {
    let frames_to_shift = |level| {
        let mut table = at_level(level, &["XXX....XXX"], "IO");
        table.steps("down").frames(1).press(Key::Left);
        table.frames_until(|table| table.game.active().is_some());
        table.frames_until(|table| table.left() == 3)
    };
    assert_eq!([700, 800].map(frames_to_shift), [1, 2]);
}

#[test]
fn only_a_fall_restarts_the_lock_delay() {
    let locked = |table: &Table| table.locks() == 1;
    let mut table = at_level(500, &["....XX...."], "O");
    assert_eq!(table.frames(20).steps("left cw").frames_until(locked), 10);
    let mut table = at_level(500, &["....XX...."], "O");
    assert_eq!(table.frames(20).steps("left left").frames_until(locked), 30);
}

#[test]
fn a_hard_drop_does_not_lock_and_a_soft_drop_locks_as_it_lands() {
    let mut table = at_level(0, &[], "O");
    assert_eq!(
        (table.tap(Key::HardDrop).frames(29).bottom(), table.locks()),
        (0, 0)
    );
    let mut table = at_level(0, &[], "O");
    table.press(Key::SoftDrop);
    assert_eq!(table.frames_until(|table| table.locks() == 1), 18);
}

#[test]
fn pieces_spawn_in_the_top_rows_and_turn_on_their_lowest_row() {
    #[rustfmt::skip]
    let pieces: [(&str, &[&str]); 7] = [
        ("I", &["...XXXX...", ".....X..../.....X..../.....X..../.....X...."]),
        ("O", &["....XX..../....XX...."]),
        ("S", &["....XX..../...XX.....", "...X....../...XX...../....X....."]),
        ("Z", &["...XX...../....XX....", ".....X..../....XX..../....X....."]),
        ("T", &["...XXX..../....X.....", "....X...../...XX...../....X.....",
                "....X...../...XXX....", "....X...../....XX..../....X....."]),
        ("J", &["...XXX..../.....X....", "....X...../....X...../...XX.....",
                "...X....../...XXX....", "....XX..../....X...../....X....."]),
        ("L", &["...XXX..../...X......", "...XX...../....X...../....X.....",
                ".....X..../...XXX....", "....X...../....X...../....XX...."]),
    ];
    for (piece, states) in pieces {
        let mut table = at_level(0, &[], piece);
        let bottoms = if piece == "I" { [19, 17] } else { [18, 18] };
        for turns in 0..5 {
            let expected = (bottoms[turns % 2], states[turns % states.len()]);
            assert_eq!((table.bottom(), &*table.shape()), expected);
            table.play("cw");
        }
    }
}

#[test]
fn a_turn_kicks_one_right_or_one_left_but_never_an_i() {
    let shape = |piece, moves| at_level(0, &[], piece).play(moves).shape();
    assert_eq!(shape("T", "ccw wall_left cw"), "XXX......./.X........");
    assert_eq!(shape("T", "cw wall_right ccw"), ".......XXX/........X.");
    assert_eq!(shape("I", "cw wall_left cw"), shape("I", "cw wall_left"));
    // Both kicks are free here, and the right one wins.
    let mut table = at_level(0, &["...X......", "..........", ".........."], "S");
    assert_eq!(table.play("right floor left cw").left(), 4);
}

#[test]
fn a_flat_piece_does_not_kick_when_its_first_blocked_cell_is_in_the_centre() {
    let turns = |roof, piece| {
        let mut table = at_level(0, &[roof, "..........", ".........."], piece);
        let before = table.play("wall_right floor left left left left").shape();
        table.play("cw").shape() != before
    };
    for piece in ["T", "J"] {
        assert!(!turns("....X.....", piece));
    }
    assert!(turns("...X......", "L"));
}

#[test]
fn a_turn_applies_at_the_spawn_only_if_its_key_is_down() {
    let next_shape = |held: bool| {
        let mut table = at_level(500, &[], "OT");
        table
            .steps("wall_left down")
            .frames(1)
            .press(Key::Clockwise);
        if !held {
            table.release(Key::Clockwise);
        }
        table.frames(27).shape()
    };
    assert_eq!(next_shape(true), "....X...../...XX...../....X.....");
    assert_eq!(next_shape(false), "...XXX..../....X.....");
}

#[test]
fn each_piece_and_line_is_a_level_but_only_a_line_passes_a_stop() {
    for stop in [99, 399] {
        let mut table = climbing(stop - 1, &[WELL], "OOI");
        let mut level = |moves| table.play(moves).game.tally().level;
        assert_eq!(
            [level("wall_left drop"), level("wall_left drop")],
            [stop; 2]
        );
        assert_eq!(level("cw wall_right drop"), stop + 2);
    }
}

#[test]
fn the_last_stop_is_998_and_the_game_ends_at_999() {
    let mut table = climbing(997, &["XXXX..XXXX"; 2], "IIO");
    table.play("wall_left drop wall_right drop");
    assert_eq!((table.game.tally().level, table.game.over()), (998, None));
    table.play("drop");
    assert_eq!(table.game.tally().level, 999);
    assert_eq!(table.game.over(), Some(Ending::Goal));
}

#[test]
fn the_score_follows_the_arcade_formula() {
    let mut table = climbing(10, &[WELL; 8], "II");
    // A hard drop of 17 rows, then a lock by one frame of soft drop, 2 frames after the spawn.
    table.steps("cw wall_right drop").frames(2);
    table.press(Key::SoftDrop).frames(1).release(Key::SoftDrop);
    let first = (4 + 1 + 2 * 17) * 4 * 7 + 7 + 7 * (30 - 2);
    assert_eq!(table.game.tally().score, first);

    // At level 15: 17 frames of soft drop, a combo of 13, an all clear, and no speed bonus.
    table.frames(67 + 30).steps("cw wall_right");
    table.press(Key::SoftDrop).frames(17);
    assert_eq!(table.game.tally().score - first, (5 + 17) * 4 * 13 * 4 + 10);
}
