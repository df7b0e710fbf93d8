//! The time from a TETR.IO file on disk to a `Replay`, and on to a stored import.
//!
//! It measures the files that it is given, or else writes a match of 1 MB.

#[path = "../../tetris_import/tests/import/writer.rs"]
mod writer;

use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use tetris_profile::Profile;
use tetris_session::import;
use writer::{Stacker, match_file};

const RUNS: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let arguments = std::env::args_os()
        .skip(1)
        .filter(|argument| argument != "--bench");
    let mut paths: Vec<_> = arguments.map(PathBuf::from).collect();
    if paths.is_empty() {
        paths.push(folder.path().join("generated.ttrm"));
        std::fs::write(&paths[0], generated_match())?;
    }
    for path in paths {
        let problems = import::open(&path)?.problems.len();
        let (open_cpu, open) = median(|| drop(import::open(&path)));
        let (store_cpu, store) = median(|| {
            let data = tempfile::tempdir_in(&folder).expect("a folder can be made");
            let profile = Profile::open(Some(data.path().into())).expect("it is a folder");
            assert_eq!(
                import::import(&profile, std::slice::from_ref(&path))
                    .imported
                    .len(),
                1
            );
        });
        println!(
            "{}: {} KB, {problems} boards left out; opened in {open:.0?} ({open_cpu:.0?} of CPU), \
             opened and stored in {store:.0?} ({store_cpu:.0?} of CPU)",
            path.file_name().unwrap_or_default().display(),
            path.metadata()?.len() / 1000,
        );
    }
    Ok(())
}

fn generated_match() -> String {
    let mut rounds = Vec::new();
    loop {
        let board = Stacker::played(rounds.len() as u32 + 2, 100).board;
        rounds.push(vec![("ada", board.clone()), ("bo", board)]);
        let text = match_file(&rounds).to_string();
        if text.len() >= 1_000_000 {
            return text;
        }
    }
}

/// The CPU time and the time on the clock.
fn median(work: impl Fn()) -> (Duration, Duration) {
    let time = |_| {
        let (cpu, clock) = (ProcessTime::now(), Instant::now());
        work();
        (cpu.elapsed(), clock.elapsed())
    };
    let (mut cpu, mut clock): (Vec<_>, Vec<_>) = (0..RUNS).map(time).unzip();
    cpu.sort();
    clock.sort();
    (cpu[RUNS / 2], clock[RUNS / 2])
}
