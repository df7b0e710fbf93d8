//! Chinese: its messages, its glyphs, and the change to it.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::sync::Arc;

use bevy::prelude::{KeyCode::*, *};
use bevy::text::FontCx;
use fontique::{Blob, FontInfo, Script, SourceId, SourceInfo, SourceKind};
use tetris_session::lessons::COURSE_TEXT;
use tetris_session::{TEXT, text};
use wallkick::prelude::*;
use wording::Language;

use crate::rig::Rig;

/// The siblings check their own messages. Their files are here for what all three games share.
static SIBLINGS: [TextCatalogue; 2] = [
    TextCatalogue::new(&[
        ("en", include_str!("../../examples/snake/en.ftl")),
        ("zh-Hans", include_str!("../../examples/snake/zh-Hans.ftl")),
    ]),
    TextCatalogue::new(&[
        ("en", include_str!("../../examples/minesweeper/en.ftl")),
        (
            "zh-Hans",
            include_str!("../../examples/minesweeper/zh-Hans.ftl"),
        ),
    ]),
];

fn catalogues() -> impl Iterator<Item = &'static TextCatalogue> {
    [&TEXT, &COURSE_TEXT, &arcade::CATALOGUE]
        .into_iter()
        .chain(&SIBLINGS)
}

/// The characters of these words that a typeface has no glyph for.
fn lacking(typeface: &'static [u8], words: impl IntoIterator<Item = char>) -> BTreeSet<char> {
    let source = SourceKind::Memory(Blob::new(Arc::new(typeface)));
    let font = FontInfo::from_source(SourceInfo::new(SourceId::new(), source), 0).unwrap();
    let glyphs = font.charmap_index().charmap(typeface).unwrap();
    BTreeSet::from_iter(
        words
            .into_iter()
            .filter(|one| glyphs.map(*one).unwrap_or(0) == 0),
    )
}

#[test]
fn chinese_has_every_message() {
    for catalogue in catalogues() {
        assert_ne!(catalogue.files(Language::Chinese).count(), 0);
        assert_eq!(wording::check_translations(catalogue), Ok(()));
    }
}

#[test]
fn every_character_of_every_message_has_a_glyph() {
    for language in [Language::English, Language::Chinese] {
        let files = catalogues().flat_map(|catalogue| catalogue.files(language));
        let shown = files
            .flat_map(str::lines)
            .filter(|line| !line.starts_with('#'));
        let words = String::from_iter(shown) + &language.name();
        let not_latin = lacking(theme::TEXT_TYPEFACE, words.chars());
        for typeface in theme::CHINESE_TYPEFACES {
            assert_eq!(
                lacking(typeface, not_latin.clone()),
                [].into(),
                "run scripts/typeface"
            );
        }
    }
    assert_eq!(
        lacking(theme::CHINESE_TYPEFACES[0], ['块', '鱻']),
        ['鱻'].into()
    );
}

#[test]
fn our_chinese_typeface_comes_before_the_systems() {
    let mut rig = Rig::with(tempfile::tempdir().unwrap(), None, |app, wallkick| {
        app.init_resource::<FontCx>().add_plugins(wallkick)
    });
    let fonts = &mut rig.app.world_mut().resource_mut::<FontCx>().collection;
    let first = fonts.fallback_families(Script::from_bytes(*b"Hani")).next();
    assert_eq!(fonts.family_name(first.unwrap()), Some("Wallkick Chinese"));
}

/// A player's file serves every catalogue.
#[test]
fn an_id_means_the_same_in_all_three_games() {
    let mut meanings = BTreeMap::new();
    for catalogue in catalogues() {
        for line in catalogue.files(Language::English).flat_map(str::lines) {
            if let Some((id, words)) = line
                .split_once(" =")
                .filter(|_| !line.starts_with([' ', '#']))
            {
                assert_eq!(*meanings.entry(id).or_insert(words), words, "{id}");
            }
        }
    }
}

/// The language belongs to the whole process, so this test starts one of its own.
#[test]
fn the_settings_change_the_language_at_once_even_in_a_game() {
    const IS_ALONE: &str = "WALLKICK_TEST_IS_ALONE";
    if std::env::var_os(IS_ALONE).is_none() {
        let mut alone = Command::new(std::env::current_exe().unwrap());
        alone.args(["--exact", std::thread::current().name().unwrap()]);
        let printed = alone.env(IS_ALONE, "1").output().unwrap().stdout;
        let printed = String::from_utf8_lossy(&printed);
        return assert!(printed.contains(" 1 passed"), "{printed}");
    }
    let mut rig = Rig::playing("practice");
    let english = rig.texts().len();
    rig.tap(&[Escape]);
    rig.frame();
    rig.choose("Settings");
    rig.tap(&[ArrowRight, ArrowRight, ArrowRight]);
    rig.focus("Language");
    rig.tap(&[ArrowLeft]);
    rig.wait(60);
    assert!(
        rig.has_focus("简体中文") && rig.shows("设置"),
        "{:?}",
        rig.texts()
    );
    rig.tap(&[Escape]);
    rig.wait(60);
    rig.tap(&[Escape]);
    rig.count_down();
    for words in [text!("tool-undo"), text!("action-hold")] {
        let gone = words.english().to_lowercase();
        assert!(
            rig.texts().iter().all(|text| text.to_lowercase() != gone),
            "{gone}"
        );
        assert!(rig.shows(&words.in_language(Language::Chinese)));
    }
    assert_eq!(rig.texts().len(), english);
    rig.exit();
    assert_eq!(rig.profile().settings().unwrap().language, "zh-Hans");
}
