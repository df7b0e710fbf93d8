//! `settings.toml`.

mod action;
mod bindings;
mod names;
mod players;
mod setting;
mod values;

use std::collections::BTreeMap;

use savefile::Document;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tetris_logic::Handling;

pub use action::Action;
pub use bindings::Bindings;
pub use players::{FirstPlayer, SecondPlayer};
pub use setting::Setting;

use crate::{Error, Profile};
use names::Device;
use values::{MAX_PREVIEWS, MAX_VOLUME, up_to};

const VERSION: u32 = 1;

/// Everything that a player can set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
#[non_exhaustive]
pub struct Settings {
    /// How keys feel.
    #[serde(deserialize_with = "values::handling")]
    pub handling: Handling,
    /// The keyboard's keys, by their W3C codes in lower case, such as `arrowleft` and `keyx`.
    #[serde(deserialize_with = "bindings::keyboard")]
    pub keys: Bindings,
    /// The gamepad's buttons, such as `south` and `dpadleft`.
    #[serde(deserialize_with = "bindings::gamepad")]
    pub gamepad: Bindings,
    /// The volumes.
    pub sound: Sound,
    /// The window.
    pub video: Video,
    /// What is drawn.
    pub look: Look,
    /// The first of two players at one keyboard.
    pub player1: FirstPlayer,
    /// The second of two players.
    pub player2: SecondPlayer,
    /// The programs of outside bots, by their names in lower case.
    pub bots: BTreeMap<String, String>,
}

/// Volumes, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
#[non_exhaustive]
pub struct Sound {
    /// The sounds of play and of menus.
    #[serde(deserialize_with = "up_to::<_, _, MAX_VOLUME>")]
    pub effects: u8,
    /// The music.
    #[serde(deserialize_with = "up_to::<_, _, MAX_VOLUME>")]
    pub music: u8,
}

/// How the window is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
#[non_exhaustive]
pub struct Video {
    /// Whether it fills the screen.
    pub fullscreen: bool,
    /// Whether frames wait for the display.
    pub vsync: bool,
}

/// What is drawn, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
#[non_exhaustive]
pub struct Look {
    /// Whether the ghost is shown, where the ruleset has one.
    pub ghost: bool,
    /// Whether the matrix has lines.
    pub grid: bool,
    /// The most previews to show. The ruleset may allow fewer.
    #[serde(deserialize_with = "up_to::<_, _, MAX_PREVIEWS>")]
    pub previews: u8,
    /// Whether pieces use the palette for colour blindness.
    pub colour_blind: bool,
    /// Whether each piece has its own mark.
    pub glyphs: bool,
    /// Whether flashes and shake are off.
    pub reduced_motion: bool,
    /// A folder in `skins/`, or empty for none.
    pub skin: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            handling: Handling::default(),
            keys: Bindings::usual(Device::Keyboard),
            gamepad: Bindings::usual(Device::Gamepad),
            sound: Sound::default(),
            video: Video::default(),
            look: Look::default(),
            player1: FirstPlayer::default(),
            player2: SecondPlayer::default(),
            bots: BTreeMap::new(),
        }
    }
}

impl Default for Sound {
    fn default() -> Self {
        Self {
            effects: 80,
            music: 50,
        }
    }
}

impl Default for Video {
    fn default() -> Self {
        Self {
            fullscreen: false,
            vsync: true,
        }
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            ghost: true,
            grid: true,
            previews: 5,
            colour_blind: false,
            glyphs: false,
            reduced_motion: false,
            skin: String::new(),
        }
    }
}

impl Profile {
    /// Reads the settings. If that fails, show the error and play with the defaults.
    pub fn settings(&self) -> Result<Settings, Error> {
        Ok(self.document().load()?)
    }

    /// Saves what differs between `before` and `after`. The rest of the file stays as it is, with
    /// its comments and whatever was changed there meanwhile. A file that does not load is left alone.
    pub fn save_settings(&self, before: &Settings, after: &Settings) -> Result<(), Error> {
        if before == after {
            return Ok(());
        }
        let document = self.document();
        let mut merging = Ok(());
        document.update(|stored| {
            merging = merged(stored, before, after).map(|merged| *stored = merged);
        })?;
        merging.map_err(|error| Error::in_file(document.path(), format!("cannot save: {error}")))
    }

    fn document(&self) -> Document<Settings> {
        Document::new(self.folder().join("settings.toml"), VERSION)
    }
}

fn merged(stored: &Settings, before: &Settings, after: &Settings) -> serde_json::Result<Settings> {
    let [stored, before, after] = [stored, before, after].map(serde_json::to_value);
    let mut stored = stored?;
    apply_changes(&mut stored, &before?, &after?);
    serde_json::from_value(stored)
}

fn apply_changes(stored: &mut Value, before: &Value, after: &Value) {
    if let Value::Object(table) = stored {
        for (key, value) in table {
            apply_changes(value, &before[key], &after[key]);
        }
    } else if before != after {
        *stored = after.clone();
    }
}
