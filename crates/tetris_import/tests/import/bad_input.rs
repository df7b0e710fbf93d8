//! Options that are not modelled, limits, and damaged files.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tetris_import::{Error, Import, limits};

use crate::writer::{Board, Stacker, match_file};
use crate::{read, reproduce, solo_file};

#[test]
fn an_option_that_is_not_modelled_is_refused_by_its_name() {
    let options = json!({
        "survivalmode": "timer", "boardwidth": 4, "bagtype": "14-bag", "kickset": "ARS", "are": 6,
        "lineclear_are": 1, "combotable": "none", "spinbonuses": "stupid", "roundmode": "rng",
        "garbagephase": 2, "garbagequeue": true, "usebombs": true, "garbageholesize": 2, "stock": 1,
        "map": "__#", "can_undo": true, "messiness_inner": 0.3, "messiness_change": 0,
        "garbageentry": "delayed", "garbageblocking": "none", "version": 20, "boardheight": 41,
        "g": -1, "locktime": "long",
    });
    for (option, value) in options.as_object().unwrap() {
        let mut board = Board::new(1);
        board.options[option] = value.clone();
        let expected = format!("the option {option} is {value}, which cannot be imported");
        assert_eq!(reproduce(&board).unwrap_err().to_string(), expected);
    }
}

#[test]
fn an_option_that_may_never_act_is_named_only_if_the_board_fails() {
    let mut board = Board::new(1);
    board.options["infinite_hold"] = true.into();
    assert!(reproduce(board.tap("hardDrop")).is_ok());
    board.figures[0] = 2;
    assert!(matches!(
        reproduce(&board),
        Err(Error::Option {
            name: "infinite_hold",
            ..
        })
    ));
}

#[test]
fn what_is_not_a_replay_says_so() {
    for text in [
        "",
        "hello",
        "[]",
        "{}",
        r#"{"data": []}"#,
        r#"{"replay": 3}"#,
    ] {
        assert_eq!(
            Import::read(text.as_bytes()).unwrap_err(),
            Error::NotAReplay,
            "{text}"
        );
    }
    let whole = solo_file(&Board::new(1)).to_string();
    let cut = Import::read(&whole.as_bytes()[..100]).unwrap_err();
    assert_eq!(cut.to_string(), "the replay is damaged: it is cut short");
}

#[test]
fn each_limit_is_named() {
    let what = |error| match error {
        Error::TooLarge { what, .. } => what,
        other => panic!("{other}"),
    };
    let of_text = |text: String| what(Import::read(text.as_bytes()).unwrap_err());
    assert_eq!(of_text(" ".repeat(limits::BYTES as usize + 1)), "bytes");
    assert_eq!(
        of_text(format!("{{\"a\":{}", "[".repeat(limits::NESTING))),
        "levels of nesting"
    );
    assert_eq!(
        of_text(format!("{{\"a\":[{}", "[],".repeat(limits::CONTAINERS))),
        "lists and objects"
    );

    let round = vec![("a", Board::new(1)), ("b", Board::new(1))];
    assert_eq!(
        what(read(&match_file(&vec![round; limits::ROUNDS + 1])).unwrap_err()),
        "rounds"
    );

    let of_board = |change: &dyn Fn(&mut Board)| {
        let mut board = Board::new(1);
        change(&mut board);
        what(reproduce(&board).unwrap_err())
    };
    let attack =
        |lines: u32| json!({ "type": "interaction", "data": { "type": "garbage", "amt": lines } });
    assert_eq!(of_board(&|board| board.frame = u32::MAX), "frames");
    assert_eq!(
        of_board(&|board| board.events = vec![0.into(); limits::EVENTS]),
        "events on a board"
    );
    assert_eq!(
        of_board(&|board| _ = board.event("ige", attack(u32::MAX))),
        "lines in an attack"
    );
    let flood = |board: &mut Board| {
        (0..=limits::WAITING_ATTACKS).for_each(|_| _ = board.event("ige", attack(1)))
    };
    assert_eq!(of_board(&flood), "attacks waiting");
}

/// A short match with clears, garbage and every option that is read.
static WHOLE: LazyLock<Value> = LazyLock::new(|| {
    let mut board = Stacker::played(2, 12).board;
    let packet =
        json!({ "type": "garbage", "cid": 1, "amt": 3, "iid": 1, "ackiid": 9, "column": 2 });
    for kind in ["interaction", "interaction_confirm"] {
        board.event("ige", json!({ "type": kind, "data": packet }));
    }
    board.wait(30).tap("hold").tap("softDrop").tap("rotate180");
    let defaults = json!({
        "g": 0.02, "boardheight": 20, "locktime": 30, "lockresets": 15, "levels": true, "nextcount": 5,
        "startinglevel": 1, "levelspeed": 1, "levelgbase": 0.8, "levelgspeed": 0.007, "garbagecap": 8,
        "garbagemultiplier": 1, "garbagespeed": 20, "objective_type": "lines", "objective_count": 40,
    });
    (board.options.as_object_mut().unwrap()).extend(defaults.as_object().unwrap().clone());
    match_file(&[vec![("ada", board.clone()), ("bo", board)]])
});

/// The place of every value under this one, as JSON pointers.
fn pointers(value: &Value, path: String, all: &mut Vec<String>) {
    match value {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, field)| pointers(field, format!("{path}/{key}"), all)),
        Value::Array(items) => {
            // The keys in the middle are all alike, and would crowd out the options.
            let ends = items
                .iter()
                .enumerate()
                .filter(|(index, _)| *index < 3 || index + 10 > items.len());
            ends.for_each(|(index, item)| pointers(item, format!("{path}/{index}"), all));
        }
        _ => {}
    }
    all.push(path);
}

fn odd_value() -> impl Strategy<Value = Value> {
    let odd = json!([
        null,
        true,
        false,
        "",
        "\u{1b}[2J",
        [],
        {},
        -1,
        0,
        1,
        4,
        40,
        999,
        0.5,
        1e-300,
        1e6,
        4_294_967_295_u32,
        1e300
    ]);
    select(odd.as_array().unwrap().clone())
}

/// Whatever opens must play again to the result that it gives, which is the file's.
fn check_whatever_opens(bytes: &[u8]) {
    for board in Import::read(bytes)
        .iter()
        .flat_map(|import| import.rounds.iter().flatten())
    {
        if let Ok(game) = &board.game {
            let again = game.recording.play(|_, _| ()).summary();
            assert_eq!(again, game.summary);
            assert_eq!(
                (again.tally.pieces, again.tally.lines),
                (board.stated.pieces, board.stated.lines)
            );
        }
    }
}

#[test]
fn the_file_that_is_damaged_below_is_whole() {
    assert!(
        read(&WHOLE).unwrap().rounds[0]
            .iter()
            .all(|board| board.game.is_ok())
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_wrong_value_panics_or_is_shown_as_right(changes in prop::collection::vec((any::<Index>(), odd_value()), 1..6)) {
        let (mut file, mut places) = (WHOLE.clone(), Vec::new());
        pointers(&file, String::new(), &mut places);
        for (place, value) in changes {
            if let Some(old) = file.pointer_mut(place.get::<String>(&places)) {
                *old = value;
            }
        }
        check_whatever_opens(file.to_string().as_bytes());
    }

    #[test]
    fn no_wrong_byte_panics_or_is_shown_as_right(
        place in any::<Index>(),
        removed in 0..30_usize,
        inserted in prop::collection::vec(prop_oneof![any::<u8>(), b'0'..=b'9'], 0..3),
    ) {
        let mut bytes = WHOLE.to_string().into_bytes();
        let start = place.index(bytes.len());
        bytes.splice(start..(start + removed).min(bytes.len()), inserted);
        check_whatever_opens(&bytes);
    }
}
