//! The fumens here were made with tetris-fumen, which also gave each page's quiz.

use std::num::NonZeroUsize;

use proptest::prelude::*;
use tetris_logic::{BoardError, Piece, Ruleset};
use tetris_search::fumen;
use tetris_search::paste::{self, Empty, Error, Pasted};

fn page(text: &str, page: usize) -> Result<Pasted, Error> {
    paste::read(text, &Ruleset::default(), NonZeroUsize::new(page))
}

fn read(text: &str) -> Pasted {
    page(text, 1).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn a_field_may_have_a_height_comments_and_any_line_ends() {
    for (text, lines) in [
        ("XX..XXXXXX/XXX.XXXXXX", None),
        ("```\nxx__xxxxxx\nxxx_xxxxxx\n```", None),
        ("\u{feff}2\r\nXX__XXXXXX\r\n\r\nXXX_XXXXXX\r\n", Some(2)),
        (
            "# 50%: a/b\n6 # high\n**__******GGG_GGGGGG#v115@vhAAgH",
            Some(6),
        ),
        ("4\rXX  XXXXXX\rXXX XXXXXX", Some(4)),
    ] {
        let pasted = read(text);
        assert_eq!(pasted.matrix.picture(), ["XX..XXXXXX", "XXX.XXXXXX"]);
        assert_eq!((pasted.lines, pasted.empty), (lines, None), "{text}");
    }
}

#[test]
fn a_fumen_is_found_among_comments_and_after_a_links_hash() {
    for text in [
        "# not v115@vhAAgH\nv115@bhB8BeF8JeAgH # this one",
        "https://example.org/#?d=v115@bhB8BeF8JeAgH",
        "# My setup: v115@bhB8BeF8JeAgH",
        "setup #2: v115@bhB8BeF8JeAgH",
    ] {
        assert_eq!(read(text).matrix.picture(), ["XX..XXXXXX"], "{text}");
    }
}

#[test]
fn a_pages_piece_is_placed_if_it_locks() {
    let cleared = read("v115@bhC8DeC8JeRQJ");
    assert_eq!(cleared.uncleared.picture(), ["XXXIIIIXXX"]);
    assert_eq!(cleared.empty, Some(Empty::Cleared));
    let loose = read("v115@RhD8FeD8PeTLn");
    assert_eq!(loose.matrix.picture(), ["XXXX......"; 2]);
}

#[test]
fn a_quiz_loses_each_piece_that_locks() {
    let quiz = |text, number| {
        let quiz = page(text, number).unwrap().quiz?;
        let queue: String = quiz.queue.iter().map(|piece| piece.letter()).collect();
        Some((quiz.hold, queue))
    };
    let text = "v115@RhD8FeD8PeAgWYAFLDmClcJSAVDEHBEooRBUoAVBPe?/VCvhCTrBxxBAAA";
    assert_eq!(quiz(text, 1), Some((None, "TOIJL".into())));
    assert_eq!(quiz(text, 2), Some((Some(Piece::T), "IJL".into())));
    assert_eq!(quiz(text, 3), Some((Some(Piece::T), "JL".into())));
    assert_eq!(quiz(text, 4), quiz(text, 3));
    // `#Q=[S](I);#Q=[](Z)L`, and then a plain comment on the last page.
    let text = "v115@vhDxOYtAFLDmClcJSAVjrSAVG88A4N88A53azBFLDm?ClcJSAVDEHBEooRBaoAVBsAAAAXsBAAAAAPEAkXprD";
    assert_eq!(quiz(text, 1), Some((None, "S".into())));
    assert_eq!(quiz(text, 2), Some((None, "ZL".into())));
    assert_eq!(quiz(text, 4), None);
}

#[test]
fn a_pages_comment_may_give_the_height() {
    assert_eq!(read("v115@RhD8FeD8PeAgWMAyno2ANI98AQPUGB").lines, Some(2));
}

#[test]
fn an_empty_board_comes_with_its_reason() {
    let late = "v115@vhBAgWFA0ueDEFBAAAAAARhD8FeD8PeAAA";
    let third = NonZeroUsize::new(3).unwrap();
    assert_eq!(read(late).empty, Some(Empty::LaterPage { page: third }));
    assert_eq!(page(late, 3).unwrap().matrix.picture(), ["XXXX......"; 2]);
    assert_eq!(read(" \n").empty, Some(Empty::NoRows));
    assert_eq!(read("..........").empty, Some(Empty::NoCells));
    assert_eq!(read("v115@vhAAgH").empty, Some(Empty::NoCells));
}

#[test]
fn what_is_no_position_is_refused() {
    let error = |text: &str, number| page(text, number).unwrap_err();
    let no_page = Error::NoSuchPage { page: 2, pages: 1 };
    assert_eq!(error("v115@vhAAgH", 2), no_page);
    assert_eq!(error("XX..XXXXXX", 2), no_page);
    assert_eq!(
        error("https://example.org", 1),
        fumen::Error::NotFumen.into()
    );
    let hash = BoardError::Letter {
        row: 1,
        letter: '#',
    };
    assert_eq!(error("###....###", 1), hash.into());
    assert_eq!(error(&" ".repeat(paste::MAX_BYTES + 1), 1), Error::TooLong);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_fumen_reads_the_same_in_any_sentence(
        rows in prop::collection::vec("[.IJLOSTZX]{9}X", 1..=8),
        before in "[a-z (\\[`*é]{0,12}",
        after in "([).,!`*>\\]\"。][ -~]{0,12}|( [A-Za-z][a-z]{0,6}){1,8})?",
    ) {
        let text = format!("{before}{}{after}", fumen::encode(&rows).unwrap());
        prop_assert_eq!(read(&text).matrix.picture(), rows);
    }

    #[test]
    fn any_text_gives_an_error_or_a_board_or_a_reason(text in "(v115@|vhA|AgH|X{5}|[#/_.%4é \n]){0,12}") {
        if let Ok(pasted) = page(&text, 1) {
            prop_assert_eq!(pasted.matrix.is_empty(), pasted.empty.is_some());
        }
    }
}
