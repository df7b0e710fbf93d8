//! Times the chances in `pc.jsonl`, and the first perfect clear on an empty board beside others.
//!
//! `cargo bench -p tetris_search --bench pc -- [PEER]...`
//!
//! A peer is the path of a built program that takes a queue and a number of rounds. It prints the
//! fewest seconds that it took, on one thread, to find its first perfect clear.

use std::error::Error;
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::process::Command;
use std::time::Instant;

use serde::Deserialize;
use tetris_logic::{Game, Mode, Move, Piece, Ruleset, Start};
use tetris_search::pc::{Pattern, Progress, Solver};

const QUEUES: u64 = 100;
/// The fastest of several short rounds is one that no other program broke into.
const ROUNDS: usize = 20;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
struct Case {
    board: Vec<String>,
    lines: u32,
    pattern: String,
    solved: u64,
}

fn fastest<T>(rounds: usize, mut work: impl FnMut() -> Result<T>) -> Result<f64> {
    (0..rounds).try_fold(f64::INFINITY, |least, _| {
        let started = Instant::now();
        black_box(work()?);
        Ok(least.min(started.elapsed().as_secs_f64()))
    })
}

/// The first eleven pieces that a game deals.
fn dealt(rules: &Ruleset, seed: u64) -> Vec<Piece> {
    let mut game = Game::new(&Start::new(rules.clone(), Mode::sprint(40), seed));
    let mut queue: Vec<_> = game.active().iter().map(|pose| pose.piece).collect();
    queue.extend(game.previews());
    (0..5).for_each(|_| game.play(Move::Drop, |_| ()));
    queue.extend(game.previews());
    assert_eq!(queue.len(), 11);
    queue
}

fn ask(peer: &str, queue: &[Piece]) -> Result<f64> {
    let letters: String = queue.iter().map(|piece| piece.letter()).collect();
    let output = (Command::new(peer).args([&letters, &ROUNDS.to_string()])).output();
    let output = output.map_err(|error| format!("{peer}: {error}"))?;
    let seconds = String::from_utf8_lossy(&output.stdout).trim().parse();
    Ok(seconds.map_err(|_| format!("{peer} printed no time for {letters}"))?)
}

fn main() -> Result<()> {
    let rules = Ruleset::preset("guideline")?;
    let (solver, progress) = (Solver::new(&rules)?, Progress::default());

    println!("Chances on one thread, the fastest of 3 rounds:");
    for line in include_str!("../tests/search/fixtures/pc.jsonl").lines() {
        let case: Case = serde_json::from_str(line)?;
        let matrix = rules.empty_matrix().with_picture(&case.board)?;
        let (pattern, one): (Pattern, _) = (case.pattern.parse()?, NonZeroUsize::MIN);
        let seconds = fastest(3, || {
            let chance = solver.chance(&matrix, case.lines, &pattern, one, &progress)?;
            assert_eq!(chance.solved, case.solved);
            Ok(())
        })?;
        let board = case.board.join("/");
        println!("{:9.1} ms  {} on {board}", seconds * 1e3, case.pattern);
    }

    let peers = std::env::args().skip(1).filter(|word| word != "--bench");
    let names: Vec<_> = ["ours".to_owned()].into_iter().chain(peers).collect();
    let (empty, mut times) = (rules.empty_matrix(), vec![Vec::new(); names.len()]);
    for queue in (0..QUEUES).map(|seed| dealt(&rules, seed)) {
        let first = || Ok(solver.first(&empty, 4, &queue, &progress)?);
        times[0].push(fastest(ROUNDS, first)?);
        for (peer, times) in names.iter().zip(&mut times).skip(1) {
            times.push(ask(peer, &queue)?);
        }
    }

    println!("\nThe first perfect clear for {QUEUES} queues, in ms, and as a multiple of ours:");
    println!("    median  ratio      mean  ratio     worst  ratio  ours is first");
    let figures = |times: &[f64]| {
        let mut times = times.to_vec();
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        [times[times.len() / 2], mean, times[times.len() - 1]]
    };
    for (name, theirs) in names.iter().zip(&times) {
        for (figure, ours) in figures(theirs).into_iter().zip(figures(&times[0])) {
            print!("{:10.4}{:7.2}", figure * 1e3, figure / ours);
        }
        let wins = times[0].iter().zip(theirs).filter(|(a, b)| a < b).count();
        println!("{wins:15}  {name}");
    }
    Ok(())
}
