//! The bot's strength: alone, level against level, and against another bot.
//!
//! ```text
//! cargo bench -p tetris_search --bench bot -- RULES alone PIECES MS
//! cargo bench -p tetris_search --bench bot -- RULES levels GAMES [LEVEL]
//! cargo bench -p tetris_search --bench bot -- RULES match GAMES MS PEER [FIRST_SEED]
//! ```
//!
//! `RULES` is a preset. A peer is the path of a built program that speaks the Tetris Bot Protocol.

use std::error::Error;
use std::time::{Duration, Instant};

use tetris_logic::{Game, Match, Mode, Move, Ruleset, Start};
use tetris_search::bot::{Aim, Engine, Limit, Position};
use tetris_search::driver::{Driver, Level};
use tetris_search::path;
use tetris_search::referee::{Referee, Score, Side};

const USAGE: &str =
    "usage: RULES, then alone PIECES MS | levels GAMES [LEVEL] | match GAMES MS PEER [FIRST_SEED]";

/// A timed game that lasts this long is a draw.
const LONGEST_MS: u32 = 10 * 60_000;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let args: Vec<_> = std::env::args().filter(|arg| arg != "--bench").collect();
    let args: Vec<_> = args[1..].iter().map(String::as_str).collect();
    let time = |ms: &str| ms.parse().map(Duration::from_millis);
    let (rules, args) = args.split_first().unwrap_or((&"guideline", &[]));
    let rules = &Ruleset::preset(rules)?;
    match *args {
        [] => alone(rules, 1000, time("50")?).and_then(|()| levels(rules, 10, None)),
        ["alone", pieces, ms] => alone(rules, pieces.parse()?, time(ms)?),
        ["levels", games] => levels(rules, games.parse()?, None),
        ["levels", games, level] => levels(rules, games.parse()?, Some(level.parse()?)),
        ["match", games, ms, peer] => against(rules, peer, 1, games.parse()?, time(ms)?),
        ["match", games, ms, peer, seed] => {
            against(rules, peer, seed.parse()?, games.parse()?, time(ms)?)
        }
        _ => Err(USAGE.into()),
    }
}

fn alone(rules: &Ruleset, pieces: u32, time: Duration) -> Result {
    let engine = Engine::new(rules, Aim::Attack)?;
    let mut game = Game::new(&Start::new(rules.clone(), Mode::new("alone", "Alone"), 1));
    let mut nodes = 0;
    for _ in 0..pieces {
        let position = Position::of(&game).ok_or("it topped out")?;
        let line = engine.best(&position, Limit::until(Instant::now() + time));
        let line = line.ok_or("it found no move")?;
        let step = line.steps[0];
        let keys = path(rules, game.matrix(), step.placement).ok_or("it found no keys")?;
        for key in step.hold.then_some(Move::Hold).into_iter().chain(keys) {
            game.play(key, |_| ());
        }
        nodes += line.nodes;
    }
    let attack = f64::from(game.tally().attack) / f64::from(pieces);
    let nodes = nodes / u64::from(pieces.max(1));
    println!("{attack:.3} lines a piece, {nodes} nodes a move");
    println!("{:?}", game.tally());
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
    Ok(())
}

fn levels(rules: &Ruleset, games: u64, only: Option<u32>) -> Result {
    let pairs = Level::all().zip(Level::all().skip(1));
    for (lower, higher) in
        pairs.filter(|(_, higher)| only.is_none_or(|only| only == higher.number()))
    {
        let (mut score, mut attack, mut ms) = (Score::default(), 0, 0);
        for seed in 1..=games {
            let versus = timed(rules, [higher, lower], seed)?;
            score.add(versus.standing().winner());
            attack += versus.games()[0].tally().attack;
            ms += versus.games()[0].time_ms();
            eprintln!("{higher}, seed {seed}: {} s so far, {score:?}", ms / 1000);
        }
        let rate = f64::from(attack) * 60_000.0 / f64::from(ms);
        println!("{higher} against {lower}: {score:?}, {rate:.0} lines a minute");
    }
    Ok(())
}

fn timed(rules: &Ruleset, levels: [Level; 2], seed: u64) -> Result<Match> {
    let start = Start::new(rules.clone(), Mode::versus(1), seed);
    let [first, second] = levels.map(|level| Driver::blocking(start.rules(), level, Aim::Attack));
    let mut drivers = [first?, second?];
    let mut versus = Match::new([start.clone(), start]);
    while !versus.round_is_over() && versus.games()[0].time_ms() < LONGEST_MS {
        for (side, driver) in drivers.iter_mut().enumerate() {
            for command in driver.commands(versus.games()[side]) {
                versus.send(side, command);
            }
        }
        versus.tick(|_, _| ());
    }
    Ok(versus)
}

fn against(rules: &Ruleset, peer: &str, first_seed: u64, games: usize, time: Duration) -> Result {
    let mut referee = Referee::new(rules, [Side::Builtin, Side::Program(peer.into())], time)?;
    let mut score = Score::default();
    for seed in (first_seed..).take(games) {
        let outcome = referee.play(seed);
        score.add(outcome.winner);
        let (pieces, forfeits) = (outcome.tallies[0].pieces, outcome.forfeits);
        let attack = outcome.tallies.map(|tally| tally.attack);
        println!(
            "seed {seed}: {pieces} pieces, attack {attack:?}, forfeits {forfeits:?}, {score:?}"
        );
    }
    println!(
        "rate {:.3}, 95% interval {:.3?}",
        score.rate(),
        score.interval()
    );
    Ok(())
}
