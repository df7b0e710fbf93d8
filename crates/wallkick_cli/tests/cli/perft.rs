use crate::run;

fn nodes(args: &[&str]) -> u64 {
    let run = run(&[&["perft", "--json"], args].concat());
    assert_eq!((run.code, &*run.err), (0, ""), "{args:?}");
    let report = &run.json_lines()[0];
    assert!(report["seconds"].is_f64());
    report["nodes"].as_u64().unwrap()
}

#[test]
fn the_rules_are_modern_unless_named() {
    assert_eq!(nodes(&["iolj"]), 188_561);
    assert_eq!(
        nodes(&["IOLJ", "--rules", "guideline", "--threads", "2"]),
        188_374
    );
    assert!(run(&["perft", "IOL"]).out.starts_with("5,266 nodes in "));
}

#[test]
fn a_board_is_its_rows_joined_with_slashes() {
    let board = ".X......X./xxx___t___/.XX.XXXXXX/";
    assert_eq!(
        nodes(&["JLT", "--rules", "guideline", "--board", board]),
        47_818
    );
    assert_eq!(nodes(&["IO", "--board", ""]), 153);
}

#[test]
fn a_ruleset_file_may_change_the_field() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("narrow.toml");
    std::fs::write(&file, "field.width = 4").unwrap();
    assert_eq!(nodes(&["I", "--rules", file.to_str().unwrap()]), 5);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let long = "T".repeat(33);
    let wrong: [(&[&str], &str); 5] = [
        (&["TQ"], "'Q' is not a piece"),
        (&[""], "the queue has 0 pieces"),
        (&[&long], "it needs 1 to 32"),
        (
            &["T", "--board", "XXXXXXXXX./XX"],
            "board row 2 has 2 cells",
        ),
        (&["T", "--rules", "nonesuch"], "nonesuch"),
    ];
    for (args, cause) in wrong {
        let run = run(&[&["perft"], args].concat());
        assert_eq!((run.code, &*run.out), (1, ""), "{args:?}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
    assert_eq!(run(&["perft", "T", "--threads", "0"]).code, 2);
}
