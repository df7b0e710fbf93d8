//! Handling that comes from TETR.IO, and the options that its players ask for.

use serde_json::{Value, json};
use tetris_logic::{Buffering, Frames, Handling, Key, Piece, TetrioHandling};

use crate::table::{Table, start};

fn converted(theirs: Value) -> Handling {
    Handling::from(serde_json::from_value::<TetrioHandling>(theirs).unwrap())
}

fn table(handling: Handling, board: &[&str], queue: &str) -> Table {
    Table::new(start("league", board, queue).with_handling(handling))
}

#[test]
fn every_tenth_of_a_frame_survives_milliseconds_and_text() {
    for frames in (0..=600).map(Frames::from_tenths) {
        assert_eq!(Frames::from_ms(frames.ms()), frames);
        assert_eq!(frames.to_string().parse(), Ok(frames));
    }
    let tenths = |text: &str| text.parse().ok().map(Frames::tenths);
    let good = [" 7,3 ", ".5", "7.", "0.30000000000000004", "7.2999999"];
    assert_eq!(good.map(tenths), [73, 5, 70, 3, 73].map(Some));
    assert_eq!(
        ["", ".", "-1", "60.1", "1e3", "7.3.1", "99999999999", "٧"].map(tenths),
        [None; 8]
    );
}

#[test]
fn their_settings_come_back_as_they_were() {
    let theirs = json!({
        "das": 6.4, "arr": 0.1, "dcd": 2, "sdf": 41, "safelock": false, "cancel": true,
        "may20g": true, "irs": "hold", "ihs": "off",
    });
    let ours = converted(theirs.clone());
    assert_eq!(
        (ours.das, ours.arr, ours.dcd, ours.sdf, ours.guard),
        (107, 2, 33, 0, 0)
    );
    assert_eq!(
        (ours.buffering, ours.hold_buffering),
        (Buffering::Held, Some(Buffering::Off))
    );
    assert_eq!(
        TetrioHandling::from(ours),
        serde_json::from_value(theirs).unwrap()
    );
}

#[test]
fn repeats_keep_to_tenths_of_a_frame_and_come_before_a_key_at_the_same_time() {
    // DAS ends at 166.7 ms, and repeats follow at 200, 233.3 and 266.7.
    let left_after = |held| {
        let mut table = table(converted(json!({"das": 10, "arr": 2})), &[], "I");
        table.steps("wall_left").press(Key::Right).run(held);
        table.release(Key::Right).run(100).left()
    };
    assert_eq!(
        [165, 166, 199, 200, 265, 266].map(left_after),
        [1, 2, 2, 3, 4, 5]
    );
}

#[test]
fn the_other_direction_keeps_its_charge_unless_that_is_cancelled() {
    let left_after = |cancel: bool, released| {
        let mut table = table(
            converted(json!({"das": 6, "arr": 0, "cancel": cancel})),
            &[],
            "O",
        );
        table.press(Key::Left).run(90).press(Key::Right).run(90);
        table.release(released).run(20).left()
    };
    assert_eq!(
        [false, true].map(|cancel| left_after(cancel, Key::Right)),
        [0, 4]
    );
    assert_eq!(
        [false, true].map(|cancel| left_after(cancel, Key::Left)),
        [8, 4]
    );
}

#[test]
fn the_das_cut_holds_back_only_a_piece_that_follows_a_blocked_one() {
    let handling = converted(json!({"das": 6, "arr": 0, "dcd": 3}));
    let mut blocked = table(handling, &[], "OO");
    blocked.press(Key::Left).run(200).tap(Key::HardDrop);
    assert_eq!([50, 1].map(|ms| blocked.run(ms).left()), [4, 0]);

    let mut free = table(handling, &[], "OO");
    free.press(Key::Left).run(90).tap(Key::HardDrop);
    assert_eq!([10, 1].map(|ms| free.run(ms).left()), [4, 0]);
}

#[test]
fn a_release_that_comes_with_a_hard_drop_stops_the_next_piece_from_shifting() {
    let mut table = table(converted(json!({"das": 6, "arr": 0})), &[], "OO");
    table.press(Key::Left).run(200);
    assert_eq!(
        table.press(Key::HardDrop).release(Key::Left).run(5).left(),
        4
    );
}

#[test]
fn soft_drop_is_at_least_three_rows_a_second_times_the_factor_and_a_key_adds_a_step() {
    let fallen = |handling, turns| {
        let mut table = table(handling, &[], "O");
        table.run(40).press(Key::SoftDrop);
        for _ in 0..5 {
            table.run(40);
            if turns {
                table.tap(Key::Clockwise);
            }
        }
        20 - table.run(1).bottom()
    };
    let mut theirs = converted(json!({"sdf": 20}));
    assert_eq!([false, true].map(|turns| fallen(theirs, turns)), [12, 16]);
    theirs.sdf_min_gravity = 0;
    assert_eq!(fallen(theirs, true), 4);
}

#[test]
fn an_instant_soft_drop_can_come_before_each_shift() {
    let left = |may20g: bool| {
        let theirs = json!({"das": 6, "arr": 0, "sdf": 41, "may20g": may20g});
        let mut table = table(converted(theirs), &["X..XXXXXXX"], "O");
        table.press(Key::SoftDrop).press(Key::Left).run(150).left()
    };
    assert_eq!([false, true].map(left), [0, 1]);
}

#[test]
fn a_soft_drop_that_does_not_carry_needs_a_new_press_for_each_piece() {
    for next_piece in [Key::HardDrop, Key::Hold] {
        let mut handling = converted(json!({"sdf": 41}));
        handling.soft_drop_carries = false;
        let mut table = table(handling, &[], "OT");
        table.press(Key::SoftDrop).tap(next_piece).run(10);
        assert_eq!((table.piece(), table.bottom()), (Piece::T, 21));
        assert!(table.tap(Key::SoftDrop).run(1).bottom() <= 2);
    }
}

#[test]
fn the_later_soft_drop_key_sets_the_speed() {
    let mut handling = Handling::default();
    (handling.sdf, handling.sdf2) = (10, 50);
    let mut table = Table::new(start("modern", &[], "O").with_handling(handling));
    assert_eq!(table.press(Key::SoftDrop).run(100).bottom(), 18);
    assert_eq!(table.press(Key::SoftDrop2).run(100).bottom(), 13);
    assert_eq!(table.release(Key::SoftDrop2).run(100).bottom(), 12);
    assert_eq!(table.release(Key::SoftDrop).run(100).bottom(), 12);
}

#[test]
fn a_held_hold_and_a_held_turn_apply_at_the_spawn_each_by_its_own_setting() {
    let spawned = |theirs| {
        let mut table = table(converted(theirs), &[], "OOTI");
        table
            .press(Key::Hold)
            .press(Key::Flip)
            .tap(Key::HardDrop)
            .run(2);
        (table.piece(), table.shape())
    };
    assert_eq!(spawned(json!({"ihs": "hold"})).0, Piece::O);
    assert_eq!(
        spawned(json!({"irs": "hold"})),
        (Piece::T, "...XXX..../....X.....".into())
    );
}
