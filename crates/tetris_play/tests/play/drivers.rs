//! The plugins and `Game::tick` are two routes to one game.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tetris_logic::{Command, Event, Key, Mode, Recording, Ruleset, Start};
use tetris_play::{Board, PieceLocked, TickSystems};

use crate::rig::Rig;

/// Frame lengths in microseconds, used in turn: 30, 60 and 144 a second, and uneven.
const FRAME_RATES: [&[u64]; 4] = [
    &[33_333],
    &[16_667],
    &[6_944],
    &[300, 91_000, 2_500, 17_000, 0, 48_200],
];

fn recordings() -> impl Strategy<Value = Recording> {
    let modes = vec![
        Mode::marathon(),
        Mode::dig(18),
        Mode::survival(),
        Mode::zen(),
    ];
    let command = (0..90u32, select(Key::ALL), any::<bool>());
    let commands = prop::collection::vec(command, 50..200);
    (
        select(Ruleset::PRESETS),
        select(modes),
        any::<u64>(),
        1..20u32,
        commands,
    )
        .prop_map(|(rules, mode, seed, level, commands)| {
            let start = Start::new(Ruleset::preset(rules).unwrap(), mode, seed);
            let mut recording =
                Recording::new(start.with_level(level).unwrap().with_countdown(300));
            for (gap, key, down) in commands {
                let command = if down {
                    Command::Press(key)
                } else {
                    Command::Release(key)
                };
                recording.push(recording.ticks() + gap.saturating_sub(20), command);
            }
            recording
        })
}

fn play_in_bevy(recording: &Recording, frames: &[u64]) -> (Board, Vec<u32>) {
    let mut rig = Rig::new(recording.start());
    let mut script = VecDeque::from(recording.commands().to_vec());
    let send = move |mut board: Single<&mut Board>| {
        while let Some((_, command)) = script.pop_front_if(|(tick, _)| *tick <= board.ticks()) {
            board.send(command);
        }
    };
    rig.app
        .add_systems(FixedUpdate, send.before(TickSystems::Commands));

    let mut locks = Vec::new();
    for length in frames.iter().cycle() {
        rig.frame_of(Duration::from_micros(*length));
        locks.extend(rig.take::<PieceLocked>().iter().map(|locked| locked.tick));
        if rig.game().ticks() > recording.ticks() || rig.game().over().is_some() {
            break;
        }
    }
    (rig.game().clone(), locks)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..default() })]

    #[test]
    fn the_plugins_play_the_same_game_as_tick_at_any_frame_rate(recording in recordings()) {
        for frames in FRAME_RATES {
            let (board, locks) = play_in_bevy(&recording, frames);

            let mut script = recording.clone();
            script.extend_to(board.ticks());
            let mut expected_locks = Vec::new();
            let expected = script.play(|tick, event| {
                if matches!(event, Event::Locked { .. }) {
                    expected_locks.push(tick);
                }
            });
            prop_assert_eq!(board.summary(), expected.summary());
            prop_assert_eq!(locks, expected_locks);
            prop_assert_eq!(board.recording().play(|_, _| ()).summary(), expected.summary());
        }
    }
}
