//! A real process, killed at random moments of playing, keeping and recovering.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command as Process, Stdio};
use std::time::Duration;
use std::{env, thread};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use tetris_logic::{Command, Mode, Move, RecordedGame, Ruleset, Start};
use tetris_profile::{Autosave, Details, Played, Profile, Replay, Saver};

use crate::new_profile;

/// Plays game after game, each on its own seed. It prints how far it has got whenever the saver
/// has caught up, which in a game at its real speed is nearly always.
#[test]
#[ignore = "the test below runs it as its child process"]
fn player() {
    let Some(folder) = env::var_os("PLAYER_FOLDER") else {
        return;
    };
    let first_seed: u64 = env::var("PLAYER_SEED").unwrap().parse().unwrap();
    let saver = Saver::new(Profile::open(Some(folder.into())).unwrap());
    eprintln!("started");
    saver.profile().recover();
    for seed in first_seed..first_seed + 1000 {
        let mut board = RecordedGame::new(Start::new(Ruleset::default(), Mode::marathon(), seed));
        let mut autosave = Autosave::begin(&saver, Details::default());
        while board.over().is_none() {
            board.send(Command::Step(Move::Drop));
            (0..400).for_each(|_| board.game_mut().tick(|_| ()));
            autosave.update(&[], &[board.recording()]);
            saver.wait();
            eprintln!("{seed} {}", board.ticks());
        }
        autosave.finish(Played::new(board.recording().clone(), board.summary()));
    }
}

#[test]
fn a_hundred_kills_cost_each_game_a_second_at_most_and_double_none() {
    let (_folder, profile) = new_profile();
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let mut reached = BTreeMap::<u64, u32>::new();
    for run in 0..100 {
        let mut child = Process::new(env::current_exe().unwrap())
            .args(["--exact", "kills::player", "--ignored", "--nocapture"])
            .env("PLAYER_FOLDER", profile.folder())
            .env("PLAYER_SEED", (run * 1000).to_string())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut reports, mut text) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        // Every other kill waits for play to begin. The rest may fall in the recovery.
        (0..1 + run % 2).for_each(|_| _ = reports.read_line(&mut text).unwrap());
        let wait = (0..40_000_u64).new_tree(&mut runner).unwrap().current();
        thread::sleep(Duration::from_micros(wait));
        child.kill().unwrap();
        child.wait().unwrap();
        reports.read_to_string(&mut text).unwrap();
        for line in text
            .split_inclusive('\n')
            .skip(1)
            .filter_map(|it| it.strip_suffix('\n'))
        {
            let (seed, ticks) = line.split_once(' ').unwrap();
            reached.insert(seed.parse().unwrap(), ticks.parse().unwrap());
        }
    }

    assert_eq!(profile.recover().1, []);
    let (mut saved, mut finished) = (BTreeMap::new(), Vec::new());
    for file in profile.replays().unwrap() {
        let replay = Replay::read(file.path).unwrap();
        let seed = replay.recording.start().seed();
        assert!(replay.verify() && saved.insert(seed, replay.recording.ticks()).is_none());
        finished.extend(replay.summary.over.map(|_| seed));
    }
    assert!(reached.len() >= 50);
    for (seed, ticks) in reached {
        assert!(saved[&seed] + 1000 > ticks, "{seed}");
    }
    let mut recorded = Vec::from_iter(profile.records().0.all().iter().map(|game| game.seed));
    recorded.sort();
    finished.sort();
    assert_eq!(recorded, finished);
    let journals = profile.folder().join("journals").read_dir().unwrap();
    assert_eq!(journals.count(), 0);
}
