//! What saving as it goes costs in the first minute of a game, and in the minute after an hour.
//!
//! Times are CPU time, so they leave out the wait for the disk, which no frame waits for.

#[path = "../tests/profile/player.rs"]
mod player;

use std::fs;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use tetris_logic::{Mode, Recording, Ruleset, Start};
use tetris_profile::{Autosave, Details, Profile, Saver};

/// About two pieces a second.
const KEY_GAP_MS: u32 = 55;
const MINUTE_MS: u32 = 60_000;
const FRAME_MS: usize = 16;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let profile = Profile::open(Some(folder.path().into()))?;
    let start = Start::new(Ruleset::default(), Mode::zen(), 1);
    let whole = player::play(start.clone(), 62 * MINUTE_MS, KEY_GAP_MS).recording;
    let mut commands = whole.commands().iter().peekable();

    let saver = Saver::new(profile.clone());
    let saver_time = || saver.run(|_| ThreadTime::now().as_duration()).wait();
    let journal_bytes = || -> std::io::Result<u64> {
        let files = fs::read_dir(folder.path().join("journals"))?;
        files.map(|file| Ok(file?.metadata()?.len())).sum()
    };
    let mut recording = Recording::new(start);
    let mut autosave = Autosave::begin(&saver, Details::default());
    autosave.flush(&[], &[&recording]);

    println!("minute  frames' CPU, each second  saver's CPU, each second  bytes a second");
    for minute in 0..=60 {
        let (saver_before, bytes_before) = (saver_time()?, journal_bytes()?);
        let frames_before = ThreadTime::now();
        for now in (minute * MINUTE_MS..(minute + 1) * MINUTE_MS).step_by(FRAME_MS) {
            while let Some((tick, command)) = commands.next_if(|(tick, _)| *tick <= now) {
                recording.push(*tick, command.clone());
            }
            recording.extend_to(now);
            autosave.update(&[], &[&recording]);
        }
        let frames: Duration = frames_before.elapsed() / 60;
        let saving = (saver_time()? - saver_before) / 60;
        let bytes = (journal_bytes()? - bytes_before) / 60;
        if [0, 1, 30, 60].contains(&minute) {
            println!(
                "{:>6}  {frames:>24.1?}  {saving:>24.1?}  {bytes:>14}",
                minute + 1
            );
        }
    }

    drop(autosave);
    saver.wait();
    let began = Instant::now();
    let (games, _) = profile.recover();
    let minutes = games[0].kept.replay.summary.time_ms / 1000 / 60;
    println!("recover {minutes} minutes: {:.0?}", began.elapsed());
    Ok(())
}
