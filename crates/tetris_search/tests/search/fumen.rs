use proptest::prelude::*;
use serde::Deserialize;
use tetris_search::fumen::{Error, MAX_BYTES, MAX_PAGES, decode, encode};

#[derive(Deserialize)]
struct Case {
    name: String,
    fumen: String,
    pages: Vec<Vec<String>>,
}

fn cases() -> Vec<Case> {
    let lines = include_str!("fixtures/fumen.jsonl").lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn shared_boards_decode_as_in_tetris_fumen() {
    for case in cases() {
        assert_eq!(decode(&case.fumen), Ok(case.pages), "{}", case.name);
    }
}

#[test]
fn a_board_encodes_as_in_tetris_fumen() {
    for case in &cases()[..2] {
        assert_eq!(encode(&case.pages[0]).unwrap(), case.fumen);
    }
}

#[test]
fn version_110_has_a_lower_page() {
    let pages = decode("v110@neD3vbVfI7eAAAA").unwrap();
    assert_eq!(pages, [&["XXXX......"][..], &["......T...", "XXXX.TTT.."]]);
}

#[test]
fn a_link_may_be_escaped_wrapped_or_go_on() {
    for text in [
        "\u{feff}v115@bhB8BeF8JeAgH",
        "https://example.org/?v115%40bhB8Be%3FF8JeAgH",
        "https://example.org/?m115@bhB8BeF8JeAgH#english.js",
        "https://example.org/#?d=v115@bhB8BeF8JeAgH&lng=en",
        "V115@bhB8Be\r\nF8JeAgH",
        "(see v115@bhB8BeF8JeAgH), or not",
        "is v115@bhB8BeF8JeAgH the right one?",
        "<https://example.org/?v115@bhB8BeF8JeAgH/>",
        "「v115@bhB8BeF8JeAgH」です。",
        "[v115@bhB8…](https://example.org/?v115@bhB8BeF8JeAgH)",
        "v115@bhB8BeF8JeAgH v115@vhAAgH",
        // The last run of cells is one too long.
        "v115@bhB8BeF8KeAgH",
    ] {
        assert_eq!(decode(text).unwrap(), [["XX..XXXXXX"]], "{text}");
    }
}

#[test]
fn a_fumen_may_be_wrapped_between_two_pages() {
    assert_eq!(
        decode("v115@bhC8DeC8JeRQJ\nvhAAAA and so on")
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn damage_is_refused_with_its_position() {
    for (text, at, why) in [
        ("v115@", 6, "ends too soon"),
        ("v115@bhB8BeF8JeAg", 18, "ends too soon"),
        ("v115@vhBAgH", 12, "ends too soon"),
        ("é v115@bhB8!eF8JeAgH", 12, "'!'"),
        ("v115@bhAA", 8, "colour"),
        ("v115@vhA///", 9, "flags"),
        ("v115@vhARgH", 9, "outside the board"),
        ("v999@vhAAgH", 2, "version 999"),
    ] {
        let Err(Error::Damaged { position, cause }) = decode(text) else {
            panic!("{text} gave {:?}", decode(text));
        };
        assert_eq!(
            (position, cause.to_string().contains(why)),
            (at, true),
            "{text} {cause}"
        );
    }
    assert_eq!(decode("XXXX......"), Err(Error::NotFumen));
}

#[test]
fn a_fumen_past_the_limits_is_refused() {
    let pages = |count| decode(&format!("v115@{}", "vhAAgH".repeat(count)));
    assert_eq!(pages(MAX_PAGES).unwrap().len(), MAX_PAGES);
    assert_eq!(pages(MAX_PAGES + 1), Err(Error::TooLong));
    assert_eq!(decode(&" ".repeat(MAX_BYTES + 1)), Err(Error::TooLong));
}

#[test]
fn a_board_that_no_fumen_can_hold_is_refused() {
    for rows in [&["XXXX"][..], &["XXXXXXXXX?"], &["X........."; 24]] {
        assert_eq!(encode(rows), Err(Error::DoesNotFit));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_board_comes_back_the_same(rows in prop::collection::vec("[.IJLOSTZX]{9}X", 0..=23)) {
        prop_assert_eq!(decode(&encode(&rows).unwrap()).unwrap(), [rows]);
    }

    #[test]
    fn a_changed_fumen_gives_boards_or_a_position_in_the_text(
        case in 0..8usize,
        place: prop::sample::Index,
        new in "[A-Za-z0-9+/%é]{0,3}",
    ) {
        let mut text = cases().swap_remove(case).fumen;
        let place = place.index(text.len());
        text.replace_range(place..=place, &new);
        match decode(&text) {
            Ok(pages) => prop_assert!(pages.concat().iter().all(|row| row.len() == 10)),
            Err(Error::Damaged { position, .. }) => prop_assert!(position <= text.len() + 1),
            Err(error) => prop_assert_eq!(error, Error::NotFumen),
        }
    }
}
