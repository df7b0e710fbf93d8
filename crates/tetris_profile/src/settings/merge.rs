//! Making one program's changes to settings that another may have changed too.

use std::error::Error;

use toml::{Table, Value};

use super::Settings;

/// `stored`, with what differs between `before` and `after` made to it.
pub(super) fn merged(
    stored: &Settings,
    before: &Settings,
    after: &Settings,
) -> Result<Settings, Box<dyn Error>> {
    // By way of text, as a `Value` gives a mod's date back as a string.
    let table = |settings| Ok::<Table, Box<dyn Error>>(toml::to_string(settings)?.parse()?);
    let mut stored = table(stored)?;
    apply_changes(&mut stored, &table(before)?, &table(after)?);
    Ok(toml::from_str(&stored.to_string())?)
}

fn apply_changes(stored: &mut Table, before: &Table, after: &Table) {
    let added = after.keys().filter(|key| !before.contains_key(*key));
    let empty = Table::new();
    for key in before.keys().chain(added) {
        let (old, new) = (before.get(key), after.get(key));
        if old == new {
            continue;
        }
        let [old_table, new_table] =
            [old, new].map(|value| value.map_or(Some(&empty), Value::as_table));
        match (stored.get_mut(key), old_table.zip(new_table), new) {
            (Some(Value::Table(inner)), Some((old_table, new_table)), _) => {
                apply_changes(inner, old_table, new_table);
                if new.is_none() && inner.is_empty() {
                    stored.remove(key);
                }
            }
            (_, _, Some(new)) => _ = stored.insert(key.clone(), new.clone()),
            (_, _, None) => _ = stored.remove(key),
        }
    }
}
