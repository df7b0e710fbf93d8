//! How long a log of game records takes to read.

use std::time::Instant;

use savefile::Log;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Record {
    mode: String,
    replay: String,
    score: u64,
    pace: Vec<u32>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let log = Log::new(folder.path().join("records.jsonl"), 1);
    log.append(&Record {
        mode: "sprint-40".into(),
        replay: "2026-01-01-120000-sprint-40.replay".into(),
        score: 123_456,
        pace: (1000..1037).collect(),
    })?;
    let line = std::fs::read(log.path())?;
    for count in [10_000, 100_000] {
        savefile::write(log.path(), line.repeat(count))?;
        let mut times = Vec::new();
        for _ in 0..5 {
            let start = Instant::now();
            assert_eq!(log.read()?.entries.len(), count);
            times.push(start.elapsed());
        }
        times.sort();
        println!(
            "{count} entries of {} bytes: median {:.1?}, best {:.1?}",
            line.len(),
            times[2],
            times[0]
        );
    }
    Ok(())
}
