//! Spins, points and attack.

use tetris_logic::{Event, Mode, Spin};

use crate::table::{Table, rules, start, start_under};

const WELL: &str = "XXXXXXXXX.";
const QUAD: &str = "cw wall_right drop ";
const DOUBLE_SLOT: [&str; 3] = [
    "XXXX......", //
    "XXX...XXXX",
    "XXXX.XXXXX",
];

/// The spin, lines, points and attack of one T.
fn judge(preset: &str, board: &[&str], moves: &str) -> (Spin, u32, u64, u32) {
    let award = Table::new(start(preset, board, "T")).play(moves).awards()[0];
    (award.spin, award.lines, award.points, award.attack)
}

fn earnings(table: &Table) -> Vec<(u64, u32)> {
    let awards = table.awards().into_iter();
    awards.map(|award| (award.points, award.attack)).collect()
}

#[test]
fn both_corners_beside_the_point_make_a_full_spin() {
    let moves = "cw floor cw drop";
    assert_eq!(
        judge("modern", &DOUBLE_SLOT, moves),
        (Spin::Full, 2, 1200, 4)
    );
    let single = ["XXXX......", "XXX...XXX.", "XXXX.XXXXX"];
    assert_eq!(judge("modern", &single, moves), (Spin::Full, 1, 800, 2));
    let none = ["XXXX......", "XXX...XXX.", "XXXX.XXXX."];
    assert_eq!(judge("modern", &none, moves), (Spin::Full, 0, 400, 0));
}

#[test]
fn one_corner_beside_the_point_makes_a_mini() {
    let moves = "wall_left floor cw drop";
    assert_eq!(
        judge("modern", &[".XXXXXXXXX"], moves),
        (Spin::Mini, 1, 200, 0)
    );
    assert_eq!(
        judge("modern", &[".XXXXXXXX."], moves),
        (Spin::Mini, 0, 100, 0)
    );
}

#[test]
fn the_last_kick_makes_a_triple_and_turns_a_mini_into_a_full_spin() {
    let mut board = [
        "XX........", //
        "X.........",
        "X.XXXXXXXX",
        "X..XXXXXXX",
        "X.XXXXXXXX",
    ];
    let moves = "floor wall_left cw drop";
    assert_eq!(judge("guideline", &board, moves), (Spin::Full, 3, 1600, 6));
    board[4] = "X..XXXXXXX";
    assert_eq!(judge("guideline", &board, moves), (Spin::Full, 2, 1200, 4));
}

#[test]
fn a_fall_after_the_turn_is_no_spin_but_a_blocked_move_changes_nothing() {
    let board = [".XXXXXXXXX"];
    assert_eq!(judge("modern", &board, "cw wall_left drop").0, Spin::None);
    let moves = "wall_left floor cw left down drop";
    assert_eq!(judge("modern", &board, moves).0, Spin::Mini);
}

#[test]
fn basic_has_no_spins_chains_or_all_clears() {
    let spin = judge("basic", &DOUBLE_SLOT, "cw floor cw drop");
    assert_eq!(spin, (Spin::None, 2, 300, 1));
    let mut table = Table::new(start("basic", &[WELL; 8], "II"));
    assert_eq!(earnings(table.play(&QUAD.repeat(2))), [(800, 4); 2]);
}

#[test]
fn a_ruleset_can_count_any_piece_that_cannot_move() {
    let board = [
        "......X...", //
        "XXXX..XXXX",
        "XXX..XXXXX",
    ];
    let spin = |toml| {
        let mut table = Table::new(start_under(rules(toml), &board, "S"));
        let award = table.play("ccw right floor ccw drop").awards()[0];
        (award.lines, award.spin)
    };
    assert_eq!(spin("turns.spins = 'immobile'"), (2, Spin::Full));
    assert_eq!(spin("turns.spins = 't'"), (2, Spin::None));
}

#[test]
fn plain_clears_and_all_clears_follow_the_table() {
    for (lines, earned) in [(1, (100, 0)), (2, (300, 1)), (3, (500, 2))] {
        let mut table = Table::new(start("modern", &vec![WELL; lines], "I"));
        assert_eq!(earnings(table.play(QUAD)), [earned]);
    }
    for (board, queue, moves, earned) in [
        (&["XXX....XXX"][..], "I", "drop", (900, 10)),
        (&["XXXX..XXXX"; 2], "O", "drop", (1500, 11)),
        (
            &["XXXX..XXXX", "XXXX.XXXXX", "XXXX.XXXXX"],
            "J",
            "cw drop",
            (2300, 12),
        ),
        (&[WELL; 4], "I", QUAD, (2800, 14)),
    ] {
        let mut table = Table::new(start("modern", board, queue));
        assert_eq!(earnings(table.play(moves)), [earned]);
    }
}

#[test]
fn a_back_to_back_all_clear_adds_3200() {
    let mut table = Table::new(start("modern", &[WELL; 8], "II"));
    let earned = earnings(table.play(&QUAD.repeat(2)));
    assert_eq!(earned, [(800, 4), (1200 + 50 + 3200, 4 + 1 + 10)]);
}

#[test]
fn only_a_plain_clear_breaks_back_to_back() {
    let mut table = Table::new(start("modern", &[WELL; 9], "IOII"));
    table
        .play(QUAD)
        .play("wall_left drop")
        .play(&QUAD.repeat(2));
    assert_eq!(earnings(&table), [(800, 4), (0, 0), (1200, 5), (150, 0)]);
    assert_eq!(table.game.chain().difficult, 0);
}

#[test]
fn each_link_of_a_combo_adds_points_and_attack() {
    let start = start_under(rules("field.width = 4"), &["X..."], &"I".repeat(14));
    let mut table = Table::new(start);
    let attacks = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5];
    let expected: Vec<_> = (0..).map(|count| 100 + 50 * count).zip(attacks).collect();
    assert_eq!(earnings(table.play(&"drop ".repeat(14))), expected);
}

#[test]
fn the_level_before_a_clear_multiplies_its_points_but_not_drops_or_attack() {
    let start = start("modern", &[WELL; 13], "III").with_mode(Mode::marathon());
    let mut table = Table::new(start.with_level(3).unwrap());
    table.play(&QUAD.repeat(3));
    assert_eq!(earnings(&table), [(2400, 4), (3750, 5), (3900, 6)]);
    assert_eq!(table.game.tally().score, 10_050 + 3 * 2 * 17);
    assert!(table.events.contains(&Event::LevelUp { level: 4 }));
}
