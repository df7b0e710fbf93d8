//! The `league` preset, and the keys that it and its variants use.

use proptest::prelude::*;
use tetris_logic::{
    Arrival, Award, Chain, Clear, Command, Ending, Event, Game, Move, Ruleset, Spin,
};

use crate::table::{Table, rules, start, start_under};

const WELL: &str = "XXXXXXXXX.";
const INTO_THE_WELL: &str = "cw wall_right drop";

fn league(changes: &str) -> Ruleset {
    rules(&format!("base = 'league'\n{changes}"))
}

fn clear(lines: u32, spin: Spin) -> Clear {
    Clear {
        lines,
        spin,
        ..Clear::default()
    }
}

fn chain(clears: u32, difficult: u32) -> Chain {
    let mut chain = Chain::default();
    (chain.clears, chain.difficult) = (clears, difficult);
    chain
}

fn award(rules: &Ruleset, clear: Clear, clears: u32, difficult: u32) -> Award {
    rules.award_for(clear, &mut chain(clears, difficult))
}

#[test]
fn a_combo_multiplies_the_attack_and_even_singles_come_to_send() {
    let rules = league("");
    let combo = |clear| [0, 1, 2, 3, 6, 16].map(|count| award(&rules, clear, count, 0).attack);
    assert_eq!(combo(clear(1, Spin::None)), [0, 0, 1, 1, 2, 3]);
    assert_eq!(combo(clear(2, Spin::Full)), [4, 5, 6, 7, 10, 20]);
}

#[test]
fn breaking_a_chain_of_five_or_more_surges_in_thirds() {
    let rules = league("");
    let broken = |length| award(&rules, clear(2, Spin::None), 0, length).attacks();
    assert_eq!(broken(4), [0, 0, 0, 1, 0]);
    assert_eq!(broken(5), [1, 1, 2, 1, 0]);
    assert_eq!(broken(9), [3, 3, 2, 1, 0]);
    assert_eq!(rules.surge(chain(0, 9), 0), 8);
    let kept = award(&rules, clear(1, Spin::Mini), 0, 9);
    assert_eq!((kept.attack, kept.back_to_back_count), (1, 9));
}

#[test]
fn an_all_clear_keeps_the_chain_and_sends_five_apart() {
    let all_clear = |lines| Clear {
        all_clear: true,
        ..clear(lines, Spin::None)
    };
    let double = award(&league(""), all_clear(2), 0, 6);
    assert_eq!(double.attacks(), [0, 0, 0, 2, 5]);
    let count = |changes| award(&league(changes), all_clear(4), 0, 6).back_to_back_count;
    assert_eq!(
        ["", "attack.all_clear_chain_adds = true"].map(count),
        [6, 7]
    );
    let unpaid = league("attack.all_clear_chain_sends = false");
    assert_eq!(award(&unpaid, all_clear(2), 0, 6).attack, 6);
}

#[test]
fn attack_grows_after_three_minutes() {
    let quad = |time_ms| Clear {
        time_ms,
        ..clear(4, Spin::None)
    };
    let attack = |time| award(&league(""), quad(time), 0, 0).attack;
    assert_eq!(
        [180_000, 211_249, 211_250, 305_000].map(attack),
        [4, 4, 5, 8]
    );
}

proptest! {
    #[test]
    #[allow(clippy::float_arithmetic)]
    fn the_integer_attack_is_that_of_the_formula_in_real_numbers(
        lines in 1..=4_u32, combo in 0..100_u32, length in 0..200_u32, frames in 0..20_000_u32,
    ) {
        static RULES: std::sync::LazyLock<Ruleset> =
            std::sync::LazyLock::new(|| league("attack.chaining = true"));
        let mut attack = [0.0, 1.0, 2.0, 4.0][lines as usize - 1];
        let log = (0.8 * f64::from(length)).ln_1p();
        if length > 0 {
            attack += (1.0 + log).floor() + if length > 1 { (1.0 + log.fract()) / 3.0 } else { 0.0 };
        }
        attack *= 1.0 + f64::from(combo) / 4.0;
        if combo > 1 {
            attack = f64::max(attack, (1.25 * f64::from(combo)).ln_1p());
        }
        attack *= 1.0 + 0.008 * f64::from(frames) / 60.0;
        let time_ms = 180_000 + (frames * 100 + 3) / 6;
        let ours = award(&RULES, Clear { time_ms, ..clear(lines, Spin::Mini) }, combo, length);
        let bounds = (attack - 1e-5) as u32..=(attack + 1e-5) as u32;
        prop_assert!(bounds.contains(&ours.attack), "{} for {attack}", ours.attack);
    }
}

#[test]
fn the_largest_values_do_not_overflow() {
    let rules = league(
        "[attack]\nfull = [100]\nback_to_back = 100\nall_clear = 100\nsurge_base = 100\n\
         multiplier = 100000000\ngrowth = 1000000",
    );
    let late = |spin| Clear {
        time_ms: u32::MAX,
        ..clear(1, spin)
    };
    let attack = |spin| award(&rules, late(spin), u32::MAX, u32::MAX);
    assert_eq!(attack(Spin::Full).attack, 200 * 2501 * 1000);
    assert_eq!(attack(Spin::None).surge, 10_096 * 1000);
}

#[test]
fn a_piece_that_cannot_move_is_a_mini() {
    let spin = |spins: &str, board: &[&str], piece, moves| {
        let rules = league(&format!("turns.spins = '{spins}'"));
        Table::new(start_under(rules, board, piece))
            .play(moves)
            .awards()[0]
            .spin
    };
    let kinds = ["t", "all_mini", "all_mini_plus", "immobile"];
    let board = ["XXXX..XXXX", "XXX..XXXXX"];
    let s = kinds.map(|kind| spin(kind, &board, "S", "cw left floor cw drop"));
    assert_eq!(s, [Spin::None, Spin::Mini, Spin::Mini, Spin::Full]);
    let t = kinds.map(|kind| {
        league(&format!("turns.spins = '{kind}'")).immobile_spin(tetris_logic::Piece::T)
    });
    assert_eq!(t, [Spin::None, Spin::None, Spin::Mini, Spin::Mini]);
}

#[test]
fn a_quad_of_garbage_sends_one_more_and_cancels_double_in_the_opener() {
    let left = |changes| {
        let mut table = Table::new(start_under(league(changes), &[WELL; 5], "I"));
        table.game.receive(12);
        assert_eq!(table.play(INTO_THE_WELL).awards()[0].attack, 5);
        table.game.incoming().map(|(lines, _)| lines).sum::<u32>()
    };
    assert_eq!(["", "garbage.opener_pieces = 0"].map(left), [2, 7]);

    let mut table = Table::new(start("league", &[WELL; 9], "II"));
    table.game.receive(3);
    table.play(INTO_THE_WELL);
    assert!(table.events.contains(&Event::AttackSent { lines: 2 }));
}

#[test]
fn the_parts_of_an_attack_arrive_apart() {
    let start = start("league", &[WELL; 4], "I");
    let (mut game, other) = (Game::new(&start), Game::new(&start));
    for step in [Move::Clockwise, Move::WallRight, Move::Drop] {
        game.push(Command::Step(step));
    }
    game.input(|_| ());
    game.lock(|_| ());
    game.clear(|_| ());
    game.score(|_| ());
    let arrivals = Arrival::exchange([&game, &other], [10, 0]);
    assert_eq!(arrivals, [None, Some(Arrival::Attacks([0, 0, 0, 5, 5]))]);
}

#[test]
fn a_piece_spawns_a_row_higher_and_falls_faster_after_two_minutes() {
    let mut table = Table::new(start("league", &[], "O"));
    assert_eq!(
        [0, 33, 1, 832, 1].map(|ms| table.run(ms).bottom()),
        [21, 21, 20, 20, 19]
    );

    // Ten seconds add 2.1 rows a second to the first 1.2.
    let mut table = Table::new(start_under(league("gravity.growth_after = 0"), &[], "OO"));
    table.run(10_000).steps("hold").run(2000);
    assert_eq!(table.bottom(), 21 - 7);
}

#[test]
fn a_lock_out_of_view_ends_nothing_and_a_clear_lifts_a_blocked_spawn() {
    let mut table = Table::new(start("league", &["XX........"; 20], "O"));
    assert_eq!(table.play("wall_left drop").game.over(), None);

    // The O clears the top row, and its upper half comes down into the spawn.
    let mut board = vec!["XXXX..XXXX"];
    board.extend(["XXXXXXXXX."; 21]);
    let after_clear = |changes| {
        let mut table = Table::new(start_under(league(changes), &board, "OT"));
        table.play("drop");
        (
            table.game.over(),
            table.game.active().map(|_| table.bottom()),
        )
    };
    assert_eq!(after_clear(""), (None, Some(22)));
    assert_eq!(
        after_clear("spawn.clutch = false"),
        (Some(Ending::BlockOut), None)
    );
    assert_eq!(
        after_clear("lock.out = 'always'"),
        (Some(Ending::LockOut), None)
    );
}
