//! Keys, gravity and the lock delay, to the millisecond.

use tetris_logic::{Buffering, Command, Ending, Event, Handling, Key, Piece, Spin};

use crate::table::{Table, start};

fn handling(change: impl FnOnce(&mut Handling)) -> Handling {
    let mut handling = Handling::default();
    change(&mut handling);
    handling
}

/// A T on the floor, at the start of its lock delay.
fn landed() -> Table {
    let mut table = Table::new(start("modern", &[], "TIO"));
    table.steps("floor");
    table
}

#[test]
fn a_direction_shifts_at_once_then_after_das_then_every_arr() {
    let mut table = Table::new(start("modern", &[], "T"));
    table.press(Key::Right);
    let lefts = [1, 166, 1, 32, 1].map(|ticks| table.run(ticks).left());
    assert_eq!(lefts, [4, 4, 5, 5, 6]);
}

#[test]
fn a_direction_held_in_the_countdown_is_charged_for_the_first_piece() {
    let start = start("modern", &[], "T").with_countdown(1500);
    let mut table = Table::new(start.with_handling(handling(|h| h.arr = 0)));
    assert_eq!(table.press(Key::Left).run(1499).game.active(), None);
    assert_eq!(table.run(2).left(), 0);
    assert_eq!((table.game.time_ms(), table.game.tally().keys), (1, 0));
}

#[test]
fn once_every_key_is_released_nothing_moves_by_itself() {
    let mut table = Table::new(start("modern", &[], "T"));
    table.press(Key::Left).press(Key::Right);
    table.press(Key::SoftDrop).run(10);
    for key in Key::ALL.iter().rev() {
        table.release(*key);
    }
    table.events.clear();
    assert_eq!(table.run(700).events, []);
}

#[test]
fn dcd_postpones_the_repeat_after_a_turn() {
    let handling = handling(|h| (h.das, h.arr, h.dcd) = (70, 0, 50));
    let mut table = Table::new(start("modern", &[], "O").with_handling(handling));
    table.press(Key::Left).run(60).tap(Key::Clockwise);
    assert_eq!([table.run(50).left(), table.run(1).left()], [3, 0]);
}

#[test]
fn a_hard_drop_just_after_a_lock_by_time_is_ignored() {
    let mut table = landed();
    assert_eq!([table.run(499).locks(), table.run(1).locks()], [0, 1]);
    assert_eq!(table.run(98).tap(Key::HardDrop).run(1).locks(), 1);
    assert_eq!(table.tap(Key::HardDrop).run(1).locks(), 2);
    assert_eq!(table.tap(Key::HardDrop).run(1).locks(), 3);
}

#[test]
fn gravity_follows_the_formula_up_to_level_20() {
    for level in 1..=25 {
        let steps = level.min(20) as i32 - 1;
        let row_us = ((0.8 - 0.007 * f64::from(steps)).powi(steps) * 1e6).round() as u32;
        let mut table = Table::new(start("modern", &[], "T").with_level(level).unwrap());
        let ticks = table.frames_until(|table| table.bottom() <= 15);
        assert_eq!(ticks, (4 * row_us).div_ceil(1000), "level {level}");
    }
}

#[test]
fn basic_gravity_is_linear_down_to_80_ms() {
    for level in 1..=15 {
        let mut table = Table::new(start("basic", &[], "T").with_level(level).unwrap());
        let ticks = table.frames_until(|table| table.bottom() == 18);
        assert_eq!(ticks, 800u32.saturating_sub(65 * (level - 1)).max(80));
    }
}

#[test]
fn the_fifteenth_restart_is_the_last() {
    let mut table = landed();
    for key in [Key::Left, Key::Right].repeat(7) {
        table.run(400).tap(key);
    }
    assert_eq!(table.run(400).locks(), 0);
    assert_eq!(table.tap(Key::Left).run(1).locks(), 1);
}

#[test]
fn a_new_lowest_row_gives_the_restarts_back() {
    let mut table = Table::new(start("modern", &["....XX...."], "OT"));
    table.steps("floor").steps(&"cw ".repeat(12)).run(400);
    table.steps("left left floor").steps(&"cw ".repeat(14));
    assert_eq!((table.run(499).locks(), table.bottom()), (0, 0));
    assert_eq!(table.run(1).locks(), 1);
}

#[test]
fn a_piece_wiggled_over_a_gap_still_locks() {
    let mut table = Table::new(start("modern", &["XXXXX..XXX"], "OT"));
    table.steps("floor");
    for key in [Key::Right, Key::Left].repeat(8) {
        table.run(400).tap(key);
    }
    assert_eq!(table.run(1).locks(), 1);
}

#[test]
fn a_kick_that_lifts_the_piece_gives_no_restarts_back() {
    let mut table = landed();
    table.steps(&"left right ".repeat(7)).steps("cw ccw");
    assert_eq!((table.run(999).locks(), table.bottom()), (0, 1));
    assert_eq!(table.run(1).locks(), 1);
}

#[test]
fn touching_down_and_lifting_off_within_a_tick_cannot_stall() {
    let mut table = Table::new(start("modern", &[], "TI"));
    table.steps("cw floor ccw");
    assert_eq!(table.run(900).steps("cw ccw").run(99).bottom(), 1);
    assert_eq!(table.run(1).bottom(), 0);
}

#[test]
fn a_clear_delay_lasts_200_ms_and_ignores_a_hard_drop() {
    let mut table = Table::new(start("guideline", &["XXX....XXX"], "IT"));
    assert!(table.tap(Key::HardDrop).run(1).board().is_empty());
    assert_eq!(table.tap(Key::HardDrop).run(199).game.active(), None);
    assert_eq!((table.run(1).piece(), table.run(9).locks()), (Piece::T, 1));
}

#[test]
fn a_buffered_hold_applies_before_a_buffered_turn() {
    let mut table = Table::new(start("guideline", &["XXX....XXX"], "ITL"));
    table.steps("drop cw hold").run(201);
    assert_eq!(table.game.hold(), Some(Piece::T));
    assert_eq!(table.shape(), "....X...../....X...../....XX....");
}

#[test]
fn the_player_chooses_which_turns_are_buffered() {
    let turned = |buffering, held: bool| {
        let mut table = Table::new(
            start("guideline", &["XXX....XXX"], "IT")
                .with_handling(handling(|h| h.buffering = buffering)),
        );
        match held {
            true => table.steps("ccw").press(Key::Clockwise).steps("drop"),
            false => table.steps("drop").tap(Key::Clockwise),
        };
        table.run(201).shape() != "....X...../...XXX...."
    };
    let choices = [Buffering::Off, Buffering::Tap, Buffering::Held];
    assert_eq!(choices.map(|b| turned(b, false)), [false, true, true]);
    assert_eq!(choices.map(|b| turned(b, true)), [false, false, true]);
}

#[test]
fn a_buffered_turn_is_tried_before_a_block_out() {
    let ending = |moves| {
        let mut board = vec!["...X......"];
        board.extend(["X.XXXXXXX."; 20]);
        let mut table = Table::new(start("modern", &board, "T").with_countdown(10));
        table.steps(moves).run(10).game.over()
    };
    assert_eq!(ending(""), Some(Ending::BlockOut));
    assert_eq!(ending("flip"), None);
}

#[test]
fn a_ruleset_that_fixes_handling_ignores_the_players() {
    let left_after = |preset| {
        let mut table = Table::new(start(preset, &[], "O"));
        table.send(Command::Handling(handling(|h| (h.das, h.arr) = (20, 0))));
        let fixed = table.game.rules().fixes_handling();
        (fixed, table.press(Key::Left).run(100).left())
    };
    assert_eq!(left_after("modern"), (false, 0));
    assert_eq!(left_after("classic"), (true, 3));
}

#[test]
fn a_turn_says_at_once_that_it_would_count_as_a_spin() {
    let mut table = Table::new(start("modern", &[".XXXXXXXXX"], "T"));
    let last = *table.play("wall_left floor cw").events.last().unwrap();
    assert!(matches!(
        last,
        Event::Turned {
            spin: Spin::Mini,
            kicked: true,
            ..
        }
    ));
}
