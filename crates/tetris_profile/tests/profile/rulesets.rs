//! What tells rulesets apart, and how one is found by its name.

use serde_json::{Value, json};
use tetris_logic::{Mode, Ruleset};

use crate::{new_profile, put};

/// The hashes that the first release gave these files. Players' bests are filed under them.
#[rustfmt::skip]
const RELEASED: &[(&str, &str)] = &[
    ("ba9c07331551f52a", "name = 'league'"),
    ("cdca5e45e04bd43a", "name = 'league'\nbase = 'guideline'\nattack.all_clear = 5\nturns.spins = 'immobile'"),
    ("5090606e6b3aaab3", "name = 'modern'\nfield.width = 6"),
    ("ba9c07331551f52a", "name = 'Modern'"),
    ("bb1efbf3e104bd3d", "base = 'guideline'\nturns.half = true"),
    ("d596a13e190b4f1f", "base = 'basic'\nlock.delay = { 1 = 500, 10 = 300 }"),
    ("2007c0dd99064dd3", "base = 'classic'"),
    ("15fca774f340ca78", "base = 'classic'\nframe_rate = [50, 1]"),
    ("1bcb08385c80e28f", "base = 'classic'\nlock.rule = 'moves'"),
    ("2d1c1f87e033414f", "base = 'classic'\nlock = { rule = 'moves', delay = 30 }"),
    ("55773760ad8b0388", "levels.rule = 'classic'"),
    ("6404e88024b41ed6", "base = 'master'\nkicks.ars = { 0-r = [[1, 0]] }"),
    ("c0a1c9db31745e80", "frame_rate = [60, 1]"),
    ("fa6914439a9ea0f7", "base = 'guideline'\nframe_rate = [60, 1]\nlock.delay = 30"),
    ("15d719865f8ebbd1", "garbage.delay = 333\ngravity.speed = 833333\nspawn.falls = false\nattack.all_clear = 5"),
];

/// Whether a game that was recorded with this hash counts as the best under these rules.
fn finds_best(rules: &Ruleset, hash: Option<&str>) -> bool {
    let records = include_str!("fixtures/v1/records.jsonl");
    let mut line: Value = serde_json::from_str(records.lines().next().unwrap()).unwrap();
    line["entry"]["rules"] = json!(rules.name());
    line["entry"]["fingerprint"] = json!(hash);
    let (_folder, profile) = new_profile();
    put(&profile, "records.jsonl", format!("{line}\n"));
    profile.records().0.best(&Mode::sprint(20), rules).is_some()
}

#[test]
fn a_players_ruleset_keeps_the_hash_that_the_first_release_gave_it() {
    for (hash, toml) in RELEASED {
        let rules = Ruleset::from_toml(toml).unwrap();
        let stored = serde_json::from_value(json!(rules)).unwrap();
        assert!(finds_best(&rules, Some(hash)), "{toml}");
        assert!(finds_best(&stored, Some(hash)), "{toml}, once stored");
        assert!(!finds_best(&rules, None), "{toml}");
    }
}

#[test]
fn a_preset_has_no_hash_today_or_as_the_first_release_stored_it() {
    let stored = include_str!("fixtures/v1-presets.jsonl").lines();
    let stored = stored.map(|line| serde_json::from_str(line).unwrap());
    let today = Ruleset::PRESETS
        .iter()
        .map(|name| Ruleset::preset(name).unwrap());
    for rules in stored.chain(today) {
        assert!(finds_best(&rules, None), "{rules:?}");
    }
}

#[test]
fn a_new_key_or_an_edit_of_a_converted_duration_makes_another_ruleset() {
    let classic = Ruleset::preset("classic").unwrap().to_toml();
    for (from, to) in [
        (
            "[lock]\nrule = \"gravity\"\ndelay = 30",
            "[lock]\nrule = \"gravity\"\ndelay = 31",
        ),
        ("clutch = false", "clutch = true"),
    ] {
        let edited = Ruleset::from_toml(&classic.replace(from, to)).unwrap();
        assert!(!finds_best(&edited, None), "{to}");
    }
    assert!(finds_best(&Ruleset::from_toml(&classic).unwrap(), None));
}

#[test]
fn a_players_own_league_comes_before_the_preset_but_their_modern_does_not() {
    for (file, name) in [("league.toml", ""), ("mine.toml", "name = 'League'")] {
        let (_folder, profile) = new_profile();
        let width = |name| profile.ruleset(name).unwrap().width();
        put(&profile, "rulesets/modern.toml", "field.width = 6");
        assert_eq!(["league", "modern"].map(width), [10, 10]);
        put(
            &profile,
            &format!("rulesets/{file}"),
            format!("{name}\nfield.width = 6"),
        );
        assert_eq!(width("league"), 6);
    }
}

#[test]
fn a_refused_ruleset_that_is_asked_for_by_name_gives_its_cause() {
    for (fault, cause) in [
        ("field.width = 3", "field.width is 3"),
        ("[field", "unclosed table"),
    ] {
        let (_folder, profile) = new_profile();
        put(
            &profile,
            "rulesets/a.toml",
            format!("NAME = 'Four wide' # mine\r\n{fault}\n"),
        );
        let refusal = |name| profile.ruleset(name).unwrap_err().to_string();
        for message in ["four wide", "a"].map(refusal) {
            assert!(
                message.contains("a.toml") && message.contains(cause),
                "{message}"
            );
        }
        assert!(refusal("five wide").contains("is not a ruleset"));
    }
}
