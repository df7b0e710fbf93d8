//! The settings pages, as data: their rows, and what changing each does.

mod binding;
mod language;
mod preset;
mod setting;
mod skin;
mod words;

use tetris_profile::HudSettings;
use wording::Phrase;

use crate::mods::Mod;
use crate::text;
pub use binding::Bindable;
pub use language::start_language;
pub use preset::Preset;
pub use setting::{Number, Setting};
pub use skin::{skin_title, step_skin};

/// One page of the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tab {
    /// How keys feel.
    #[default]
    Handling,
    /// The keyboard's bindings.
    Keyboard,
    /// The gamepad's bindings.
    Gamepad,
    /// What is drawn.
    Look,
    /// The figures and the keys around the board.
    Hud,
    /// The volumes and the window.
    SoundAndVideo,
    /// The settings of every mod.
    Mods,
}

impl Tab {
    /// The tabs of a program with these mods.
    pub fn all(mods: &[Mod]) -> Vec<Self> {
        let mut tabs = vec![
            Self::Handling,
            Self::Keyboard,
            Self::Gamepad,
            Self::Look,
            Self::Hud,
            Self::SoundAndVideo,
        ];
        tabs.extend(
            mods.iter()
                .any(|one| !one.settings.is_empty())
                .then_some(Self::Mods),
        );
        tabs
    }

    /// What players call it.
    pub fn title(self) -> Phrase {
        match self {
            Self::Handling => text!("tab-handling"),
            Self::Keyboard => text!("tab-keyboard"),
            Self::Gamepad => text!("tab-gamepad"),
            Self::Look => text!("tab-look"),
            Self::Hud => text!("tab-hud"),
            Self::SoundAndVideo => text!("tab-sound-and-video"),
            Self::Mods => text!("tab-mods"),
        }
    }

    /// Its rows. The tabs of bindings have [`Bindable`]s instead.
    pub fn settings(self, mods: &[Mod]) -> Vec<Setting> {
        use Setting::*;
        match self {
            Self::Handling => vec![
                Preset,
                Units,
                Das,
                Arr,
                Sdf,
                Dcd,
                Sdf2,
                SoftDropFloor,
                SoftDropCarries,
                SoftDropFirst,
                DirectionChange,
                DasCut,
                SteadyRepeat,
                Guard,
                Irs,
                Ihs,
            ],
            Self::Keyboard | Self::Gamepad => Vec::new(),
            Self::Look => vec![
                Language,
                Ghost,
                Grid,
                Previews,
                ColourBlind,
                Glyphs,
                EffectStrength,
                ReducedMotion,
            ],
            Self::Hud => (0..HudSettings::FIGURES)
                .map(HudFigure)
                .chain([KeyBar])
                .collect(),
            Self::SoundAndVideo => vec![Effects, Music, Fullscreen, Vsync, FrameLimit],
            Self::Mods => {
                let settings = mods.iter().flat_map(|one| one.settings.iter().cloned());
                settings.map(Setting::Mod).collect()
            }
        }
    }
}
