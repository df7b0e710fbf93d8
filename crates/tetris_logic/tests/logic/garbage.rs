//! Garbage: waiting, cancelling and rising.

use std::collections::BTreeSet;

use tetris_logic::Event;

use crate::table::{Table, rules, start, start_under};

/// The hole of each garbage row, from the top.
fn holes(table: &Table) -> Vec<usize> {
    let rows = table.board().into_iter().filter(|row| row.contains('X'));
    rows.map(|row| row.find('.').unwrap()).collect()
}

fn waiting(table: &Table) -> Vec<u32> {
    table.game.incoming().map(|(lines, _)| lines).collect()
}

#[test]
fn garbage_rises_at_a_lock_once_it_has_waited_500_ms() {
    let mut table = Table::new(start("modern", &[], "OO"));
    table.game.receive(3);
    assert_eq!(holes(table.run(499).steps("drop").run(1)).len(), 0);
    assert_eq!(holes(table.steps("drop").run(1)).len(), 3);
    assert!(table.events.contains(&Event::GarbageRose { rows: 3 }));
}

#[test]
fn garbage_waits_half_a_second_under_every_preset_but_league() {
    for preset in ["modern", "guideline", "basic", "classic", "master"] {
        let mut table = Table::new(start(preset, &[], ""));
        table.game.receive(1);
        let mut ready = |ticks| table.run(ticks).game.incoming().all(|(_, ready)| ready);
        assert_eq!([ready(499), ready(1)], [false, true], "{preset}");
    }
}

#[test]
fn a_clear_holds_garbage_back() {
    let mut table = Table::new(start("modern", &["XXX....XXX", "...XXXX..."], "I"));
    table.game.receive(2);
    table.run(500).play("drop");
    assert_eq!((table.game.tally().lines, waiting(&table)), (1, vec![2]));
}

#[test]
fn attack_cancels_the_oldest_garbage_and_only_the_rest_is_sent() {
    let quad_against = |attacks: &[u32]| {
        let mut table = Table::new(start("modern", &["XXXXXXXXX."; 5], "I"));
        attacks.iter().for_each(|lines| table.game.receive(*lines));
        table.play("cw wall_right drop");
        assert_eq!(table.awards()[0].attack, 4);
        let sent = table.events.iter().find_map(|event| match event {
            Event::AttackSent { lines } => Some(*lines),
            _ => None,
        });
        (waiting(&table), sent)
    };
    assert_eq!(quad_against(&[3, 5]), (vec![4], None));
    assert_eq!(quad_against(&[1]), (vec![], Some(3)));
}

#[test]
fn at_most_eight_rows_rise_at_a_time_and_an_attack_keeps_its_hole() {
    let mut table = Table::new(start("modern", &[], "OO"));
    table.game.receive(11);
    assert_eq!(holes(table.run(500).play("drop")).len(), 8);
    let holes = holes(table.play("drop"));
    assert_eq!(holes, [holes[0]; 11]);
}

#[test]
fn each_attack_draws_its_own_hole_from_every_column() {
    let mut pairs = BTreeSet::new();
    for seed in 0..100 {
        let mut table = Table::new(start("modern", &[], "O").with_seed(seed));
        table.game.receive(1);
        table.game.receive(1);
        pairs.insert(holes(table.run(500).play("drop")));
    }
    let columns: BTreeSet<_> = pairs.iter().map(|pair| pair[1]).collect();
    assert!(columns.into_iter().eq(0..10) && pairs.len() > 40);
}

#[test]
fn a_ruleset_can_move_the_hole_from_row_to_row() {
    let rules = rules("garbage.hole_change_percent = 100");
    let mut table = Table::new(start_under(rules, &[], "O"));
    table.game.receive(8);
    let holes = holes(table.run(500).play("drop"));
    assert!(holes.len() == 8 && holes.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn no_line_is_lost_when_many_attacks_wait() {
    let mut table = Table::new(start("modern", &[], ""));
    (0..100).for_each(|_| table.game.receive(2));
    assert_eq!(waiting(&table).iter().sum::<u32>(), 200);
}
