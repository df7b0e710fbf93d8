//! Times `perft IOLJSZT` under `guideline`: on one thread, on two, and beside other programs.
//!
//! `cargo bench -p tetris_search --bench perft -- [PEER]...`
//!
//! A peer is the path of a built program that takes the queue as its argument and prints the count.

use std::error::Error;
use std::num::NonZeroUsize;
use std::process::Command;
use std::time::Instant;

use tetris_logic::{Piece, Ruleset};
use tetris_search::{Board, Search, Vectors};

const QUEUE: &str = "IOLJSZT";
const NODES: u64 = 2_647_076_135;
const ROUNDS: usize = 3;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

enum Runner {
    Ours(Vectors, NonZeroUsize),
    Peer(String),
}

impl Runner {
    fn name(&self) -> String {
        match self {
            Self::Ours(vectors, threads) => format!("{}, threads: {threads}", vectors.name()),
            Self::Peer(path) => path.clone(),
        }
    }

    fn counts_right(&self) -> Result<bool> {
        match self {
            Self::Ours(vectors, threads) => {
                let search = Search::with_vectors(&Ruleset::preset("guideline")?, *vectors);
                let search = search.ok_or("a board cannot hold the field")?;
                Ok(search.perft(&Board::EMPTY, &Piece::parse_queue(QUEUE)?, *threads) == NODES)
            }
            Self::Peer(path) => {
                let output = Command::new(path).arg(QUEUE).output();
                let output = output.map_err(|error| format!("{path}: {error}"))?;
                Ok(String::from_utf8_lossy(&output.stdout).contains(&NODES.to_string()))
            }
        }
    }

    /// The seconds that a run takes on the clock, and on the processor.
    fn time(&self) -> Result<[f64; 2]> {
        let (started, cpu_before) = (Instant::now(), cpu_seconds());
        if !self.counts_right()? {
            return Err(format!("{} did not count {NODES}", self.name()).into());
        }
        Ok([started.elapsed().as_secs_f64(), cpu_seconds() - cpu_before])
    }
}

/// The processor time of this program and its finished children. Only Linux tells; others get NaN.
fn cpu_seconds() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    // proc(5): utime, stime, cutime and cstime, in hundredths of a second, after the program's name.
    stat.rsplit_once(')').map_or(f64::NAN, |(_, fields)| {
        let times = fields.split_whitespace().skip(11).take(4);
        times
            .filter_map(|ticks| ticks.parse::<f64>().ok())
            .sum::<f64>()
            / 100.0
    })
}

fn main() -> Result<()> {
    let (best, one) = (Vectors::best(), NonZeroUsize::MIN);
    let mut runners = vec![Runner::Ours(best, one)];
    let peers = std::env::args().skip(1).filter(|word| word != "--bench");
    runners.extend(peers.map(Runner::Peer));
    runners.push(Runner::Ours(best, one.saturating_add(1)));
    let slower = Vectors::available().filter(|vectors| *vectors != best);
    runners.extend(slower.map(|vectors| Runner::Ours(vectors, one)));

    // They take turns, so that a busy spell falls on all of them.
    let mut fastest = vec![[f64::NAN; 2]; runners.len()];
    for round in 1..=ROUNDS {
        for (runner, least) in runners.iter().zip(&mut fastest) {
            let [wall, cpu] = runner.time()?;
            eprintln!(
                "round {round}: {}: {wall:.2} s, CPU {cpu:.2} s",
                runner.name()
            );
            *least = [least[0].min(wall), least[1].min(cpu)];
        }
    }

    println!("The best of {ROUNDS} rounds. Ratios are times over those of the first row.");
    println!("  wall s   ratio    CPU s   ratio   M nodes/s");
    let [our_wall, our_cpu] = fastest[0];
    for (runner, [wall, cpu]) in runners.iter().zip(fastest) {
        let (wall_ratio, cpu_ratio) = (wall / our_wall, cpu / our_cpu);
        let (rate, name) = (NODES as f64 / wall / 1e6, runner.name());
        println!("{wall:8.2}{wall_ratio:8.2}{cpu:9.2}{cpu_ratio:8.2}{rate:12.0}   {name}");
    }
    Ok(())
}
