//! What a mod says of itself: its name, where it applies, its settings and its actions.

use std::ops::RangeInclusive;

use tetris_logic::Mode;
use tetris_profile::{Device, Settings};
use wording::Phrase;

/// The description of a mod. Its settings and keys are kept under `[mods.NAME]` in `settings.toml`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mod {
    /// Its name in files, in lower case.
    pub name: &'static str,
    /// The name that players see.
    pub title: Phrase,
    /// Whether it changes games of a mode. It never changes a puzzle, a replay or the title's demo.
    pub applies_to: fn(&Mode) -> bool,
    /// Its settings, in menu order.
    pub settings: Vec<ModSetting>,
    /// Its actions, in menu order.
    pub actions: Vec<ModAction>,
}

/// A number or a switch that a mod adds to the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModSetting {
    /// The name of its mod.
    pub owner: &'static str,
    /// Its key in the mod's table.
    pub key: &'static str,
    /// The name that players see.
    pub title: Phrase,
    /// One sentence on what it does.
    pub about: Phrase,
    /// The values of a number. A switch has none, and is 0 or 1.
    pub range: Option<RangeInclusive<i32>>,
    default: i32,
}

/// Something that a mod lets the player do with a key or a button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModAction {
    /// The name of its mod.
    pub owner: &'static str,
    /// Its name in the mod's tables of keys and buttons.
    pub name: &'static str,
    /// The name that players see.
    pub title: Phrase,
    /// Its usual keys, by the names that `settings.toml` takes.
    pub keys: &'static [&'static str],
    /// Its usual gamepad buttons.
    pub buttons: &'static [&'static str],
}

impl Mod {
    /// A mod that applies where [`Mod::usually_applies_to`] says.
    pub fn new(name: &'static str, title: impl Into<Phrase>) -> Self {
        Self {
            name,
            title: title.into(),
            applies_to: Self::usually_applies_to,
            settings: Vec::new(),
            actions: Vec::new(),
        }
    }

    /// Every mode but Practice and the finesse drill, whose advice holds only for the plain rules.
    pub fn usually_applies_to(mode: &Mode) -> bool {
        !(mode.sandbox && mode.is_built_in())
    }

    /// Changes only the modes that pass this test.
    #[must_use]
    pub fn applying_to(self, applies_to: fn(&Mode) -> bool) -> Self {
        Self { applies_to, ..self }
    }

    /// Adds a whole number to its settings.
    #[must_use]
    pub fn with_number(
        mut self,
        key: &'static str,
        title: impl Into<Phrase>,
        about: impl Into<Phrase>,
        range: RangeInclusive<i32>,
        default: i32,
    ) -> Self {
        self.settings.push(ModSetting {
            owner: self.name,
            key,
            title: title.into(),
            about: about.into(),
            range: Some(range),
            default,
        });
        self
    }

    /// Adds a switch to its settings.
    #[must_use]
    pub fn with_switch(
        self,
        key: &'static str,
        title: impl Into<Phrase>,
        about: impl Into<Phrase>,
        default: bool,
    ) -> Self {
        let mut this = self.with_number(key, title, about, 0..=1, default.into());
        this.settings
            .last_mut()
            .into_iter()
            .for_each(|switch| switch.range = None);
        this
    }

    /// Adds an action that the player can rebind, with its usual keys and gamepad buttons.
    #[must_use]
    pub fn with_action(
        mut self,
        name: &'static str,
        title: impl Into<Phrase>,
        keys: &'static [&'static str],
        buttons: &'static [&'static str],
    ) -> Self {
        let (owner, title) = (self.name, title.into());
        self.actions.push(ModAction {
            owner,
            name,
            title,
            keys,
            buttons,
        });
        self
    }

    /// What is wrong in its table of these settings. The defaults apply in its place.
    pub fn problems(&self, settings: &Settings) -> Vec<String> {
        let values = self
            .settings
            .iter()
            .filter_map(|setting| setting.read(settings).err());
        let bindings = self.actions.iter().flat_map(|action| {
            [Device::Keyboard, Device::Gamepad]
                .map(|device| settings.mods.bindings(self.name, device, action.name))
        });
        values
            .chain(bindings.filter_map(|bound| Some(bound.err()?.to_string())))
            .collect()
    }
}

impl ModSetting {
    /// Its value, or why the one in the file will not do.
    fn read(&self, settings: &Settings) -> Result<i32, String> {
        let (owner, key) = (self.owner, self.key);
        let stored = match &self.range {
            Some(_) => settings.mods.get::<i32>(owner, key),
            None => (settings.mods.get::<bool>(owner, key)).map(|on| on.map(i32::from)),
        };
        let value = stored
            .map_err(|error| error.to_string())?
            .unwrap_or(self.default);
        match &self.range {
            Some(range) if !range.contains(&value) => Err(format!(
                "settings.toml: mods.{owner}.{key}: {value} is out of range; use {} to {}",
                range.start(),
                range.end()
            )),
            _ => Ok(value),
        }
    }

    /// Its value, which is the default if the one in the file will not do.
    pub fn value(&self, settings: &Settings) -> i32 {
        self.read(settings).unwrap_or(self.default)
    }

    pub(crate) fn set(&self, settings: &mut Settings, value: i32) {
        match self.range {
            Some(_) => _ = settings.mods.set(self.owner, self.key, value),
            None => _ = settings.mods.set(self.owner, self.key, value != 0),
        }
    }
}
