//! `wallkick-cli bot`, as a front end sees it.

use serde_json::{Value, json};

use crate::{Run, command, finish};

/// The rows are from the floor up, as the protocol has them.
fn start(rows: &[&str], queue: &[&str], hold: Option<&str>) -> Value {
    let mut board = vec![[None; 10]; 40];
    for (row, picture) in board.iter_mut().zip(rows) {
        *row = std::array::from_fn(|x| (picture.as_bytes()[x] == b'X').then_some("G"));
    }
    json!({"type": "start", "board": board, "queue": queue, "hold": hold, "combo": 0, "back_to_back": false})
}

fn placed(piece: &str, orientation: &str, [x, y]: [i32; 2], spin: &str) -> Value {
    json!({"location": {"type": piece, "orientation": orientation, "x": x, "y": y}, "spin": spin})
}

fn talk(messages: &[Value]) -> Run {
    let lines: Vec<_> = messages.iter().map(Value::to_string).collect();
    finish(&mut command(&["bot"], lines.join("\n")))
}

fn last_moves(run: &Run) -> Value {
    assert_eq!((run.code, &*run.err), (0, ""));
    run.json_lines().pop().unwrap()["moves"].take()
}

#[test]
fn it_greets_ignores_what_it_does_not_know_and_exits_when_its_input_closes() {
    let input = "\u{feff}{\"type\": \"dance\"}\r\n\r\n{\"type\": \"rules\", \"randomizer\": \"dice\", \"x\": 1}\r\n";
    let run = finish(&mut command(&["bot"], input));
    let said = run.json_lines();
    assert_eq!((run.code, said.len()), (0, 2));
    assert_eq!([&said[0]["type"], &said[0]["name"]], ["info", "Wallkick"]);
    assert_eq!(said[1], json!({"type": "ready"}));
}

#[test]
fn it_reads_nothing_after_quit() {
    let run = talk(&[json!({"type": "quit"}), json!({"type": "rules"})]);
    assert_eq!((run.code, run.json_lines().len()), (0, 1));
}

#[test]
fn it_names_a_placement_by_the_centre_of_the_piece() {
    let suggest = json!({"type": "suggest"});
    let slot = start(&["XXXX.XXXXX", "XXX...XXXX", "XXXX......"], &["T"], None);
    let moves = last_moves(&talk(&[slot, suggest.clone()]));
    assert_eq!(moves, json!([placed("T", "south", [4, 1], "full")]));

    let well = start(&["XXXXXXXXX."; 4], &["S"], Some("I"));
    let moves = last_moves(&talk(&[well, suggest]));
    assert_eq!(moves, json!([placed("I", "east", [9, 2], "none")]));
}

#[test]
fn it_follows_a_move_in_any_facing_and_infers_the_hold() {
    for (facing, centre) in [
        ("north", [0, 0]),
        ("east", [0, 1]),
        ("south", [1, 1]),
        ("west", [1, 0]),
    ] {
        let run = talk(&[
            start(
                &["..XXXX.XXX", "..XXX...XX", "XXXXXX...."],
                &["S", "O"],
                None,
            ),
            json!({"type": "play", "move": placed("O", facing, centre, "none")}),
            json!({"type": "new_piece", "piece": "T"}),
            json!({"type": "suggest"}),
        ]);
        assert_eq!(
            last_moves(&run),
            json!([placed("T", "south", [6, 1], "full")])
        );
    }
}

#[test]
fn with_an_empty_queue_it_plays_the_held_piece_and_goes_on() {
    let quad = placed("I", "east", [9, 2], "none");
    let suggest = json!({"type": "suggest"});
    let mut messages = vec![start(&["XXXXXXXXX."; 4], &[], Some("I")), suggest.clone()];
    assert_eq!(last_moves(&talk(&messages)), json!([quad]));
    messages.push(json!({"type": "play", "move": quad}));
    messages.extend([json!({"type": "new_piece", "piece": "O"}), suggest]);
    assert_eq!(last_moves(&talk(&messages))[0]["location"]["type"], "O");
}

#[test]
fn it_claims_the_spins_of_the_rules_that_it_is_given() {
    let slot = start(&["XXX..XXXXX", "XXXX..XXXX"], &["S"], None);
    let input = format!("{slot}\n{}", json!({"type": "suggest"}));
    for (args, spin) in [(&["bot"][..], "none"), (&["bot", "--rules=league"], "mini")] {
        assert_eq!(
            last_moves(&finish(&mut command(args, &input)))[0]["spin"],
            spin
        );
    }
}

#[test]
fn with_nothing_to_place_it_suggests_nothing() {
    let (stop, suggest) = (json!({"type": "stop"}), json!({"type": "suggest"}));
    for before in [
        vec![],
        vec![start(&[], &[], None)],
        vec![start(&[], &["T"], None), stop],
        vec![start(&["XXXXXXXXX."; 40], &["T"], None)],
    ] {
        let run = talk(&[before, vec![suggest.clone()]].concat());
        assert_eq!(last_moves(&run), json!([]));
    }
}

#[test]
fn a_bad_line_is_an_error_that_names_it() {
    let play =
        |piece, centre| json!({"type": "play", "move": placed(piece, "north", centre, "none")});
    for (line, cause) in [
        (json!("hello"), "not a message"),
        (json!({"type": "new_piece", "piece": "Q"}), "not a message"),
        (json!("x".repeat(1 << 20)), "longer than 1 MiB"),
        (play("T", [9, 0]), "T facing north at (9, 0)"),
        (play("T", [4, 30_000]), "T facing north at (4, 30000)"),
        (play("Z", [4, 0]), "Z facing north at (4, 0)"),
    ] {
        let run = talk(&[start(&[], &["T", "I"], None), line]);
        assert_eq!(run.code, 1);
        let expected = format!("error: line 2: {cause}");
        assert!(run.err.starts_with(&expected), "{}", run.err);
    }
}
