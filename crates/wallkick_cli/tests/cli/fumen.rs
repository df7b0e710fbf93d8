use serde_json::json;

use crate::run;

const TWO_PAGES: &str = "https://fumen.zui.jp/?v115@bhC8DeC8JeRQJvhAAAA";

#[test]
fn a_fumen_prints_its_pages() {
    let pages = json!({ "pages": [["XXX....XXX"], []] });
    assert_eq!(run(&["fumen", "--json", TWO_PAGES]).json_lines(), [pages]);
    let text = run(&["fumen", TWO_PAGES]).out;
    assert_eq!(text, "Page 1\nXXX....XXX\n\nPage 2 is empty\n");
}

#[test]
fn a_board_prints_its_fumen() {
    let text = run(&["fumen", "--encode", "xx__xxxxxx"]).out;
    assert_eq!(text, "v115@bhB8BeF8JeAgH\n");
}

#[test]
fn every_board_argument_takes_rows_a_fumen_or_a_link() {
    let nodes =
        |board| run(&["perft", "TSZ", "--json", "--board", board]).json_lines()[0]["nodes"].clone();
    let rows = nodes("XXX....XXX");
    let link = "https://fumen.zui.jp/?v115@bhC8DeC8JeAgH";
    assert_ne!(rows, nodes(""));
    for board in [link, "v115@bhC8DeC8JeAgH", "\u{feff}xxx....xxx\r\n"] {
        assert_eq!(nodes(board), rows, "{board}");
        let chance = run(&["pc", board, "--lines", "1", "--chance", "*"]);
        assert_eq!(chance.out, "1 of 7 (14.29%)\n");
    }
}

#[test]
fn a_damaged_fumen_is_refused_with_its_position() {
    let text = "v115@bhC8De\u{1b}8JeAgH";
    let commands: [&[&str]; 3] = [
        &["fumen", text],
        &["pc", text, "--queue", "I"],
        &["perft", "I", "--board", text],
    ];
    for args in commands {
        let run = run(args);
        assert_eq!((run.code, &*run.out), (1, ""), "{args:?}");
        assert!(run.err.contains("at character 12"), "{}", run.err);
        assert!(!run.err.contains('\u{1b}'));
    }
}

#[test]
fn what_players_paste_reads_as_in_solution_finder_and_tetris_fumen() {
    for line in include_str!("../fixtures/pasted.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let args = case["args"].as_array().unwrap().iter();
        let run = run(&args.map(|arg| arg.as_str().unwrap()).collect::<Vec<_>>());
        assert_eq!((run.code, &*run.err), (0, ""), "{line}");
        match case["expect"].as_str() {
            Some(text) => assert_eq!(run.out.trim_end(), text),
            None => assert_eq!(run.json_lines()[0], case["expect"], "{line}"),
        }
    }
}

#[test]
fn a_later_page_is_pointed_out_and_can_be_chosen() {
    let text = "v115@vhBAgWFA0ueDEFBAAAAAARhD8FeD8PeAAA";
    assert!(run(&["perft", "O", "--board", text]).err.contains("page 3"));
    let chance = |page| run(&["pc", text, "--chance", "OOO", "--page", page]);
    assert_eq!(chance("3").out, "1 of 1 (100.00%)\n");
    assert!(chance("4").err.contains("the last is page 3"));
    assert_eq!(chance("0").code, 2);
    let nodes = |args: &[&str]| {
        let run = run(&[&["perft", "TIO", "--json", "--board"], args].concat());
        run.json_lines()[0]["nodes"].clone()
    };
    assert_eq!(
        nodes(&[text, "--page", "3"]),
        nodes(&["XXXX....../XXXX......"])
    );
}

#[test]
fn a_quiz_gives_the_queue_and_a_field_file_the_lines() {
    let quiz = "v115@RhF8DeF8NeAgWWAFLDmClcJSAVjiSAVG88AYe88A5G?BAA";
    assert!(run(&["pc", quiz]).out.starts_with("XXXXXXOOOO\n"));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("field.txt");
    std::fs::write(&file, format!("6\n{}", "XXXXXXXX__\n".repeat(6))).unwrap();
    let chance = run(&["pc", file.to_str().unwrap(), "--chance", "OOO"]);
    assert_eq!(chance.out, "1 of 1 (100.00%)\n");
}
