//! What the rows of the settings say.

use tetris_logic::{Buffering, DasCut, DirectionChange, Frames};
use tetris_profile::{BackdropChoice, HudFigure, Settings, Units};
use wording::Phrase;

use super::preset::Preset;
use super::setting::Setting;
use crate::figure::Figure;
use crate::text;

impl Setting {
    /// What players call it, and one sentence on what it does.
    #[rustfmt::skip]
    pub fn describe(&self) -> (Phrase, Phrase) {
        match self {
            Self::Preset => (text!("setting-preset"), text!("setting-preset-about")),
            Self::Units => (text!("setting-units"), text!("setting-units-about")),
            Self::Das => (text!("setting-das"), text!("setting-das-about")),
            Self::Arr => (text!("setting-arr"), text!("setting-arr-about")),
            Self::Sdf => (text!("setting-sdf"), text!("setting-sdf-about")),
            Self::Dcd => (text!("setting-dcd"), text!("setting-dcd-about")),
            Self::Sdf2 => (text!("setting-sdf2"), text!("setting-sdf2-about")),
            Self::SoftDropFloor => (text!("setting-floor"), text!("setting-floor-about")),
            Self::SoftDropCarries => (text!("setting-carries"), text!("setting-carries-about")),
            Self::SoftDropFirst => (text!("setting-drop-first"), text!("setting-drop-first-about")),
            Self::DirectionChange => (text!("setting-reversal"), text!("setting-reversal-about")),
            Self::DasCut => (text!("setting-das-cut"), text!("setting-das-cut-about")),
            Self::SteadyRepeat => (text!("setting-steady"), text!("setting-steady-about")),
            Self::Guard => (text!("setting-guard"), text!("setting-guard-about")),
            Self::Irs => (text!("setting-irs"), text!("setting-irs-about")),
            Self::Ihs => (text!("setting-ihs"), text!("setting-ihs-about")),
            Self::Effects => (text!("setting-effects"), text!("setting-effects-about")),
            Self::Music => (text!("setting-music"), text!("setting-music-about")),
            Self::Fullscreen => (text!("setting-fullscreen"), text!("setting-fullscreen-about")),
            Self::Vsync => (text!("setting-vsync"), text!("setting-vsync-about")),
            Self::FrameLimit => (text!("setting-frame-limit"), text!("setting-frame-limit-about")),
            Self::Language => (text!("setting-language"), text!("setting-language-about")),
            Self::Backdrop => (text!("setting-backdrop"), text!("setting-backdrop-about")),
            Self::HudFigure(place) => (text!("setting-figure", number = place + 1), text!("setting-figure-about")),
            Self::KeyBar => (text!("setting-key-bar"), text!("setting-key-bar-about")),
            Self::Ghost => (text!("setting-ghost"), text!("setting-ghost-about")),
            Self::Grid => (text!("setting-grid"), text!("setting-grid-about")),
            Self::Previews => (text!("setting-previews"), text!("setting-previews-about")),
            Self::ColourBlind => (text!("setting-colour-blind"), text!("setting-colour-blind-about")),
            Self::Glyphs => (text!("setting-glyphs"), text!("setting-glyphs-about")),
            Self::EffectStrength => (text!("setting-strength"), text!("setting-strength-about")),
            Self::ReducedMotion => (text!("setting-motion"), text!("setting-motion-about")),
            Self::Mod(setting) => (setting.title.clone(), setting.about.clone()),
        }
    }

    /// Its value, as players read it.
    pub fn show(&self, settings: &Settings) -> Phrase {
        let (handling, units) = (settings.handling, settings.look.handling_units);
        let time = |ms: u16| match units {
            Units::Frames => text!("value-frames", frames = Frames::from_ms(ms).to_string()),
            _ => text!("value-ms", ms = ms),
        };
        let factor = |sdf: u16| match sdf {
            0 => text!("value-instant"),
            _ => format!("{sdf}×").into(),
        };
        let buffering = |buffering| match buffering {
            Buffering::Tap => text!("value-tap"),
            Buffering::Held => text!("value-held"),
            _ => text!("value-off"),
        };
        let switch = |on: bool| {
            if on {
                text!("value-on")
            } else {
                text!("value-off")
            }
        };
        match self {
            Self::Preset => Preset::of(settings).map_or(text!("preset-own"), Preset::title),
            Self::Units if units == Units::Frames => text!("units-frames"),
            Self::Units => text!("units-ms"),
            Self::Das => time(handling.das),
            Self::Arr => time(handling.arr),
            Self::Dcd => time(handling.dcd),
            Self::Sdf => factor(handling.sdf),
            Self::Sdf2 => factor(handling.sdf2),
            Self::SoftDropFloor => text!("value-rows-a-second", rows = handling.sdf_min_gravity),
            Self::DasCut if handling.das_cut == DasCut::Always => text!("value-always"),
            Self::DasCut => text!("value-at-a-wall"),
            Self::DirectionChange => match handling.direction_change {
                DirectionChange::Keep => text!("value-keep"),
                DirectionChange::Cancel => text!("value-cancel"),
                _ => text!("value-restart"),
            },
            Self::Guard => text!("value-ms", ms = handling.guard),
            Self::Irs => buffering(handling.buffering),
            Self::Ihs => buffering(handling.hold_buffering.unwrap_or(handling.buffering)),
            Self::Effects => format!("{}%", settings.sound.effects).into(),
            Self::Music => format!("{}%", settings.sound.music).into(),
            Self::FrameLimit if settings.video.frame_limit == 0 => text!("value-off"),
            Self::FrameLimit => text!("value-fps", fps = settings.video.frame_limit),
            Self::EffectStrength => format!("{}%", settings.look.effect_strength).into(),
            Self::Language => super::language::title(settings),
            Self::Backdrop => match settings.look.backdrop {
                BackdropChoice::Auto => text!("backdrop-auto"),
                BackdropChoice::Living => text!("backdrop-living"),
                BackdropChoice::Still => text!("backdrop-still"),
            },
            Self::HudFigure(place) => match settings.hud.figures[*place] {
                HudFigure::Auto => text!("value-by-mode"),
                chosen => Figure::chosen_as(chosen).map_or(text!("value-off"), Figure::title),
            },
            Self::Previews => settings.look.previews.to_string().into(),
            Self::Mod(setting) if setting.range.is_some() => {
                setting.value(settings).to_string().into()
            }
            Self::Mod(setting) => switch(setting.value(settings) != 0),
            _ => switch(self.switch(&mut settings.clone()).is_some_and(|on| *on)),
        }
    }
}
