//! Phrases, the pseudo-language and the check of a catalogue.

use std::fs;

use proptest::{prelude::*, test_runner::RngSeed};
use wording::{Catalogue, Language, Phrase, phrase};

static TEXT: Catalogue = Catalogue::new(&[
    ("en", "\u{feff}quad = Quad\r\nseed = Seed { $seed }\r\n"),
    (
        "en",
        "sent = { $name } sent { $lines ->\n [one] a line\n *[other] { $lines } lines\n}\n\
         long = The quick brown fox jumps over the lazy dog, twice\n",
    ),
]);

#[test]
fn a_phrase_takes_integers_strings_and_other_phrases() {
    let name = String::from("Ann");
    let one = phrase!(TEXT, "sent", name = &name, lines = 1_usize);
    assert_eq!(one.english(), "Ann sent a line");
    let four = phrase!(TEXT, "sent", name = phrase!(TEXT, "quad"), lines = 4);
    assert_eq!(four.english(), "Quad sent 4 lines");
    assert_ne!(one, four);
    assert_eq!(one, phrase!(TEXT, "sent", name = "Ann", lines = 1_u8));
    let seed = phrase!(TEXT, "seed", seed = u64::MAX);
    assert_eq!(seed.english(), "Seed 18446744073709551615");
    assert_eq!(Phrase::default().english(), "");
    assert_eq!(phrase!(TEXT, "absent").english(), "absent");
}

#[test]
fn the_pseudo_language_is_accented_and_longer_but_leaves_arguments_alone() {
    let long = phrase!(TEXT, "long");
    let pseudo = long.in_language(Language::Pseudo);
    assert!(!pseudo.contains(|c: char| c.is_ascii_alphabetic()));
    assert_eq!((long.english().len(), pseudo.chars().count()), (50, 70));
    let seed = phrase!(TEXT, "seed", seed = "abc");
    assert_eq!(seed.in_language(Language::Pseudo), "Šéééďď abc");
}

fn check(fluent: &'static str, source: &str) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("inner")).unwrap();
    fs::write(folder.path().join("inner/game.rs"), source).unwrap();
    let catalogue = Catalogue::new(vec![("en", fluent)].leak());
    wording::check(&catalogue, &[folder.path()])
}

#[test]
fn the_check_follows_nested_calls_and_references_and_skips_comments_and_strings() {
    let fluent = "-game = Snake\na = { $x } { b }\nb = { $y } { -game }\nc = { $z }\n";
    let source = r##"
        // text!("in-a-comment")
        fn f<'a>() { context!("other"); g('"', '\'', "\\", r#"text!("raw") " "#); }
        text!(
            "a",
            x = text!("c", z = h::<A, B>(")", ',')),
            y = 2,
        )"##;
    assert_eq!(check(fluent, source), Ok(()));
}

#[test]
fn the_check_names_each_fault() {
    for (fluent, source, fault) in [
        ("a = A\nb = {", r#"text!("a")"#, "(en), line 2"),
        ("", "\ntext!(\"a\")", "rs:2: the message `a` is missing"),
        ("a = A\na = B", r#"text!("a")"#, "`a` is defined twice"),
        ("a = A", r#"// text!("a")"#, "`a` is unused"),
        ("a = { b }", r#"text!("a")"#, "`b` is missing"),
        ("a = { $x }", r#"text!("a")"#, "but is given {}"),
        ("a = A", r#"text!("a", x = 1)"#, r#"is given {"x"}"#),
    ] {
        let error = check(fluent, source).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
    assert!(wording::check(&TEXT, &["no-such-folder"]).is_err());
}

#[test]
fn the_check_names_each_way_in_which_a_translation_differs() {
    let english = "a = { $x }\nb = B\n";
    let check = |chinese: &'static str| {
        let files = vec![("en", english), ("zh-Hans", chinese)];
        wording::check_translations(&Catalogue::new(files.leak()))
    };
    assert_eq!(check("a = 甲\nb = 乙"), Ok(()));
    for (chinese, fault) in [
        ("a = 甲", "zh-Hans lacks `b`"),
        ("a = 甲\nb = 乙\nc = 丙", "`c`, which English lacks"),
        ("a = { $y }\nb = 乙", "`a` has a variable"),
        ("a = 甲\nb = { -c }", "`b` refers to a missing"),
    ] {
        let error = check(chinese).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn a_width_counts_columns() {
    let name = Phrase::from("方块");
    assert_eq!(
        format!("{name:<6}|{name:>5}|{name:^6}|{name:3}"),
        "方块  | 方块| 方块 |方块"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_string_argument_comes_through_unchanged(seed: String) {
        let phrase = phrase!(TEXT, "seed", seed = &seed);
        prop_assert_eq!(phrase.english(), format!("Seed {seed}"));
        prop_assert!(phrase.in_language(Language::Pseudo).ends_with(&seed));
    }

    #[test]
    fn a_call_is_found_whatever_follows_it(rest in r##"["'\\/*r#é(), \n]{0,12}"##) {
        prop_assert_eq!(check("a = A", &format!("text!(\"a\") {rest}")), Ok(()));
    }
}
