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
    assert_ne!(rows, nodes(""));
    for board in [TWO_PAGES, "v115@bhC8DeC8JeAgH", "\u{feff}xxx....xxx\r\n"] {
        assert_eq!(nodes(board), rows, "{board}");
        let chance = run(&["pc", board, "--lines", "1", "--chance", "*"]);
        assert_eq!(chance.out, "1 of 7 (14.28%)\n");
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
