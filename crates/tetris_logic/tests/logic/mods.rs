//! What is done to a recorded game is done again when its recording is played.

use proptest::prelude::*;
use proptest::sample::select;
use tetris_logic::{
    Arrival, Cell, Command, Ending, Event, Game, Key, Mode, Move, Phase, Piece, RecordedGame,
    Ruleset, Start, Tile, Timeline,
};

#[derive(Clone, Debug)]
enum Deed {
    Send(Command),
    Push(Command),
    Run(Phase),
    /// Leaves out the phase that would come next.
    Skip,
    Fill(i32),
    Nudge(i32, i32),
    Receive,
    Delay(u32),
    Give(Piece),
    Play(Move),
    ExtraTick,
    End,
}

fn run(game: &mut Game, phase: Phase, report: impl FnMut(Event)) {
    match phase {
        Phase::Input => game.input(report),
        Phase::Gravity => game.gravity(report),
        Phase::Lock => game.lock(report),
        Phase::Clear => game.clear(report),
        Phase::Score => game.score(report),
        Phase::Garbage => game.garbage(report),
        Phase::Goal => game.goal(report),
        Phase::Spawn => game.spawn(report),
    }
}

fn do_deed(board: &mut RecordedGame, deed: &Deed, report: impl FnMut(Event)) {
    if let Deed::Send(command) = deed {
        return board.send(command.clone());
    }
    let mut game = board.game_mut();
    match *deed {
        Deed::Push(ref command) => game.push(command.clone()),
        Deed::Run(phase) => run(&mut game, phase, report),
        Deed::Fill(from) => game.change_matrix(
            |matrix| (from..10).for_each(|x| matrix.set(Cell::new(x, 0), Some(Tile::Garbage))),
            report,
        ),
        Deed::Nudge(right, up) => _ = game.nudge(right, up, report),
        Deed::Receive => game.receive(1),
        Deed::Delay(frames) => game.delay_spawn(frames),
        Deed::Give(piece) => game.give(piece),
        Deed::Play(step) => game.play(step, report),
        Deed::ExtraTick => game.tick(report),
        Deed::End => game.end(Ending::Goal, report),
        Deed::Send(_) | Deed::Skip => {}
    }
}

/// Deeds, each with the number of phases before it, and the lines that the other board sends.
type Tick = (Vec<(usize, Deed)>, u32);

/// Runs a tick phase by phase, as the plugins do, and then some that nothing changes.
fn play_tick(board: &mut RecordedGame, (deeds, lines): &Tick, events: &mut Vec<Event>) {
    let mut report = |event| events.push(event);
    for place in 0..10 {
        let here = || {
            deeds
                .iter()
                .filter(|deed| deed.0 == place)
                .map(|deed| &deed.1)
        };
        here().for_each(|deed| do_deed(board, deed, &mut report));
        let is_run = board.over().is_none() && !here().any(|deed| matches!(deed, Deed::Skip));
        match Phase::ALL.get(place) {
            Some(phase) if is_run => run(&mut board.game_mut(), *phase, &mut report),
            None if is_run && place == 8 && *lines > 0 && !has_extra_tick(deeds) => {
                board.deliver(Arrival::Attack(*lines), &mut report);
            }
            _ => {}
        }
    }
    board.advance_clock();
    (0..7).for_each(|_| board.game_mut().tick(&mut report));
}

fn has_extra_tick(deeds: &[(usize, Deed)]) -> bool {
    deeds.iter().any(|deed| matches!(deed.1, Deed::ExtraTick))
}

fn command() -> impl Strategy<Value = Command> {
    prop_oneof![
        select(Key::ALL).prop_map(Command::Press),
        select(Key::ALL).prop_map(Command::Release),
        select(Move::ALL).prop_map(Command::Step),
    ]
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        60 => command().prop_map(Deed::Send),
        30 => command().prop_map(Deed::Push),
        30 => select(&Phase::ALL[..]).prop_map(Deed::Run),
        20 => Just(Deed::Skip),
        10 => (0..5).prop_map(Deed::Fill),
        20 => (-2..3, -3..2).prop_map(|(right, up)| Deed::Nudge(right, up)),
        5 => Just(Deed::Receive),
        10 => (0..20_u32).prop_map(Deed::Delay),
        10 => select(&Piece::ALL[..]).prop_map(Deed::Give),
        10 => select(Move::ALL).prop_map(Deed::Play),
        5 => Just(Deed::ExtraTick),
        1 => Just(Deed::End),
    ]
}

fn ticks(deed: impl Strategy<Value = Deed>) -> impl Strategy<Value = Vec<Tick>> {
    let deeds = prop::collection::vec((0..10_usize, deed), 0..5);
    prop::collection::vec((deeds, select(&[0, 0, 0, 0, 0, 1][..])), 1..120)
}

fn board() -> impl Strategy<Value = RecordedGame> {
    let modes = vec![
        Mode::marathon(),
        Mode::zen(),
        Mode::survival(),
        Mode::sprint(1),
    ];
    (select(Ruleset::PRESETS), select(modes)).prop_map(|(name, mode)| {
        RecordedGame::new(Start::new(Ruleset::preset(name).unwrap(), mode, 1))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_modded_game_plays_again_with_the_same_events(
        mut board in board(),
        ticks in ticks(deed()),
        last in deed(),
    ) {
        let (mut events, mut again) = (Vec::new(), Vec::new());
        ticks.iter().for_each(|tick| play_tick(&mut board, tick, &mut events));
        do_deed(&mut board, &last, |event| events.push(event));
        let end = board.recording().play(|_, event| again.push(event));
        prop_assert_eq!(again, events);
        prop_assert_eq!(end.summary(), board.summary());
        prop_assert!(end.incoming().eq(board.incoming()) && end.previews().eq(board.previews()));
        let timeline = Timeline::new(board.recording().clone());
        prop_assert_eq!(timeline.seek(u32::MAX).game().summary(), board.summary());
    }

    #[test]
    fn a_modded_game_can_be_cut_anywhere_and_continued(
        mut board in board(),
        ticks in ticks(deed()),
        cut in 0..1000_u32,
    ) {
        ticks.iter().for_each(|tick| play_tick(&mut board, tick, &mut Vec::new()));
        let mut recording = board.recording().clone();
        recording.truncate(cut);
        let mut board = RecordedGame::continuing(recording);
        ticks.iter().for_each(|tick| play_tick(&mut board, tick, &mut Vec::new()));
        prop_assert_eq!(board.recording().play(|_, _| ()).summary(), board.summary());
    }

    #[test]
    fn commands_sent_between_any_two_phases_are_no_mod(
        mut board in board(),
        ticks in ticks(command().prop_map(Deed::Send)),
    ) {
        ticks.iter().for_each(|tick| play_tick(&mut board, tick, &mut Vec::new()));
        prop_assert!(!board.recording().is_modded());
        prop_assert_eq!(board.recording().play(|_, _| ()).summary(), board.summary());
    }
}

#[test]
fn ticks_that_a_mod_changes_alike_are_recorded_once() {
    let mut board = RecordedGame::new(Start::new(Ruleset::default(), Mode::zen(), 1));
    for _ in 0..5000 {
        let phases = Phase::ALL
            .into_iter()
            .filter(|phase| *phase != Phase::Gravity);
        phases.for_each(|phase| run(&mut board.game_mut(), phase, |_| ()));
        board.advance_clock();
    }
    let modded = board.recording().modded_ticks();
    assert_eq!((modded.len(), modded[0].ticks.clone()), (1, 0..5000));
}

#[test]
fn a_game_is_continued_with_the_commands_that_had_yet_to_act() {
    let mut board = RecordedGame::new(Start::new(Ruleset::default(), Mode::zen(), 1));
    board.send(Command::Step(Move::Drop));
    let mut continued = RecordedGame::continuing(board.recording().clone());
    continued.game_mut().tick(|_| ());
    assert_eq!(continued.tally().pieces, 1);
}
