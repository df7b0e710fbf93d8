//! The `[mods.NAME]` tables.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use toml::{Table, Value};

use super::names::Device;
use crate::Error;

/// Each mod's own settings. The table of a mod that is absent is kept as it is.
///
/// Names of mods, keys and actions may be in any letter case. A mod's bindings are in its
/// subtables `keys` and `gamepad`.
///
/// ```
/// use tetris_profile::{Device, ModSettings};
///
/// let mut mods = ModSettings::default();
/// mods.set("bomb", "radius", 2)?;
/// mods.bind("bomb", Device::Keyboard, "throw", ["B"])?;
/// assert_eq!(mods.get("bomb", "radius")?, Some(2_u8));
/// assert_eq!(mods.bindings("bomb", Device::Keyboard, "throw")?.unwrap(), ["keyb"]);
/// # Ok::<(), tetris_profile::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(transparent)]
pub struct ModSettings(BTreeMap<String, Table>);

/// It never holds a NaN.
impl Eq for ModSettings {}

impl<'de> Deserialize<'de> for ModSettings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut tables = BTreeMap::<String, Table>::deserialize(deserializer)?;
        // A NaN would always seem to have changed. What is not held here is left alone in the file.
        (tables.values_mut()).for_each(|table| table.retain(|_, value| !has_nan(value)));
        Ok(Self(tables))
    }
}

impl ModSettings {
    /// A mod's value, if the file gives one. It is an error if that is not a `T`.
    pub fn get<T: DeserializeOwned>(&self, name: &str, key: &str) -> Result<Option<T>, Error> {
        let value = self.value(name, key).cloned().map(Value::try_into);
        (value.transpose()).map_err(|error| refuse(name, key, error.message()))
    }

    /// Sets a mod's value. It is an error if TOML cannot hold it.
    pub fn set(&mut self, name: &str, key: &str, value: impl Serialize) -> Result<(), Error> {
        // By way of text, where an `f32` has its shortest digits: 0.1, not 0.10000000149011612.
        let text = toml::to_string(&BTreeMap::from([(key.to_lowercase(), value)]));
        let text = text.map_err(|error| refuse(name, key, error))?;
        let entry: Table = text.parse().map_err(|error| refuse(name, key, error))?;
        if entry.values().any(has_nan) {
            return Err(refuse(name, key, "it is not a number"));
        }
        let table = self.0.entry(name.to_lowercase()).or_default();
        table.remove(&key.to_lowercase());
        table.extend(entry);
        Ok(())
    }

    /// The full names of the keys or buttons of a mod's action, if the file gives any.
    pub fn bindings(
        &self,
        name: &str,
        device: Device,
        action: &str,
    ) -> Result<Option<Vec<String>>, Error> {
        let section = self.value(name, section(device));
        let typed = match section.and_then(|section| section.get(action.to_lowercase())) {
            None => return Ok(None),
            Some(Value::Array(list)) => list.as_slice(),
            Some(one) => std::slice::from_ref(one),
        };
        let typed: Option<Vec<_>> = typed.iter().map(Value::as_str).collect();
        let typed = typed.ok_or_else(|| "expected a name in quotes, or a list of names".to_owned());
        let names = typed.and_then(|typed| device.resolve_all(typed));
        (names.map(Some)).map_err(|cause| refuse_binding(name, device, action, cause))
    }

    /// Replaces the keys or buttons of a mod's action, by their full or short names.
    pub fn bind(
        &mut self,
        name: &str,
        device: Device,
        action: &str,
        keys: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Error> {
        let keys = device.resolve_all(keys);
        let keys = keys.map_err(|cause| refuse_binding(name, device, action, cause))?;
        let old = self.value(name, section(device)).and_then(Value::as_table);
        let mut actions = old.cloned().unwrap_or_default();
        actions.insert(action.to_lowercase(), keys.into());
        self.set(name, section(device), actions)
    }

    fn value(&self, name: &str, key: &str) -> Option<&Value> {
        self.0.get(&name.to_lowercase())?.get(&key.to_lowercase())
    }
}

fn section(device: Device) -> &'static str {
    match device {
        Device::Keyboard => "keys",
        Device::Gamepad => "gamepad",
    }
}

fn has_nan(value: &Value) -> bool {
    match value {
        Value::Float(number) => number.is_nan(),
        Value::Array(items) => items.iter().any(has_nan),
        Value::Table(table) => table.values().any(has_nan),
        _ => false,
    }
}

fn refuse(name: &str, key: &str, cause: impl std::fmt::Display) -> Error {
    Error::in_file(
        "settings.toml".as_ref(),
        format!("mods.{name}.{key}: {cause}"),
    )
}

fn refuse_binding(name: &str, device: Device, action: &str, cause: String) -> Error {
    refuse(name, &format!("{}.{action}", section(device)), cause)
}
