//! Tunes the attack weights by self-play, and prints them for `src/bot/weights.rs`.
//!
//! ```text
//! cargo run --release -p tetris_search --example tune -- RULES GAMES NODES CHECKS [WEIGHT=VALUE…]
//! ```
//!
//! In each game every weight is nudged up for one side and down for the other, and then moves
//! towards the side that did better (SPSA). The result then plays `guideline`'s weights `CHECKS`
//! times. Searches count nodes, so a run gives the same result on any machine under any load.

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};

use tetris_logic::Ruleset;
use tetris_search::bot::{Aim, Engine, Limit, Weights};
use tetris_search::referee::{Score, Table};

/// Tuning and checking keep to seeds of their own, far from those that `match` starts at.
const TUNING_SEEDS: u64 = 1 << 40;
const CHECKING_SEEDS: u64 = 2 << 40;
/// A longer game tells little more about a nudge.
const MOST_PIECES: u32 = 200;
/// A lead of this much attack counts as much as a win. It is the less noisy sign.
const ATTACK_PER_WIN: f64 = 16.0;
/// The share of a nudge by which the first win moves a weight.
const RATE: f64 = 0.035;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [rules, games, nodes, checks, changes @ ..] = &args[..] else {
        return Err("usage: tune RULES GAMES NODES CHECKS [WEIGHT=VALUE…]".into());
    };
    let (games, nodes, checks) = (games.parse()?, nodes.parse()?, checks.parse()?);
    let rules = &Ruleset::preset(rules)?;
    let mut weights = Weights::for_rules(rules, Aim::Attack);
    for change in changes {
        let (name, value) = change.split_once('=').ok_or("write WEIGHT=VALUE")?;
        let found = weights.iter_mut().find(|(known, _)| *known == name);
        *found.ok_or(format!("no weight is called {name}"))?.1 = value.parse()?;
    }

    let mut tuned = tune(rules, weights, games, nodes);
    for (name, value) in tuned.iter_mut() {
        println!("{name}={value}");
    }
    let (mut score, mut attack, mut pieces) = (Score::default(), [0; 2], 0);
    for game in 0..checks {
        let sides = [tuned.clone(), Weights::of(Aim::Attack)];
        let table = play(
            rules,
            sides,
            Table::MOST_PIECES,
            CHECKING_SEEDS + game,
            nodes,
        );
        score.add(table.winner());
        attack = [0, 1].map(|side| attack[side] + table.tallies()[side].attack);
        pieces += table.tallies()[0].pieces;
    }
    eprintln!("against guideline's weights: {score:?}, attack {attack:?} in {pieces} pieces");
    Ok(())
}

fn tune(rules: &Ruleset, mut weights: Weights, games: u64, nodes: u64) -> Weights {
    let mut values: Vec<f64> = weights.iter_mut().map(|(_, w)| (*w).into()).collect();
    let nudges: Vec<_> = values.iter().map(|value| nudge(*value)).collect();
    let mut with = |values: &mut dyn Iterator<Item = f64>| {
        for ((_, weight), value) in weights.iter_mut().zip(values) {
            *weight = value.round() as i32;
        }
        weights.clone()
    };
    for game in 0..games {
        let steps = nudges.iter().enumerate();
        let steps: Vec<_> = steps
            .map(|(which, size)| size * sign(game, which))
            .collect();
        let sides = [1.0, -1.0].map(|way| {
            let pairs = values.iter().zip(&steps);
            with(&mut pairs.map(|(value, step)| value + way * step))
        });
        let table = play(rules, sides, MOST_PIECES, TUNING_SEEDS + game, nodes);
        // A surge that is still unspent when the game is cut off counts as attack.
        let unspent = |side: usize| {
            table
                .positions()
                .map_or(0, |all| rules.surge(all[side].chain, 0))
        };
        let [first, second] =
            [0, 1].map(|side| f64::from(table.tallies()[side].attack + unspent(side)));
        let win = table.winner().map_or(0.0, |side| [1.0, -1.0][side]);
        let lead = (win + (first - second) / ATTACK_PER_WIN) / 2.0;
        let rate = RATE * (1.0 - 0.8 * game as f64 / games as f64);
        for (value, step) in values.iter_mut().zip(steps) {
            *value += rate * lead * step;
        }
        if (game + 1) % 250 == 0 {
            eprintln!("game {}: {values:.0?}", game + 1);
        }
    }
    with(&mut values.into_iter())
}

/// Small weights count things that come in numbers, so their nudges are small too.
fn nudge(value: f64) -> f64 {
    0.15 * value.abs() + 2.2 * value.abs().sqrt() + 1.0
}

fn sign(game: u64, weight: usize) -> f64 {
    let mut hasher = DefaultHasher::new();
    (game, weight).hash(&mut hasher);
    [1.0, -1.0][hasher.finish() as usize % 2]
}

fn play(rules: &Ruleset, sides: [Weights; 2], pieces: u32, seed: u64, nodes: u64) -> Table {
    let engines = sides.map(|weights| Engine::with_weights(rules, weights).expect("modelled"));
    let mut table = Table::new(rules, seed);
    while table.tallies()[0].pieces < pieces
        && let Some(positions) = table.positions()
    {
        table.place([0, 1].map(|side| {
            let line = engines[side].best(&positions[side], Limit::nodes(nodes));
            line.expect("a piece in play can lock").steps[0].placement
        }));
    }
    table
}
