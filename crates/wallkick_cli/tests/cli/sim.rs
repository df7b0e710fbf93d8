use serde_json::{Value, json};

use crate::{Run, command, finish, run};

fn sim(input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(&["sim"], input))
}

fn check_fixture(name: &str, cases: usize) {
    let path = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    let run = run(&["sim", &path]);
    let results = run.json_lines();
    assert_eq!((run.code, results.len()), (0, cases), "{}", run.out);
    for (line, result) in std::fs::read_to_string(path).unwrap().lines().zip(results) {
        let case: Value = serde_json::from_str(line).unwrap();
        for (key, expected) in case["expect"].as_object().unwrap() {
            if key == "min_locks" {
                let locks = result["locks"].as_array().unwrap().len() as u64;
                assert!(locks >= expected.as_u64().unwrap(), "{}", case["name"]);
            } else {
                assert_eq!(result.get(key), Some(expected), "{}: {key}", case["name"]);
            }
        }
    }
}

#[test]
fn every_case_of_moves_gives_what_it_expects() {
    check_fixture("moves.jsonl", 215);
}

#[test]
fn every_case_of_timed_keys_gives_what_it_expects() {
    check_fixture("timed.jsonl", 33);
}

#[test]
fn a_bad_case_is_named_in_its_place_and_the_rest_still_run() {
    let many_keys = json!({ "keys": vec![(0, "+cw"); 100_001] }).to_string();
    let long_queue = json!({ "queue": "T".repeat(10_001) }).to_string();
    let (long, deep) = ("x".repeat(5 << 20), "[".repeat(10_000));
    let cases = [
        (r#"{"rules": "nes"}"#, "is not a ruleset; use modern"),
        (r#"{"board": ["XX"]}"#, "board row 1 has 2 cells"),
        (r#"{"queue": "TQ"}"#, "queue: 'Q'"),
        (r#"{"moves": "jump"}"#, r#""jump" is not a move"#),
        (r#"{"keys": [[0, "left"]]}"#, "must start with +"),
        (r#"{"keys": [[-1, "+left"]]}"#, "keys: invalid value"),
        (r#"{"moves": "", "until": 5}"#, "either moves"),
        (
            r#"{"handling": {"tetrio": {"das": -1}}}"#,
            "handling: tetrio: expected a number of frames",
        ),
        (r#"{"handling": {"dass": 1}}"#, "handling: unknown field"),
        (r#"{"level": 100000}"#, "level 100000 is out of range"),
        (r#"{"until": 86400001}"#, "24 hours"),
        (r#"{"movse": "drop"}"#, r#""movse" is not a field"#),
        (r#"{"seed": 1, "Seed": 2}"#, "given twice"),
        (r#"{"seed": "#, "not valid JSON"),
        ("[]", "expected a JSON object"),
        (&many_keys, "keys: the limit"),
        (&long_queue, "queue: the limit"),
        (&long, "too long"),
        (&deep, "recursion limit"),
    ];
    for (case, cause) in cases {
        let run = sim(format!("{{}}\n\n{case}\n{{}}"));
        let results = run.json_lines();
        assert_eq!((run.code, results.len()), (1, 3), "{cause}");
        let error = results[1]["error"].as_str().unwrap();
        assert!(error.starts_with("line 3: "), "{error}");
        assert!(error.contains(cause), "{error}");
        assert_eq!(results[2]["score"], 0);
    }
}

#[test]
fn the_way_that_a_file_was_saved_changes_nothing() {
    let text = concat!(
        r#"{"rules": "guideline", "queue": "ti", "moves": "cw drop hold"}"#,
        "\n",
        r#"{"handling": {"das": 50}, "keys": [[0, "+left"]], "until": 90}"#,
        "\n",
    );
    let clean = sim(text);
    assert_eq!(clean.code, 0);
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n \r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16, text.to_uppercase().into()] {
        assert_eq!(sim(bytes).out, clean.out);
    }
}

#[test]
fn keys_act_in_order_of_time_up_to_and_at_until() {
    let board = |keys: Value| {
        let case = json!({ "queue": "IT", "keys": keys, "until": 50 });
        sim(case.to_string()).json_lines()[0]["board"].clone()
    };
    let unsorted = json!([[50, "+hard"], [5, "+left"], [5, "-left"]]);
    assert_eq!(board(unsorted), json!(["..IIII...."]));
    assert_eq!(board(json!([[51, "+hard"]])), json!([]));
}

#[test]
fn a_missing_file_is_named_in_one_line() {
    let run = run(&["sim", "no-such.jsonl"]);
    assert_eq!((run.code, run.err.lines().count()), (1, 1));
    assert!(run.err.contains("no-such.jsonl: cannot read"));
}

#[test]
fn handling_may_be_tetrios_with_our_own_keys_over_it() {
    let left = |handling: Value| {
        let case =
            json!({"queue": "O", "handling": handling, "keys": [[0, "+left"]], "until": 130});
        sim(case.to_string()).json_lines()[0]["active"]["cells"][0][0].clone()
    };
    let theirs = json!({"das": 7.3, "arr": 0, "sdf": 41, "unknown": 1});
    assert_eq!(left(json!({"tetrio": theirs})), 0);
    assert_eq!(left(json!({"tetrio": theirs, "arr": 50})), 2);
}
