//! Ten minutes of headless play at a human pace. An item is a tick, so real time is 1,000 a second.

#[path = "../tests/logic/stacker.rs"]
mod stacker;

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher, black_box};
use tetris_logic::{Command, Game, Key, Mode, Playback, Recording, Ruleset, Start};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const TICKS: u32 = 600_000;

fn main() {
    divan::main();
}

/// Ten key presses a second, which is about two pieces.
fn record(preset: &str) -> Recording {
    let rules = Ruleset::preset(preset).expect("it is a preset");
    let start = Start::new(rules, Mode::zen(), 1);
    let (mut game, mut recording) = (Game::new(&start), Recording::new(start));
    while game.ticks() < TICKS {
        if game.active().is_none() {
            game.tick(|_| ());
            continue;
        }
        let key_for = |step| Key::ALL.iter().copied().find(|key| key.tap() == step);
        let keys = stacker::plan(&game).into_iter().filter_map(key_for);
        for key in keys.chain([Key::SoftDrop, Key::HardDrop]) {
            for command in [Command::Press(key), Command::Release(key)] {
                recording.send(&mut game, command);
                (0..50).for_each(|_| game.tick(|_| ()));
            }
        }
    }
    assert!(game.tally().lines > 300, "the stacker should keep clearing");
    recording.extend_to(TICKS);
    recording
}

#[divan::bench(args = ["modern", "guideline"])]
fn ten_minutes(bencher: Bencher, preset: &str) {
    let recording = record(preset);
    bencher
        .counter(ItemsCount::new(TICKS))
        .with_inputs(|| Playback::new(&recording))
        .bench_refs(|playback| playback.run_to(&recording, TICKS, |_, event| _ = black_box(event)));
}
