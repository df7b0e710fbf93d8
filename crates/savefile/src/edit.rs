//! Changes to a TOML file that leave the rest as the player typed it.

use serde::Serialize;
use toml::{Table, Value};
use toml_edit::ser::{Error, ValueSerializer};
use toml_edit::{DocumentMut, Item, TableLike};

/// `text` with `version` set, and with the differences between `old` and `new` made.
pub(crate) fn rewrite(text: &str, version: u32, old: &Table, new: &Table) -> Result<String, Error> {
    let mut file: DocumentMut = text.parse()?;
    // With no key to belong to, comments would otherwise sink below all that is added.
    let mut edited = String::new();
    if file.is_empty() && !text.is_empty() {
        edited = format!("{}\n", text.trim_end());
        file = DocumentMut::new();
    }
    let key = spelling(file.as_table(), "version");
    set(file.as_table_mut(), &key, i64::from(version).into());
    apply(file.as_table_mut(), old, new)?;
    edited.push_str(&file.to_string());
    if text.contains("\r\n") {
        edited = edited.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    Ok(edited)
}

fn apply(file: &mut dyn TableLike, old: &Table, new: &Table) -> Result<(), Error> {
    for name in old.keys().filter(|name| !new.contains_key(*name)) {
        file.remove(&spelling(file, name));
    }
    for (name, value) in new
        .iter()
        .filter(|(name, value)| old.get(*name) != Some(value))
    {
        let key = spelling(file, name);
        if let Value::Table(new) = value {
            if !file.contains_key(&key) {
                let mut section = toml_edit::Table::new();
                section.set_implicit(!new.is_empty());
                file.insert(&key, Item::Table(section));
            }
            if let Some(inner) = file.get_mut(&key).and_then(Item::as_table_like_mut) {
                let none = Table::new();
                apply(
                    inner,
                    old.get(name).and_then(Value::as_table).unwrap_or(&none),
                    new,
                )?;
                continue;
            }
        }
        set(file, &key, value.serialize(ValueSerializer::new())?);
    }
    Ok(())
}

fn set(file: &mut dyn TableLike, key: &str, mut value: toml_edit::Value) {
    if let Some(old) = file.get_mut(key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        file.remove(key);
        file.insert(key, Item::Value(value));
    }
}

/// `name` as the file spells it.
fn spelling(file: &dyn TableLike, name: &str) -> String {
    let lower = anycase::fold(name);
    file.iter()
        .map(|(key, _)| key)
        .find(|key| anycase::fold(key) == lower)
        .unwrap_or(name)
        .to_owned()
}
