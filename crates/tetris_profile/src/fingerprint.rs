//! Hashes that tell apart rulesets that have the same name.

use serde_json::Value;
use tetris_logic::Ruleset;

/// The presets that a hash is measured from. Stored hashes depend on this list and on its order,
/// so it never changes, whatever presets are added.
pub(crate) const FIRST_PRESETS: [&str; 5] = ["modern", "guideline", "basic", "classic", "master"];
/// The one other preset that needs no hash. No ruleset from before it can have its values.
///
/// A later preset must get a hash, as a player's file may already have both its name and values.
const LEAGUE: &str = "league";

/// None for a preset. For any other ruleset, a hash of the name of the nearest of
/// [`FIRST_PRESETS`] and of the values that differ from it.
///
/// A key that a later release adds has one value in those presets and in every older ruleset, so it
/// is never among the differences, and the player's bests stay where they are.
pub(crate) fn of(rules: &Ruleset) -> Option<String> {
    let (name, own) = (rules.name(), values(rules));
    let needs_no_hash = FIRST_PRESETS.contains(&name) || name == LEAGUE;
    if needs_no_hash && Ruleset::preset(name).is_ok_and(|preset| values(&preset) == own) {
        return None;
    }
    let against = |name: &&str| {
        let mut lines = vec![name.to_string()];
        let preset = values(&Ruleset::preset(name).ok()?);
        differences("", &own, &preset, &mut lines);
        lines.sort();
        Some(lines)
    };
    let presets = FIRST_PRESETS.iter().filter_map(against);
    let nearest = presets.min_by_key(Vec::len).unwrap_or_default();
    Some(format!("{:016x}", fnv1a(&nearest.join("\n"))))
}

/// The values that tell rulesets apart. Hashes were first stored before inherited durations were
/// converted and before `classic` counted levels as the console does, so neither makes a difference.
fn values(rules: &Ruleset) -> Value {
    let mut values = serde_json::to_value(rules).unwrap_or_default();
    let converted = values["converted"].take();
    for (key, milliseconds) in converted.as_object().into_iter().flatten() {
        if let Some(duration) = values.pointer_mut(&format!("/{}", key.replace('.', "/"))) {
            *duration = milliseconds.clone();
        }
    }
    if let Some(table) = values.as_object_mut() {
        table.retain(|key, _| !["name", "version", "converted"].contains(&key.as_str()));
    }
    if values["levels"]["rule"] == "classic_decimal" {
        values["levels"]["rule"] = "classic".into();
    }
    values
}

fn differences(path: &str, own: &Value, preset: &Value, lines: &mut Vec<String>) {
    match own {
        _ if own == preset => {}
        Value::Object(table) => {
            for (key, value) in table {
                differences(&format!("{path}.{key}"), value, &preset[key], lines);
            }
            // A curve or a kick table replaces the preset's, so what it leaves out matters too.
            let keys = preset
                .as_object()
                .into_iter()
                .flat_map(|table| table.keys());
            let dropped = keys.filter(|key| !table.contains_key(*key));
            lines.extend(dropped.map(|key| format!("{path}.{key}")));
        }
        _ => lines.push(format!("{path}={own}")),
    }
}

/// The standard library's hash may change between releases, and this one is stored.
pub(crate) fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
