//! Games that follow a script.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tetris_logic::{
    Command, Game, Key, Mode, Piece, Recording, Ruleset, ScriptStep, Spin, Start, Timeline, Turn,
};

fn start() -> Start {
    Start::new(Ruleset::default(), Mode::sprint(40), 1).with_queue([Piece::I, Piece::O])
}

fn recording(start: Start, steps: impl IntoIterator<Item = ScriptStep>, ticks: u32) -> Recording {
    let mut recording = Recording::new(start);
    for (step, tick) in steps.into_iter().zip(0..) {
        recording.push(tick, Command::Script(step));
    }
    recording.extend_to(ticks);
    recording
}

fn played(start: Start, steps: impl IntoIterator<Item = ScriptStep>, ticks: u32) -> Game {
    recording(start, steps, ticks).play(|_, _| ())
}

#[test]
fn a_scripted_piece_neither_falls_nor_locks_by_itself() {
    let steps = [ScriptStep::Deal(10), ScriptStep::Fall(3)];
    let hanging = played(start().scripted(), steps, 60_000);
    assert_eq!(hanging.active().unwrap().corner.y, 7);
    let steps = [ScriptStep::Deal(10), ScriptStep::HardDrop];
    assert_eq!(played(start().scripted(), steps, 60_000).tally().pieces, 0);
}

#[test]
fn the_script_decides_the_attack_or_leaves_it_to_the_rules() {
    for (told, attack) in [(Some(7), 7), (None, 2)] {
        let start = start().with_board(&["X.........", "XXX....XXX"]).unwrap();
        let steps = [
            ScriptStep::Deal(10),
            ScriptStep::HardDrop,
            ScriptStep::Lock(Spin::Full, told),
        ];
        assert_eq!(played(start.scripted(), steps, 9).tally().attack, attack);
    }
}

#[test]
fn only_a_scripted_game_obeys_steps_and_only_until_a_player_acts() {
    let cheat = ScriptStep::Rise([0].into());
    assert!(played(start(), [cheat.clone()], 9).matrix().is_empty());

    let mut game = Game::new(&start().scripted());
    game.push(Command::Release(Key::Left));
    game.push(Command::Script(cheat));
    game.tick(|_| ());
    assert!(game.matrix().is_empty() && game.active().is_some() && !game.is_scripted());
}

fn any_step() -> impl Strategy<Value = ScriptStep> {
    let row = || prop_oneof![0..40_u8, any::<u8>()];
    prop_oneof![
        row().prop_map(ScriptStep::Deal),
        row().prop_map(ScriptStep::Hold),
        row().prop_map(ScriptStep::Fall),
        row().prop_map(ScriptStep::SoftDrop),
        any::<i8>().prop_map(ScriptStep::Shift),
        any::<[i8; 2]>().prop_map(|kick| ScriptStep::Turn(Turn::Half, kick, Spin::Full)),
        Just(ScriptStep::HardDrop),
        any::<Option<u32>>().prop_map(|attack| ScriptStep::Lock(Spin::Mini, attack)),
        any::<Vec<(u32, bool)>>().prop_map(|attacks| ScriptStep::Waiting(attacks.into())),
        prop::collection::vec(row(), 0..4).prop_map(|holes| ScriptStep::Rise(holes.into())),
        any::<u32>().prop_map(ScriptStep::Level),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_script_leaves_a_game_that_can_be_taken_over(steps in prop::collection::vec(any_step(), 0..80)) {
        let timeline = Timeline::new(recording(start().scripted(), steps, 80));
        let mut game = timeline.seek(80).into_game();
        prop_assert!(game.active_cells().is_none_or(|cells| game.matrix().fits(cells)));
        let pieces = game.tally().pieces;
        for _ in 0..2 {
            game.push(Command::Press(Key::HardDrop));
            (0..1000).for_each(|_| game.tick(|_| ()));
        }
        prop_assert!(game.over().is_some() || game.tally().pieces > pieces);
    }
}
