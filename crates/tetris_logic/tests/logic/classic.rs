//! The figures of `classic`. docs/rulesets.md gives their sources.

use tetris_logic::{Key, Mode, Ruleset};

use crate::table::{Table, rules, start, start_under};

fn at_level(level: u32, board: &[&str], queue: &str) -> Table {
    Table::new(start("classic", board, queue).with_level(level).unwrap())
}

#[test]
fn frame_n_runs_on_tick_1000_n_over_60_0988_rounded_up() {
    let mut table = at_level(0, &[], "T");
    // The 18th row is due in frame 863: 14,359.69 ms.
    assert_eq!([table.run(14_360).bottom(), table.run(1).bottom()], [1, 0]);
}

#[test]
fn gravity_follows_the_table_of_frames() {
    let table = [
        48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3,
    ];
    let frames = table.into_iter().chain([2; 10]).chain([1; 5]);
    for (level, frames) in (0..).zip(frames) {
        let mut table = at_level(level, &[], "T");
        for row in [17, 16] {
            assert_eq!(table.frames_until(|table| table.bottom() == row), frames);
        }
    }
}

#[test]
fn pieces_spawn_in_the_top_rows_and_turn_right_handed() {
    #[rustfmt::skip]
    let pieces: [(&str, &[(i32, &str)]); 7] = [
        ("I", &[(19, "...XXXX..."), (18, ".....X..../.....X..../.....X..../.....X....")]),
        ("O", &[(18, "....XX..../....XX....")]),
        ("S", &[(18, ".....XX.../....XX...."), (18, ".....X..../.....XX.../......X...")]),
        ("Z", &[(18, "....XX..../.....XX..."), (18, "......X.../.....XX.../.....X....")]),
        ("T", &[(18, "....XXX.../.....X...."), (18, ".....X..../....XX..../.....X...."),
                (19, ".....X..../....XXX..."), (18, ".....X..../.....XX.../.....X....")]),
        ("J", &[(18, "....XXX.../......X..."), (18, ".....X..../.....X..../....XX...."),
                (19, "....X...../....XXX..."), (18, ".....XX.../.....X..../.....X....")]),
        ("L", &[(18, "....XXX.../....X....."), (18, "....XX..../.....X..../.....X...."),
                (19, "......X.../....XXX..."), (18, ".....X..../.....X..../.....XX...")]),
    ];
    for (piece, states) in pieces {
        let mut table = at_level(0, &[], piece);
        for (bottom, shape) in states.iter().cycle().take(5) {
            assert_eq!((table.bottom(), &*table.shape()), (*bottom, *shape));
            table.play("cw");
        }
    }
}

#[test]
fn there_is_no_kick_hold_hard_drop_or_ghost_and_one_preview() {
    let mut table = at_level(0, &[], "I");
    table.steps("cw wall_left").frames(1).events.clear();
    table.steps("cw ccw flip hold drop").frames(1);
    assert_eq!(table.events, []);
    assert_eq!(
        (table.game.ghost(), table.game.previews().count()),
        (None, 1)
    );
}

#[test]
fn das_is_16_frames_then_6() {
    let mut table = at_level(0, &[], "O");
    table.press(Key::Left);
    let frames = [3, 2, 1, 0].map(|x| table.frames_until(|table| table.left() == x));
    assert_eq!(frames, [1, 16, 6, 6]);
}

#[test]
fn a_blocked_shift_charges_das_for_the_next_piece_in_either_direction() {
    let mut table = at_level(0, &[], "OO");
    table.steps("wall_left").tap(Key::Left).frames(1);
    table.steps("floor down").frames(1).press(Key::Right);
    table.frames_until(|table| table.game.active().is_some());
    assert_eq!(table.frames_until(|table| table.left() == 5), 1);
}

#[test]
fn das_does_not_charge_in_the_entry_delay() {
    let mut table = at_level(0, &[], "OO");
    table.steps("floor down").frames(1).press(Key::Right);
    table.frames_until(|table| table.game.active().is_some());
    assert!(table.frames_until(|table| table.left() == 5) >= 16);
}

#[test]
fn soft_drop_is_a_row_every_2_frames_and_stops_at_the_lock() {
    let mut table = at_level(0, &[], "OO");
    table.press(Key::SoftDrop).frames(1);
    for row in (0..18).rev() {
        assert_eq!(table.frames_until(|table| table.bottom() == row), 2);
    }
    assert_eq!(table.frames_until(|table| table.locks() == 1), 2);
    assert_eq!(
        (table.frames(40).bottom(), table.game.tally().score),
        (18, 18)
    );
}

#[test]
fn a_piece_locks_when_a_gravity_step_fails() {
    let mut table = at_level(9, &[], "O");
    assert_eq!(table.frames_until(|table| table.locks() == 1), 19 * 6);
}

#[test]
fn the_entry_delay_is_10_to_18_frames_by_the_row_of_the_pivot() {
    let delays = [
        10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18,
    ];
    for row in 0..16 {
        let board = vec![".XXXXXXXXX"; row];
        assert_eq!(
            at_level(0, &board, "II").frames_to_next_piece(),
            delays[row]
        );
        // A T that points down has its pivot one row above its lowest cell.
        assert_eq!(
            at_level(0, &board, "TI").frames_to_next_piece(),
            delays[row + 1]
        );
    }
}

#[test]
fn a_clear_adds_17_to_20_frames_by_the_frame_of_the_lock() {
    let delays = [1, 2, 3, 4].map(|wait| {
        let mut table = at_level(0, &["XXX....XXX"], "I");
        table.frames(wait).frames_to_next_piece() - 10
    });
    assert_eq!(delays, [19, 18, 17, 20]);
}

#[test]
fn lines_score_40_100_300_and_1200_times_one_more_than_the_level() {
    for (lines, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        for level in [0, 18] {
            let mut table = at_level(level, &vec!["XXXXXXXXX."; lines], "I");
            table.play("cw wall_right drop");
            assert_eq!(table.game.tally().score, points * u64::from(level + 1));
        }
    }
}

#[test]
fn the_first_level_up_depends_on_the_start_and_its_clear_scores_at_the_new_level() {
    let narrow = rules("base = 'classic'\nfield.width = 4");
    for (level, lines) in [
        (0, 10),
        (5, 60),
        (9, 100),
        (15, 100),
        (16, 110),
        (18, 130),
        (19, 140),
        (25, 200),
        (26, 200),
        (29, 200),
        (31, 200),
        (32, 210),
        (41, 300),
        (99, 640),
    ] {
        let start = start_under(narrow.clone(), &[], &"I".repeat(700));
        let mut table = Table::new(start.with_mode(Mode::classic()).with_level(level).unwrap());
        let mut level_after = |lines| table.play(&"drop ".repeat(lines)).game.tally().level;
        let levels = [lines - 1, 1, 9, 1].map(&mut level_after);
        assert_eq!(levels, [level, level + 1, level + 1, level + 2]);
        assert_eq!(table.awards()[lines - 1].points, 40 * u64::from(level + 2));
    }
}

#[test]
fn a_game_stored_in_version_1_keeps_its_decimal_level_up() {
    let mut stored = serde_json::to_value(rules("base = 'classic'\nfield.width = 4")).unwrap();
    stored["version"] = 1.into();
    let old: Ruleset = serde_json::from_value(stored).unwrap();
    let saved_again = serde_json::from_str(&serde_json::to_string(&old).unwrap()).unwrap();
    for rules in [old, saved_again] {
        let start = start_under(rules, &[], &"I".repeat(300));
        let mut table = Table::new(start.with_mode(Mode::classic()).with_level(29).unwrap());
        let level_after = |lines| table.play(&"drop ".repeat(lines)).game.tally().level;
        assert_eq!([239, 1].map(level_after), [29, 30]);
    }
}
