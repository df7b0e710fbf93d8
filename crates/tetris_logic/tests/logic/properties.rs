//! What holds for any keys, and for anything that a stranger's file can say.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tetris_logic::{
    Buffering, Cell, Command, DasCut, DirectionChange, Edit, Event, Game, Handling, Key, Mode,
    Move, Piece, Recording, Ruleset, Start, Tile, Timeline,
};

use crate::queue::is_bag;
use crate::table::{Table, start};

/// Numbers at the edges of the types and of the ranges that the checks allow.
#[rustfmt::skip]
const EDGES: &[i64] = &[
    0, 0, 1, 1, 2, 4, 8, -1, -5, 20, 40, 80, 100, 999, 1000, 60_000, 65_535, 1_000_000,
    1_000_000_000, i32::MIN as i64, i32::MAX as i64, u32::MAX as i64, i64::MAX,
];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn presets() -> impl Strategy<Value = Ruleset> {
    select(Ruleset::PRESETS).prop_map(|name| Ruleset::preset(name).unwrap())
}

pub fn handlings() -> impl Strategy<Value = Handling> {
    let numbers = prop::array::uniform7(select(&[0, 0, 1, 20, 100, u16::MAX][..]));
    let buffering = || select(&[Buffering::Off, Buffering::Tap, Buffering::Held][..]);
    let changes = [
        DirectionChange::Restart,
        DirectionChange::Keep,
        DirectionChange::Cancel,
    ];
    let choices = (
        buffering(),
        prop::option::of(buffering()),
        select(changes.to_vec()),
        select(&[DasCut::Always, DasCut::WhenBlocked][..]),
    );
    (numbers, any::<[bool; 3]>(), choices).prop_map(|(numbers, switches, choices)| {
        let mut h = Handling::default();
        [
            h.das,
            h.arr,
            h.sdf,
            h.sdf2,
            h.sdf_min_gravity,
            h.dcd,
            h.guard,
        ] = numbers;
        [h.soft_drop_carries, h.soft_drop_first, h.steady_repeat] = switches;
        (h.buffering, h.hold_buffering, h.direction_change, h.das_cut) = choices;
        h
    })
}

pub fn keys() -> impl Strategy<Value = Command> {
    prop_oneof![
        select(Key::ALL).prop_map(Command::Press),
        select(Key::ALL).prop_map(Command::Release),
        select(Move::ALL).prop_map(Command::Step),
    ]
}

fn commands() -> impl Strategy<Value = Command> {
    let axis = || prop_oneof![9 => 0..24, 1 => select(&[i32::MIN, -1, i32::MAX][..])];
    let cells = prop::collection::vec((axis(), axis()).prop_map(|(x, y)| Cell::new(x, y)), 0..60);
    let rows = select(&["XXXXXXXXXX", "XXXX.XXXXX", "XXXX", "é"][..]);
    let pieces = prop::collection::vec(select(&Piece::ALL[..]), 0..9);
    let edits = prop_oneof![
        cells.prop_map(|cells| Edit::Paint(cells, Some(Tile::Garbage))),
        (rows, 0..45usize).prop_map(|(row, count)| Edit::Board(vec![row.into(); count])),
        pieces.prop_map(|pieces| Edit::Queue(pieces, None)),
        any::<bool>().prop_map(Edit::Gravity),
    ];
    prop_oneof![
        12 => keys(),
        2 => edits.prop_map(|edit| Command::Edit(Box::new(edit))),
        1 => handlings().prop_map(Command::Handling),
        2 => select(vec![Command::Undo, Command::Redo]),
    ]
}

/// Commands, each with the ticks that follow it. Many share a tick.
fn timed(commands: impl Strategy<Value = Command>) -> impl Strategy<Value = Vec<(Command, u32)>> {
    prop::collection::vec((commands, prop_oneof![Just(0), 0..120u32]), 0..300)
}

fn modes() -> impl Strategy<Value = Mode> {
    let number = || select(&[0, 1, 50, u32::MAX, u32::MAX][..]);
    let goal = (select(&["lines", "time", "dug", "level"][..]), number());
    let garbage = (select(&["cheese", "flood"][..]), number());
    (goal, garbage, any::<[bool; 4]>()).prop_map(|(goal, garbage, switches)| {
        let mut mode = Mode::new("odd", "Odd");
        if switches[0] {
            mode.goal = serde_json::from_value(json!({goal.0: goal.1})).unwrap();
        }
        mode.garbage = serde_json::from_value(json!({garbage.0: garbage.1})).unwrap();
        [_, mode.levels_rise, mode.forgiving, mode.sandbox] = switches;
        mode
    })
}

/// Where each number and switch of a JSON value is.
fn leaves(value: &Value, path: &str) -> Vec<String> {
    let under = |(key, value): (String, &Value)| leaves(value, &format!("{path}/{key}"));
    match value {
        Value::Object(map) => map
            .iter()
            .map(|(key, value)| (key.clone(), value))
            .flat_map(under)
            .collect(),
        Value::Array(list) => (0..)
            .map(|index: u8| index.to_string())
            .zip(list)
            .take(2)
            .flat_map(under)
            .collect(),
        Value::Number(_) | Value::Bool(_) => vec![path.to_owned()],
        _ => Vec::new(),
    }
}

fn is_clear_of_the_stack(game: &Game) -> bool {
    game.active_cells()
        .is_none_or(|cells| game.matrix().fits(cells))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_piece_overlaps_the_stack_and_cells_are_conserved(
        rules in presets(), handling in handlings(), level in 1..25u32, seed: u64, keys in timed(keys()),
    ) {
        let start = Start::new(rules, Mode::dig(100), seed).with_handling(handling);
        let mut table = Table::new(start.with_level(level).unwrap());
        let mut cells = table.game.matrix().tiles().count() as u32;
        for (command, ticks) in keys {
            table.send(command);
            for _ in 0..ticks {
                prop_assert!(is_clear_of_the_stack(&table.run(1).game));
            }
            for event in table.events.drain(..) {
                match event {
                    Event::Locked { .. } => cells += 4,
                    Event::RowCleared { .. } => cells -= 10,
                    Event::GarbageRose { rows } => cells += 9 * rows,
                    _ => {}
                }
            }
            prop_assert_eq!(table.game.matrix().tiles().count() as u32, cells);
        }
    }

    #[test]
    fn each_bag_is_a_permutation(seed: u64) {
        let mut table = Table::new(Start::new(Ruleset::default(), Mode::zen(), seed));
        let dealt: Vec<_> = (0..70).map(|_| (table.piece(), table.play("drop")).0).collect();
        prop_assert!(dealt.chunks(7).all(is_bag));
    }

    #[test]
    fn no_repeated_pattern_of_moves_stalls_for_ever(
        preset in select(Ruleset::PRESETS),
        piece in select(&["I", "J", "L", "O", "S", "T", "Z"][..]),
        pattern in prop::collection::vec(
            (select(&["left", "right", "cw", "cw", "ccw", "ccw", "flip", "hold"][..]), select(&[0, 0, 1, 30, 90][..])),
            2..7,
        ),
    ) {
        let board = ["X.......XX", "XX..X...XX", "XXX.XX.XXX"];
        let mut table = Table::new(start(preset, &board, piece).with_level(5).unwrap());
        table.steps("cw floor ccw");
        while table.locks() == 0 {
            prop_assert!(table.game.ticks() < 60_000);
            for (step, ticks) in &pattern {
                table.steps(step).run(*ticks);
            }
            table.run(20);
        }
    }

    #[test]
    fn no_stored_start_or_command_breaks_a_game(
        rules in presets(),
        mode in modes(),
        changes in prop::collection::vec((any::<Index>(), select(EDGES)), 0..80),
        commands in timed(commands()),
    ) {
        let mut start = Start::new(rules, mode, 0);
        let mut json = serde_json::to_value(&start).unwrap();
        let paths = leaves(&json, "");
        for (index, number) in changes {
            let mut changed = json.clone();
            let leaf = changed.pointer_mut(index.get::<String>(&paths)).unwrap();
            *leaf = leaf.as_bool().map_or(number.into(), |switch| (!switch).into());
            if let Ok(accepted) = serde_json::from_value(changed.clone()) {
                (start, json) = (accepted, changed);
            }
        }
        let mut table = Table::new(start);
        for (command, ticks) in commands {
            let game = &table.send(command).run(ticks).game;
            prop_assert!(is_clear_of_the_stack(game) && game.lock_percent() <= 100);
            prop_assert!(!(game.in_danger() && game.over().is_some()));
        }
        let replayed = Timeline::new(table.recording).seek(u32::MAX);
        prop_assert_eq!(replayed.game().summary(), table.game.summary());
        let resumed = Game::new(&table.game.resume(0));
        prop_assert!(is_clear_of_the_stack(&resumed));
    }

    #[test]
    fn a_damaged_ruleset_is_refused_in_one_line_or_plays(
        rules in presets(),
        damage in prop::collection::vec((any::<Index>(), 0..3usize, "[-0-9xX.,=\\[\\]{}\"'\\\\\n é\u{feff}\u{1b}]{0,2}"), 1..3),
    ) {
        let mut text: Vec<char> = rules.to_toml().chars().collect();
        for (at, length, insert) in damage {
            let at = at.index(text.len() - length);
            text.splice(at..at + length, insert.chars());
        }
        match Ruleset::from_toml(&String::from_iter(text)) {
            Ok(rules) => {
                let mut table = Table::new(Start::new(rules, Mode::zen(), 0));
                prop_assert_eq!(table.play("cw wall_left drop ccw drop").run(100).locks(), 2);
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn figures_carried_at_their_limits_stay_there() {
    let mut json = serde_json::to_value(start("modern", &["XXXXXXXXX."; 4], "I")).unwrap();
    let chain = json!({"clears": u32::MAX, "difficult": u32::MAX});
    json["carried"] = json!({"score": u64::MAX, "lines": u32::MAX, "chain": chain});
    let mut table = Table::new(serde_json::from_value(json).unwrap());
    let tally = table.play("cw wall_right drop").game.tally();
    assert_eq!((tally.score, tally.lines), (u64::MAX, u32::MAX));
}

#[test]
fn a_stored_mode_cannot_bring_control_codes_or_an_endless_name() {
    let mode = Mode::new("n".repeat(100_000), "\u{1b}[2JTitle\n");
    let json = serde_json::to_value(Start::new(Ruleset::default(), mode, 0)).unwrap();
    let start: Start = serde_json::from_value(json).unwrap();
    assert_eq!(
        (start.mode().name.len(), &*start.mode().title),
        (200, "[2JTitle")
    );
}

#[test]
fn a_recording_far_longer_than_its_game_ends_with_the_game() {
    let mut recording = Recording::new(Start::new(Ruleset::default(), Mode::ultra(1), 0));
    recording.push(u32::MAX, Command::Undo);
    assert_eq!(Timeline::new(recording).ticks(), 60_000);
}
