//! Which keys do what.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, Serialize, Serializer};

use super::Action;
use super::names::Device;

/// The keys of one device for each action.
///
/// ```
/// use tetris_profile::{Action, Settings};
///
/// let mut keys = Settings::default().keys;
/// keys.add(Action::Flip, "X");
/// assert_eq!(keys.get(Action::Flip), ["keya", "keyx"]);
/// assert_eq!(keys.conflicts(Action::Flip), [Action::Clockwise]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    device: Device,
    names: BTreeMap<Action, Vec<String>>,
}

impl Bindings {
    pub(super) fn usual(device: Device) -> Self {
        let names = |action| {
            device
                .usual(action)
                .iter()
                .map(|&name| name.into())
                .collect()
        };
        let names = Action::ALL.iter().map(|&action| (action, names(action)));
        let names = names.collect();
        Self { device, names }
    }

    /// The full names of the keys that do this.
    pub fn get(&self, action: Action) -> &[String] {
        self.names.get(&action).map_or(&[], Vec::as_slice)
    }

    /// What the key with this full name does.
    pub fn actions(&self, name: &str) -> impl Iterator<Item = Action> {
        let bound = move |action: &Action| self.get(*action).iter().any(|own| own == name);
        Action::ALL.iter().copied().filter(bound)
    }

    /// Binds one more key, by its full or short name. Returns false if the device has no such key.
    pub fn add(&mut self, action: Action, name: impl AsRef<str>) -> bool {
        let names = self.device.resolve(name.as_ref());
        names.map(|names| self.extend(action, names)).is_ok()
    }

    /// Replaces the action's keys. Returns false, and changes nothing, if the device lacks one.
    pub fn set(
        &mut self,
        action: Action,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> bool {
        let names = self.device.resolve_all(names);
        names.map(|names| self.names.insert(action, names)).is_ok()
    }

    /// Leaves the action with no key.
    pub fn clear(&mut self, action: Action) {
        self.names.insert(action, Vec::new());
    }

    /// The other actions that share a key with this one.
    pub fn conflicts(&self, action: Action) -> Vec<Action> {
        let own = self.get(action);
        let shares = |other: &Action| self.get(*other).iter().any(|name| own.contains(name));
        let others = Action::ALL.iter().copied().filter(|other| *other != action);
        others.filter(shares).collect()
    }

    fn extend(&mut self, action: Action, names: Vec<String>) {
        let bound = self.names.entry(action).or_default();
        for name in names {
            if !bound.contains(&name) {
                bound.push(name);
            }
        }
    }
}

impl Serialize for Bindings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.names.serialize(serializer)
    }
}

pub(super) fn keyboard<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Bindings, D::Error> {
    over(Bindings::usual(Device::Keyboard), deserializer)
}

pub(super) fn gamepad<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Bindings, D::Error> {
    over(Bindings::usual(Device::Gamepad), deserializer)
}

pub(super) fn over<'de, D: Deserializer<'de>>(
    usual: Bindings,
    deserializer: D,
) -> Result<Bindings, D::Error> {
    deserializer.deserialize_map(Section(usual))
}

/// Reads a device's section. An action that it leaves out keeps its usual keys.
struct Section(Bindings);

impl<'de> Visitor<'de> for Section {
    type Value = Bindings;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table of actions")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Bindings, A::Error> {
        let mut bindings = self.0;
        while let Some(action) = map.next_key()? {
            bindings.clear(action);
            bindings.extend(action, map.next_value_seed(Names(bindings.device))?);
        }
        Ok(bindings)
    }
}

/// Reads one name, or a list of them.
#[derive(Clone, Copy)]
struct Names(Device);

impl<'de> DeserializeSeed<'de> for Names {
    type Value = Vec<String>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Vec<String>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Names {
    type Value = Vec<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name in quotes, or a list of names")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Vec<String>, E> {
        self.0.resolve(name).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<String>, A::Error> {
        let mut all = Vec::new();
        while let Some(names) = list.next_element_seed(self)? {
            all.extend(names);
        }
        Ok(all)
    }
}
