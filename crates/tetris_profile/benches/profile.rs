//! The size of a replay, the time of a seek, and the time to open the records.

#[path = "../tests/profile/player.rs"]
mod player;

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use tetris_logic::{Mode, Ruleset, Start};
use tetris_profile::{Profile, Replay};

/// About two pieces a second.
const KEY_GAP_MS: u32 = 55;
const HOUR_MS: u32 = 3_600_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let profile = Profile::open(Some(folder.path().into()))?;
    let keep = |mode, ms| {
        let start = Start::new(Ruleset::default(), mode, 1);
        let kept = profile.keep(player::play(start, ms, KEY_GAP_MS));
        let path = kept.path.expect("the replay is saved");
        println!(
            "{}: {} pieces in {} s, {} commands, {} bytes",
            kept.replay.recording.start().mode().name,
            kept.replay.summary.tally.pieces,
            kept.replay.summary.time_ms / 1000,
            kept.replay.recording.commands().len(),
            path.metadata().map_or(0, |file| file.len()),
        );
        path
    };
    keep(Mode::sprint(40), u32::MAX);
    let hour = keep(Mode::zen(), HOUR_MS);

    let open = || Replay::read(&hour)?.timeline();
    println!("open the hour: {:.1?}", least_of_five(open));
    let timeline = open()?;
    // Just short of each round ten seconds, which takes in the farthest points from a checkpoint.
    let moments = (9_999..HOUR_MS).step_by(10_000);
    let seeks = moments.map(|tick| least_of_five(|| timeline.seek(tick)));
    println!("worst seek: {:.2?}", seeks.max().unwrap_or_default());

    let log = folder.path().join("records.jsonl");
    let sprint = fs::read_to_string(&log)?;
    for count in [10_000, 100_000] {
        let line = |n: usize| sprint.replacen("sprint-40", &format!("mode-{}", n % 20), 1);
        fs::write(&log, (0..count).map(line).collect::<String>())?;
        let time = least_of_five(|| {
            let (records, _) = profile.records();
            assert_eq!((records.all().len(), records.groups().len()), (count, 20));
        });
        println!("load and group {count} records: {time:.1?}");
    }
    Ok(())
}

/// The least is the run that other programs disturbed least.
fn least_of_five<T>(mut work: impl FnMut() -> T) -> Duration {
    let times = (0..5).map(|_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    });
    times.min().unwrap_or_default()
}
