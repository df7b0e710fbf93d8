//! Binding keys and buttons, to the game's actions and to a mod's alike.

use tetris_profile::{Action, Device, Settings};
use wording::Phrase;

use crate::mods::{Mod, ModAction};
use crate::{names, text};

/// Something that a key or a button can be bound to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bindable {
    /// One of the game's own actions.
    Game(Action),
    /// One that a mod added.
    Mod(ModAction),
}

impl Bindable {
    /// All those of a program with these mods, in menu order.
    pub fn all(mods: &[Mod]) -> Vec<Self> {
        let added = mods.iter().flat_map(|one| one.actions.iter().cloned());
        let own = Action::ALL.iter().copied().map(Self::Game);
        own.chain(added.map(Self::Mod)).collect()
    }

    /// Those that "press each key in turn" asks for: all that every player needs in play.
    pub fn in_turn(mods: &[Mod]) -> Vec<Self> {
        let mut all = Self::all(mods);
        all.retain(|one| !matches!(one, Self::Game(Action::SoftDrop2 | Action::Pause)));
        all
    }

    /// What players call it.
    pub fn title(&self) -> Phrase {
        match self {
            Self::Game(action) => names::action(*action),
            Self::Mod(action) => action.title.clone(),
        }
    }

    /// The full names of its keys or buttons.
    pub fn bound(&self, settings: &Settings, device: Device) -> Vec<String> {
        match (self, device) {
            (Self::Game(action), Device::Keyboard) => settings.keys.get(*action).into(),
            (Self::Game(action), Device::Gamepad) => settings.gamepad.get(*action).into(),
            (Self::Mod(action), _) => {
                let stored = settings.mods.bindings(action.owner, device, action.name);
                stored.ok().flatten().unwrap_or_else(|| {
                    let usual = if device == Device::Keyboard {
                        action.keys
                    } else {
                        action.buttons
                    };
                    usual
                        .iter()
                        .flat_map(|name| device.resolve(name))
                        .flatten()
                        .collect()
                })
            }
        }
    }

    /// Makes these its only keys or buttons.
    pub fn set(&self, settings: &mut Settings, device: Device, names: Vec<String>) {
        match (self, device) {
            (Self::Game(action), Device::Keyboard) => _ = settings.keys.set(*action, names),
            (Self::Game(action), Device::Gamepad) => _ = settings.gamepad.set(*action, names),
            (Self::Mod(action), _) => {
                _ = settings.mods.bind(action.owner, device, action.name, names)
            }
        }
    }

    /// Makes this its one key, and takes the key from whatever else had it. Returns false, and
    /// changes nothing, if a file could not name the key.
    pub fn replace(
        &self,
        settings: &mut Settings,
        device: Device,
        name: &str,
        mods: &[Mod],
    ) -> bool {
        if device.resolve(name).is_err() {
            return false;
        }
        for other in Self::all(mods) {
            let mut names = other.bound(settings, device);
            if names.extract_if(.., |own| own == name).count() > 0 {
                other.set(settings, device, names);
            }
        }
        self.set(settings, device, vec![name.into()]);
        true
    }

    /// Gives it one more key, or takes away one that it has. Returns false as `replace` does.
    pub fn toggle(&self, settings: &mut Settings, device: Device, name: &str) -> bool {
        let (mut names, is_known) = (self.bound(settings, device), device.resolve(name).is_ok());
        if names.extract_if(.., |own| own == name).count() == 0 && is_known {
            names.push(name.into());
        }
        self.set(settings, device, names);
        is_known
    }

    /// Gives it its usual keys again.
    pub fn reset(&self, settings: &mut Settings, device: Device) {
        self.set(settings, device, self.bound(&Settings::default(), device));
    }

    /// What is wrong with its keys: that it shares one, or has none and needs one.
    pub fn problem(&self, settings: &Settings, device: Device, mods: &[Mod]) -> Option<Phrase> {
        let own = self.bound(settings, device);
        if own.is_empty() {
            return (*self != Self::Game(Action::SoftDrop2)).then(|| text!("not-bound"));
        }
        let shares = |other: &Self| {
            other
                .bound(settings, device)
                .iter()
                .any(|name| own.contains(name))
        };
        let other = Self::all(mods)
            .into_iter()
            .find(|other| other != self && shares(other))?;
        Some(text!("clashes-with", action = other.title()))
    }
}
