use serde_json::{Value, json};

use crate::{command, finish, run};

const OPENER: &str = "XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X";

fn report(args: &[&str]) -> Value {
    let run = run(&[&["pc", "--json"], args].concat());
    assert_eq!((run.code, &*run.err), (0, ""), "{args:?}");
    run.json_lines().remove(0)
}

#[test]
fn a_chance_is_the_solved_queues_and_their_total() {
    let args = [OPENER, "--chance", "*p4", "--rules", "guideline"];
    assert_eq!(report(&args), json!({ "solved": 514, "of": 840 }));
}

#[test]
fn every_printed_solution_empties_the_board_in_sim() {
    let (board, queue) = (["XXXX......"; 4], "TILJSZO");
    let report = report(&[&board.join("/"), "--lines", "4", "--queue", queue]);
    let solutions = report["solutions"].as_array().unwrap();
    let case = |solution: &Value| {
        let steps = solution["steps"].as_array().unwrap().iter();
        let moves: Vec<_> = steps.map(|step| step["moves"].as_str().unwrap()).collect();
        assert!(solution["fumen"].as_str().unwrap().starts_with("v115@"));
        json!({ "board": board, "queue": queue, "moves": moves.join(" ") }).to_string() + "\n"
    };
    let cases: String = solutions.iter().map(case).collect();
    let results = finish(&mut command(&["sim"], cases)).json_lines();
    assert!(results.len() > 5 && results.len() == solutions.len());
    for result in results {
        assert_eq!(
            (&result["board"], &result["lines"]),
            (&json!([]), &json!(4))
        );
    }
}

#[test]
fn threads_do_not_change_the_list() {
    let board = ["XXXX......"; 4].join("/");
    let list = |threads| report(&[&board, "--queue", "TILJSZO", "--threads", threads]);
    assert_eq!(list("1"), list("5"));
}

#[test]
fn people_get_a_picture_the_order_and_a_fumen() {
    let text = run(&["pc", "XXX....XXX", "--queue", "OI"]).out;
    assert_eq!(text, "XXXIIIIXXX\nI  v115@bhC8DeC8JeRQJ\n\n1 solution\n");
    let text = run(&["pc", "", "--queue", "IOLJSZTIOLJ", "--limit", "2"]).out;
    assert!(
        text.ends_with("2 solutions, and there are more\n"),
        "{text}"
    );
}

#[test]
fn the_first_solution_is_the_lowest() {
    let first = |queue| report(&["", "--queue", queue, "--first"]);
    let solutions = &first("OOOOOIIIII")["solutions"];
    assert_eq!(solutions.as_array().unwrap().len(), 1);
    assert_eq!(solutions[0]["lines"], 2);
    assert_eq!(first("SSSSSSSSSS")["solutions"], json!([]));
}

#[test]
fn a_wall_gives_no_solution_and_the_reason() {
    let board = "...X.....X/...X.....X";
    let chance = report(&[board, "--lines", "2", "--chance", "*p4"]);
    let list = report(&[board, "--lines", "2", "--queue", "IOLJ"]);
    assert_eq!((&chance["solved"], &chance["of"]), (&json!(0), &json!(840)));
    assert_eq!(list["solutions"], json!([]));
    for report in [chance, list] {
        assert!(report["reason"].as_str().unwrap().contains("walled off"));
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let wrong: [(&[&str], &str); 6] = [
        (&[OPENER, "--chance", "T,*q4"], "at character 4"),
        (&[OPENER, "--chance", "*!,*!,*!"], "the limit is 50000000"),
        (&[OPENER, "--queue", "TQ"], "'Q' is not a piece"),
        (&[OPENER, "--queue", "TI"], "takes 3 pieces"),
        (&[OPENER, "--queue", "TIO", "--lines", "3"], "4 rows high"),
        (&["XXXXXXXXX.", "--chance", "*!"], "never come to 0"),
    ];
    for (args, cause) in wrong {
        let run = run(&[&["pc"], args].concat());
        assert_eq!((run.code, &*run.out), (1, ""), "{args:?}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
    assert_eq!(run(&["pc", OPENER]).code, 2);
    assert_eq!(run(&["pc", "", "--queue", "I", "--chance", "I"]).code, 2);
}

#[cfg(unix)]
#[test]
fn ctrl_c_cancels_a_search_that_shows_its_progress() {
    use std::io::{Read, Write};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut program = CommandBuilder::new(env!("CARGO_BIN_EXE_wallkick-cli"));
    program.args(["pc", "", "--chance", "*!,*!"]);
    program.env("TERM", "xterm");
    program.env_remove("NO_COLOR");
    let mut child = pty.slave.spawn_command(program).unwrap();
    drop(pty.slave);

    let mut screen = std::io::BufReader::new(pty.master.try_clone_reader().unwrap());
    let mut keys = pty.master.take_writer().unwrap();
    assert!((&mut screen).bytes().any(|byte| byte.unwrap() == b'%'));
    keys.write_all(b"\x03").unwrap();
    let rest: Vec<_> = screen.bytes().map_while(Result::ok).collect();
    assert!(String::from_utf8_lossy(&rest).contains("the search was cancelled"));
    assert_eq!(child.wait().unwrap().exit_code(), 1);
}
