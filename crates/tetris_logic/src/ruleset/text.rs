//! Reads a ruleset's TOML over that of its base.

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::bad_value::BadValue;
use super::check::{check, check_frame_rate, check_version};
use super::spec::Spec;
use super::{Ruleset, RulesetError};

/// In the order of [`Ruleset::PRESETS`].
const PRESET_TEXTS: [&str; 6] = [
    include_str!("../../presets/modern.toml"),
    include_str!("../../presets/guideline.toml"),
    include_str!("../../presets/basic.toml"),
    include_str!("../../presets/classic.toml"),
    include_str!("../../presets/master.toml"),
    include_str!("../../presets/league.toml"),
];
/// `guideline` gives every key, and so has no base.
const ROOT: usize = 1;

static LOWERED_PRESETS: LazyLock<[String; 6]> = LazyLock::new(|| PRESET_TEXTS.map(anycase::fold));

pub(super) fn preset(index: usize) -> Ruleset {
    read(PRESET_TEXTS[index]).expect("the tests read every preset")
}

pub(super) fn preset_index(name: &str) -> Result<usize, String> {
    let names = Ruleset::PRESETS;
    let index = names
        .iter()
        .position(|preset| preset.eq_ignore_ascii_case(name.trim()));
    index.ok_or_else(|| format!("{name:?} is not a ruleset; use {}", names.join(", ")))
}

pub(super) fn read(text: &str) -> Result<Ruleset, RulesetError> {
    if text.len() > Ruleset::MAX_BYTES {
        let cause = format!("a ruleset may be {} bytes at most", Ruleset::MAX_BYTES);
        return Err(RulesetError { line: None, cause });
    }
    let refuse = |span: Option<Range<usize>>, cause: String| RulesetError {
        line: span.map(|span| anycase::line_at(text, span.start)),
        cause: cause.replace(char::is_control, " "),
    };

    let lowered = anycase::fold_toml(text, |key| key == "name");
    let own = DeTable::parse(&lowered).map_err(|e| refuse(e.span(), e.message().into()))?;
    let own = own.get_ref();
    let refuse_value = |bad: BadValue| refuse(span_of(own, &bad.key), bad.to_string());

    // A newer format may have keys that this one would refuse, so the version is judged first.
    let version = own
        .get("version")
        .and_then(|version| version.get_ref().as_integer());
    if let Some(version) = version.and_then(|version| version.as_str().parse().ok()) {
        check_version(version).map_err(refuse_value)?;
    }

    let (whole, in_own_frames) = with_bases(own.clone()).map_err(refuse_value)?;
    let mut spec =
        Spec::deserialize(Deserializer::from(Spanned::new(0..0, whole))).map_err(|e| {
            let key = e.span().and_then(|span| anycase::key_at(own, span.start));
            let key = key.map(|key| format!("{key}: ")).unwrap_or_default();
            refuse(e.span(), format!("{key}{}", e.message()))
        })?;
    if !own.contains_key("name") {
        spec.name = "custom".into();
    }
    check_frame_rate(&spec).map_err(refuse_value)?;
    spec.convert_durations(|key| span_of(&in_own_frames, key).is_none());
    check(spec).map_err(refuse_value)
}

/// The table with every key that it leaves out filled in from its base, and so on down.
///
/// The second table is the same without what came from presets that count in milliseconds.
fn with_bases(mut table: DeTable<'_>) -> Result<(DeTable<'_>, DeTable<'_>), BadValue> {
    let mut in_own_frames = table.clone();
    let mut base = take_base(&mut table)?.unwrap_or(0);
    loop {
        let mut under = DeTable::parse(&LOWERED_PRESETS[base])
            .expect("presets parse")
            .into_inner();
        let next = take_base(&mut under)?;
        let counts_frames = under.contains_key("frame_rate");
        fill(&mut table, under, 1);
        if base == ROOT {
            return Ok((table, in_own_frames));
        }
        if counts_frames {
            in_own_frames = table.clone();
        }
        base = next.unwrap_or(ROOT);
    }
}

fn take_base(table: &mut DeTable<'_>) -> Result<Option<usize>, BadValue> {
    let Some(base) = table.remove("base") else {
        return Ok(None);
    };
    let name = base.get_ref().as_str();
    let name = name.ok_or_else(|| BadValue::new("base", "must be a preset's name, in quotes"))?;
    preset_index(name)
        .map(Some)
        .map_err(|problem| BadValue::new("base", problem))
}

/// Adds what `table` lacks. Sections and pieces merge key by key; curves and kick tables do not.
fn fill<'a>(table: &mut DeTable<'a>, under: DeTable<'a>, depth: u32) {
    for (key, value) in under {
        let name: &str = key.get_ref();
        let Some(own) = table.get_mut(name) else {
            table.insert(key, value);
            continue;
        };
        if let (DeValue::Table(own), DeValue::Table(under)) = (own.get_mut(), value.into_inner())
            && depth > 0
        {
            fill(own, under, if name == "pieces" { depth } else { depth - 1 });
        }
    }
}

/// Where the value with this dotted name is written.
fn span_of(table: &DeTable<'_>, dotted: &str) -> Option<Range<usize>> {
    match dotted.split_once('.') {
        Some((section, rest)) => span_of(table.get(section)?.get_ref().as_table()?, rest),
        None => Some(table.get(dotted)?.span()),
    }
}
