//! The choice of a language, and players' own files. Both belong to the whole process, so each
//! test has tags of its own, and one alone sets the language.

use std::fs;

use clap::Parser;
use proptest::{prelude::*, test_runner::RngSeed};
use wording::{Catalogue, Language, LanguageFlag, Phrase, phrase};

static TEXT: Catalogue = Catalogue::new(&[
    ("en", "quad = Quad\nhold = Hold\nseed = Seed { $seed }\n"),
    ("zh-Hans", "quad = 消四\n"),
]);

/// Returns the faults.
fn add(files: &[(&str, &[u8])]) -> Vec<String> {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("languages")).unwrap();
    for (name, bytes) in files {
        fs::write(data.path().join("languages").join(name), bytes).unwrap();
    }
    Vec::from_iter(
        wording::add_languages(data.path())
            .iter()
            .map(ToString::to_string),
    )
}

fn said(phrase: Phrase, tag: &str) -> String {
    phrase.in_language(Language::named(tag).unwrap())
}

#[test]
fn the_flag_comes_before_the_setting_until_the_setting_changes() {
    #[derive(Debug, Parser)]
    struct Flags {
        #[command(flatten)]
        language: LanguageFlag,
    }
    let flag = |tag| Flags::parse_from(["game", "--language", tag]).language;
    let quad = phrase!(TEXT, "quad");
    flag("EN-xa").apply("zh-Hans").unwrap();
    assert_eq!(
        (quad.to_string(), quad.english()),
        ("Ǫúúáďď".into(), "Quad".into())
    );
    flag("en-XA").follow("zh-Hans");
    assert_eq!(quad.to_string(), "消四");
    LanguageFlag::default().apply("").unwrap();
    assert_eq!(quad.to_string(), "Quad");
    flag("").apply("zh-hans").unwrap();
    assert_eq!(quad.to_string(), "消四");
    let error = flag("tlh").apply("").unwrap_err().to_string();
    assert!(
        error.contains("\"tlh\"; use one of: en, zh-Hans, en-XA"),
        "{error}"
    );
}

#[test]
fn the_nearest_language_is_found_for_what_systems_report() {
    for (wanted, nearest) in [
        (&["zh-CN"][..], Some("zh-Hans")),
        (&["zh_SG.UTF-8"], Some("zh-Hans")),
        (&["zh-Hans-CN", "en-US"], Some("zh-Hans")),
        (&["ko-KR", "zh"], Some("zh-Hans")),
        (&["en-GB", "zh-CN"], Some("en")),
        (&["ko-KR", "C", "und", ""], None),
    ] {
        assert_eq!(
            Language::nearest(wanted).map(Language::tag),
            nearest,
            "{wanted:?}"
        );
    }
}

#[test]
fn the_setting_steps_from_the_system_through_the_languages_and_round() {
    assert_eq!(wording::step_setting("", 1), "en");
    assert_eq!(wording::step_setting("EN", 1), "zh-Hans");
    assert_eq!(wording::step_setting("en", -1), "");
}

#[test]
fn a_file_adds_a_language_however_it_was_saved() {
    let text = "\u{feff}language-name = Português\r\n\r\nquad = Quádrupla\r\n";
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let files = [
        ("PT_br.FTL", text.as_bytes()),
        ("gl.ftl", &utf16),
        ("notes.txt", b"{"),
    ];
    assert_eq!(add(&files), [""; 0]);
    for tag in ["pt-BR", "pt", "gl"] {
        assert_eq!(Language::named(tag).unwrap().name(), "Português");
        assert_eq!(said(phrase!(TEXT, "quad"), tag), "Quádrupla");
        assert_eq!(said(phrase!(TEXT, "hold"), tag), "Hold");
    }
}

#[test]
fn a_faulty_message_is_named_and_english_takes_its_place() {
    let text = b"quad = Vier{ \"\\u001b\" }er\nhold = {\nseed = Saat { $saat }\n";
    let faults = add(&[("de.ftl", text)]);
    assert!(faults[0].contains("de.ftl, line 2"), "{faults:?}");
    assert_eq!(said(phrase!(TEXT, "quad"), "de"), "Vierer");
    assert_eq!(said(phrase!(TEXT, "hold"), "de"), "Hold");
    assert_eq!(said(phrase!(TEXT, "seed", seed = 1), "de"), "Seed 1");
}

#[test]
fn a_file_past_a_limit_or_with_no_tag_is_refused() {
    let nested = format!("a = A\nb = {}", "{ \"}\" ->\n*[x] ".repeat(50_000));
    for (name, text, fault) in [
        ("nl.ftl", nested, "64 brackets"),
        ("nl.ftl", "#".repeat(2 << 20), "nl.ftl"),
        ("my own.ftl", "a = A".into(), "such as fr.ftl"),
    ] {
        let faults = add(&[(name, text.as_bytes())]);
        assert!(faults[0].contains(fault), "{faults:?}");
    }
    assert_eq!(Language::named("nl"), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..Default::default() })]

    #[test]
    fn no_file_changes_a_message_that_it_lacks(text in r#"(quad|[-={}()\[\]*$"\n é>.])*"#) {
        add(&[("eo.ftl", text.as_bytes())]);
        let own = Language::named("eo").unwrap_or_default();
        prop_assert_eq!(phrase!(TEXT, "hold").in_language(own), "Hold");
        prop_assert!(!phrase!(TEXT, "quad").in_language(own).contains('\x1b'));
    }
}
