//! The plugins and `Game::tick` are two routes to one game.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use tetris_logic::{
    Command, DirectionChange, Ending, Event, Garbage, Goal, Handling, Key, Mode, Recording,
    Ruleset, Start,
};
use tetris_play::{Board, PieceLocked, TickSystems};

use crate::rig::Rig;

/// Frame lengths in microseconds, used in turn: 30, 60 and 144 a second, and uneven.
const FRAME_RATES: [&[u64]; 4] = [
    &[33_333],
    &[16_667],
    &[6_944],
    &[300, 91_000, 2_500, 17_000, 0, 48_200],
];

fn handlings() -> impl Strategy<Value = Handling> {
    let times = (0..200u16, select(&[0, 16, 50][..]), select(&[0, 30][..]));
    let drops = (select(&[0, 6, 20][..]), 0..4u16, any::<[bool; 3]>());
    let reversals = [
        DirectionChange::Restart,
        DirectionChange::Keep,
        DirectionChange::Cancel,
    ];
    (times, drops, select(reversals.to_vec())).prop_map(|(times, drops, reversal)| {
        let mut it = Handling::default();
        (it.das, it.arr, it.dcd) = times;
        (it.sdf, it.sdf_min_gravity, it.direction_change) = (drops.0, drops.1, reversal);
        [it.soft_drop_carries, it.soft_drop_first, it.steady_repeat] = drops.2;
        it
    })
}

/// Short games, many of them on a high stack or under quick garbage, so that most end.
fn starts() -> impl Strategy<Value = Start> {
    let modes = vec![
        Mode::marathon(),
        Mode::marathon().with_goal(Goal::Time(2000)),
        Mode::dig(18),
        Mode::survival().with_garbage(Garbage::Flood(100)),
        Mode::zen(),
    ];
    let stacks = select(vec![
        ("X.........", 0),
        ("XXXXXXXXX.", 17),
        ("..XXXXXX..", 19),
        ("X.........", 38),
    ]);
    let choices = (select(Ruleset::PRESETS), select(modes), stacks);
    (choices, any::<u64>(), 1..20u32, handlings()).prop_map(|(choices, seed, level, handling)| {
        let (rules, mode, (row, rows)) = choices;
        let start = Start::new(Ruleset::preset(rules).unwrap(), mode, seed);
        let start = start.clone().with_level(level).unwrap_or(start);
        let start = start.with_board(&vec![row; rows]).unwrap();
        start.with_handling(handling).with_countdown(300)
    })
}

fn recordings() -> impl Strategy<Value = Recording> {
    let command = prop_oneof![
        150 => select(Key::ALL).prop_map(Command::Press),
        150 => select(Key::ALL).prop_map(Command::Release),
        4 => handlings().prop_map(Command::Handling),
        1 => Just(Command::Forfeit),
    ];
    let commands = prop::collection::vec((0..90u32, command), 50..200);
    (starts(), commands).prop_map(|(start, commands)| {
        let mut recording = Recording::new(start);
        for (gap, command) in commands {
            recording.push(recording.ticks() + gap.saturating_sub(30), command);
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

#[test]
fn the_plugins_play_the_same_game_as_tick_at_any_frame_rate_and_to_every_ending() {
    let config = ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..default()
    };
    let endings = RefCell::new(Vec::new());
    let cases = (recordings(), select(FRAME_RATES.to_vec()));
    let result = TestRunner::new(config).run(&cases, |(mut recording, frames)| {
        let (board, locks) = play_in_bevy(&recording, frames);
        recording.extend_to(board.ticks());
        let mut expected_locks = Vec::new();
        let expected = recording.play(|tick, event| {
            if matches!(event, Event::Locked { .. }) {
                expected_locks.push(tick);
            }
        });
        prop_assert_eq!(board.summary(), expected.summary());
        prop_assert_eq!(locks, expected_locks);
        prop_assert_eq!(
            board.recording().play(|_, _| ()).summary(),
            expected.summary()
        );
        prop_assert!(!board.recording().is_modded());
        endings.borrow_mut().push(board.over());
        Ok(())
    });
    result.unwrap();

    use Ending::*;
    for ending in [BlockOut, LockOut, TopOut, Goal, Forfeit] {
        assert!(endings.borrow().contains(&Some(ending)), "{ending:?}");
    }
}
