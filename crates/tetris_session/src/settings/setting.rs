//! One row of the settings: its value, and how that is changed.

use tetris_logic::{Buffering, DasCut, DirectionChange, Frames, Handling, TetrioHandling};
use tetris_profile::{BackdropChoice, HudFigure, Settings, Units};

use super::preset::Preset;
use crate::mods::ModSetting;
use crate::setup::cycle;

/// On a slider, as in TETR.IO, this soft drop factor stands for instant.
const INSTANT_SDF: u16 = TetrioHandling::INSTANT_SDF;
/// 0 is no limit.
const FRAME_LIMITS: [u16; 9] = [0, 30, 60, 120, 144, 165, 240, 360, 500];
const BUFFERINGS: [Buffering; 3] = [Buffering::Off, Buffering::Tap, Buffering::Held];

/// One row of the settings.
///
/// ```
/// use tetris_profile::Settings;
/// use tetris_session::settings::Setting;
///
/// let mut settings = Settings::default();
/// Setting::Das.step(&mut settings, -7);
/// assert_eq!(Setting::Das.show(&settings).english(), "160 ms");
/// ```
#[allow(missing_docs)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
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
    Effects,
    Music,
    Fullscreen,
    Vsync,
    FrameLimit,
    Language,
    Backdrop,
    Ghost,
    Grid,
    Previews,
    ColourBlind,
    Glyphs,
    EffectStrength,
    ReducedMotion,
    /// The figure at this place, from the top.
    HudFigure(usize),
    KeyBar,
    Mod(ModSetting),
}

/// A setting that can be slid or typed, in the units that the player sees.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Number {
    pub value: f64,
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

impl Setting {
    /// Its value and its range, if it is a number.
    pub fn number(&self, settings: &Settings) -> Option<Number> {
        let handling = &settings.handling;
        let number = |value: f64, max: f64, step: f64| Number {
            value,
            min: 0.0,
            max,
            step,
        };
        // A file may hold a longer time than the slider usually reaches.
        let time = |ms: u16, most_ms: u16| match settings.look.handling_units {
            Units::Frames => {
                let frames = |ms| f64::from(Frames::from_ms(ms).tenths()) / 10.0;
                number(frames(ms), frames(most_ms.max(ms)), 0.1)
            }
            _ => number(ms.into(), most_ms.max(ms).into(), 1.0),
        };
        let factor = |sdf: u16| {
            let place = if sdf == 0 {
                INSTANT_SDF
            } else {
                sdf.min(INSTANT_SDF - 1)
            };
            number(place.into(), INSTANT_SDF.into(), 1.0)
        };
        Some(match self {
            Self::Das => time(handling.das, Handling::MAX_DAS / 2),
            Self::Arr => time(handling.arr, Handling::MAX_ARR / 5),
            Self::Dcd => time(handling.dcd, Handling::MAX_DCD),
            Self::Sdf => factor(handling.sdf),
            Self::Sdf2 => factor(handling.sdf2),
            Self::SoftDropFloor => number(handling.sdf_min_gravity.into(), 20.0, 1.0),
            Self::Guard => number(handling.guard.into(), 500.0, 10.0),
            Self::Effects => number(settings.sound.effects.into(), 100.0, 5.0),
            Self::Music => number(settings.sound.music.into(), 100.0, 5.0),
            Self::EffectStrength => number(settings.look.effect_strength.into(), 100.0, 10.0),
            Self::Previews => number(settings.look.previews.into(), 5.0, 1.0),
            Self::Mod(setting) => {
                let (min, max) = setting.range.clone()?.into_inner();
                let (value, min, max) = (setting.value(settings).into(), min.into(), max.into());
                Number {
                    value,
                    min,
                    max,
                    step: 1.0,
                }
            }
            _ => return None,
        })
    }

    /// Sets a [number](Self::number) to the nearest value that it can have.
    pub fn set_number(&self, settings: &mut Settings, value: f64) {
        let Some(range) = self.number(settings) else {
            return;
        };
        let value = value.clamp(range.min, range.max);
        let whole = value.round() as u16;
        let ms = match settings.look.handling_units {
            Units::Frames => Frames::from_tenths((10.0 * value).round() as _).ms(),
            _ => whole,
        };
        let handling = &mut settings.handling;
        match self {
            Self::Das => handling.das = ms,
            Self::Arr => handling.arr = ms,
            Self::Dcd => handling.dcd = ms,
            Self::Sdf => handling.sdf = whole % INSTANT_SDF,
            Self::Sdf2 => handling.sdf2 = whole % INSTANT_SDF,
            Self::SoftDropFloor => handling.sdf_min_gravity = whole,
            Self::Guard => handling.guard = whole,
            Self::Effects => settings.sound.effects = whole as u8,
            Self::Music => settings.sound.music = whole as u8,
            Self::EffectStrength => settings.look.effect_strength = whole as u8,
            Self::Previews => settings.look.previews = whole as u8,
            Self::Mod(setting) => setting.set(settings, value.round() as i32),
            _ => {}
        }
    }

    /// Moves it up or down by this many steps. A number stops at its ends; a choice goes round.
    pub fn step(&self, settings: &mut Settings, by: i32) {
        if let Some(number) = self.number(settings) {
            return self.set_number(settings, number.value + number.step * f64::from(by));
        }
        if let Some(switch) = self.switch(settings) {
            return *switch ^= true;
        }
        let (handling, look) = (&mut settings.handling, &mut settings.look);
        match self {
            Self::Preset => {
                let next = cycle(&Preset::ALL.map(Some), &Preset::of(settings), by);
                next.into_iter().for_each(|preset| preset.apply(settings));
            }
            Self::Units => {
                look.handling_units = cycle(&[Units::Ms, Units::Frames], &look.handling_units, by)
            }
            Self::DirectionChange => {
                let all = [
                    DirectionChange::Restart,
                    DirectionChange::Keep,
                    DirectionChange::Cancel,
                ];
                handling.direction_change = cycle(&all, &handling.direction_change, by);
            }
            Self::DasCut => {
                handling.das_cut = cycle(
                    &[DasCut::Always, DasCut::WhenBlocked],
                    &handling.das_cut,
                    by,
                )
            }
            Self::Irs | Self::Ihs => {
                let mut both = [
                    handling.buffering,
                    handling.hold_buffering.unwrap_or(handling.buffering),
                ];
                let own = &mut both[usize::from(*self == Self::Ihs)];
                *own = cycle(&BUFFERINGS, own, by);
                handling.buffering = both[0];
                handling.hold_buffering = Some(both[1]).filter(|hold| *hold != both[0]);
            }
            Self::Language => settings.language = wording::step_setting(&settings.language, by),
            Self::Backdrop => {
                use BackdropChoice::*;
                look.backdrop = cycle(&[Auto, Living, Still], &look.backdrop, by);
            }
            Self::HudFigure(place) => {
                let figure = &mut settings.hud.figures[*place];
                *figure = cycle(&HudFigure::ALL, figure, by);
            }
            Self::FrameLimit => {
                settings.video.frame_limit = cycle(&FRAME_LIMITS, &settings.video.frame_limit, by);
            }
            Self::Mod(setting) => setting.set(settings, 1 - setting.value(settings)),
            _ => {}
        }
    }

    /// Where its value is, if it is one of the game's own switches.
    pub(super) fn switch<'a>(&self, settings: &'a mut Settings) -> Option<&'a mut bool> {
        Some(match self {
            Self::SoftDropCarries => &mut settings.handling.soft_drop_carries,
            Self::SoftDropFirst => &mut settings.handling.soft_drop_first,
            Self::SteadyRepeat => &mut settings.handling.steady_repeat,
            Self::Fullscreen => &mut settings.video.fullscreen,
            Self::Vsync => &mut settings.video.vsync,
            Self::KeyBar => &mut settings.hud.key_bar,
            Self::Ghost => &mut settings.look.ghost,
            Self::Grid => &mut settings.look.grid,
            Self::ColourBlind => &mut settings.look.colour_blind,
            Self::Glyphs => &mut settings.look.glyphs,
            Self::ReducedMotion => &mut settings.look.reduced_motion,
            _ => return None,
        })
    }
}
