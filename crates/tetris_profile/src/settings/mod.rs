//! `settings.toml`.

mod action;
mod bindings;
mod hud;
mod merge;
mod mods;
mod names;
mod online;
mod players;
mod styles;
mod values;

use std::collections::BTreeMap;

use savefile::Document;
use serde::{Deserialize, Serialize};
use tetris_logic::Handling;

pub use action::Action;
pub use bindings::Bindings;
pub use hud::{HudFigure, HudSettings};
pub use mods::ModSettings;
pub use names::Device;
pub use online::OnlineSettings;
pub use players::{FirstPlayer, SecondPlayer};
pub use styles::{BackdropChoice, TileStyle};

use crate::{Error, Profile};
use merge::merged;
use values::{MAX_PREVIEWS, MAX_VOLUME, up_to};

/// Version 2 only adds keys, so a file of version 1 is read as it is.
const VERSION: u32 = 2;
const MAX_FRAME_LIMIT: u16 = 1000;

/// Everything that a player can set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
#[non_exhaustive]
pub struct Settings {
    /// The player's name in imported replays, or empty if they have given none.
    pub name: String,
    /// A tag such as `zh-Hans`, or empty for the system's language.
    pub language: String,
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
    /// What stands around the board.
    pub hud: HudSettings,
    /// The first of two players at one keyboard.
    pub player1: FirstPlayer,
    /// The second of two players.
    pub player2: SecondPlayer,
    /// Online play.
    pub online: OnlineSettings,
    /// The programs of outside bots, by their names in lower case.
    pub bots: BTreeMap<String, String>,
    /// Each mod's own settings.
    pub mods: ModSettings,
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
    /// The most frames a second, or 0 for no limit.
    #[serde(deserialize_with = "up_to::<_, _, MAX_FRAME_LIMIT>")]
    pub frame_limit: u16,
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
    /// How much light, confetti and shake answer play, in hundredths.
    #[serde(deserialize_with = "up_to::<_, _, 100>")]
    pub effect_strength: u8,
    /// Whether flashes and shake are off.
    pub reduced_motion: bool,
    /// Whether the backdrop moves.
    #[serde(deserialize_with = "values::word")]
    pub backdrop: BackdropChoice,
    /// The built-in skin.
    #[serde(deserialize_with = "values::word")]
    pub tiles: TileStyle,
    /// A folder in `skins/`, or empty for none.
    pub skin: String,
    /// What the handling page shows its timings in.
    #[serde(deserialize_with = "values::word")]
    pub handling_units: Units,
}

/// A way to show a timing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Units {
    /// Milliseconds.
    #[default]
    Ms,
    /// Sixtieths of a second.
    Frames,
}

impl Settings {
    /// Takes the nearest handling to this one that a settings file may hold.
    pub fn set_handling(&mut self, handling: Handling) {
        self.handling = values::nearest_handling(handling);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            language: String::new(),
            handling: Handling::default(),
            keys: Bindings::usual(Device::Keyboard),
            gamepad: Bindings::usual(Device::Gamepad),
            sound: Sound::default(),
            video: Video::default(),
            look: Look::default(),
            hud: HudSettings::default(),
            player1: FirstPlayer::default(),
            player2: SecondPlayer::default(),
            online: OnlineSettings::default(),
            bots: BTreeMap::new(),
            mods: ModSettings::default(),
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
            frame_limit: 0,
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
            effect_strength: 100,
            reduced_motion: false,
            backdrop: BackdropChoice::default(),
            tiles: TileStyle::default(),
            skin: String::new(),
            handling_units: Units::default(),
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
