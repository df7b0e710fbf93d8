//! Rulesets and boards for the other tests.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tetris_logic::{Cell, Matrix, Piece, Ruleset, Tile};

pub fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn preset(name: &str) -> Ruleset {
    Ruleset::preset(name).unwrap()
}

pub fn custom(toml: &str) -> Ruleset {
    Ruleset::from_toml(toml).unwrap().renamed(toml)
}

pub fn picture(rules: &Ruleset, rows: &[&str]) -> Matrix {
    rules.empty_matrix().with_picture(rows).unwrap()
}

/// One for each thing that the tuned search reads from a ruleset.
pub fn tuned_rulesets() -> Vec<Ruleset> {
    vec![
        preset("modern"),
        preset("guideline"),
        preset("league"),
        custom("base = 'league'\nfield.rows = 8"),
        custom("turns.spins = 'all_mini'"),
        custom("turns.spins = 'all_mini_plus'"),
        custom("turns.full_spin_kick = 'two_down'"),
        custom("spawn.clutch = true"),
        custom("turns.half = false"),
        custom("turns.spins = 'immobile'"),
        custom("turns.spins = 'none'"),
        custom("spawn.falls = false"),
        custom("field.rows = 8\nturns.spins = 'immobile'"),
        custom("field.rows = 15"),
        custom("field.rows = 30"),
        custom("pieces.T.spawn = [-3, 18]\npieces.I.spawn = [3, -6]"),
    ]
}

pub fn other_rulesets() -> Vec<Ruleset> {
    vec![
        preset("basic"),
        preset("classic"),
        preset("master"),
        custom("field.width = 4"),
        custom("field.width = 20\nfield.rows = 40"),
    ]
}

/// A piece and a ragged stack with no full row: mostly under the spawn, and sometimes past it.
pub fn position(rulesets: Vec<Ruleset>) -> impl Strategy<Value = (Ruleset, Matrix, Piece)> {
    let rows =
        prop_oneof![6 => 0..=12usize, 6 => 12..=16usize, 4 => 16..=23usize, 1 => 24..=60usize];
    let stack = rows.prop_flat_map(|rows| prop::collection::vec(any::<[u8; 20]>(), rows));
    let parts = (select(rulesets), stack, 20..170u8, select(&Piece::ALL[..]));
    parts.prop_map(|(rules, stack, density, piece)| {
        let mut matrix = rules.empty_matrix();
        for (row, y) in stack.iter().zip(0..) {
            for (roll, x) in row.iter().zip(0..) {
                matrix.set(Cell::new(x, y), (*roll < density).then_some(Tile::Garbage));
            }
        }
        matrix.clear_full_rows(|_, _| {});
        (rules, matrix, piece)
    })
}
