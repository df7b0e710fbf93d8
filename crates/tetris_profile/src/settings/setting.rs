//! The settings that a screen steps through with left and right.

use super::Settings;
use super::values::{BUFFERINGS, MAX_ARR, MAX_DAS, MAX_DCD, MAX_GUARD, MAX_PREVIEWS, MAX_VOLUME};

/// On a screen, the step after this soft drop factor is instant.
const FASTEST_SDF: u16 = 40;

/// One line of a settings screen.
///
/// ```
/// use tetris_profile::{Setting, Settings};
///
/// let mut settings = Settings::default();
/// Setting::Das.step(&mut settings, -7);
/// assert_eq!(Setting::Das.show(&settings), "160 ms");
/// ```
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    Das,
    Arr,
    Sdf,
    Dcd,
    Guard,
    Buffering,
    Effects,
    Music,
    Fullscreen,
    Vsync,
    Ghost,
    Grid,
    Previews,
    ColourBlind,
    Glyphs,
    ReducedMotion,
}

impl Setting {
    /// How keys feel.
    pub const HANDLING: &[Self] = &[
        Self::Das,
        Self::Arr,
        Self::Sdf,
        Self::Dcd,
        Self::Guard,
        Self::Buffering,
    ];
    /// The volumes.
    pub const SOUND: &[Self] = &[Self::Effects, Self::Music];
    /// The window.
    pub const VIDEO: &[Self] = &[Self::Fullscreen, Self::Vsync];
    /// What is drawn, apart from the skin.
    pub const LOOK: &[Self] = &[
        Self::Ghost,
        Self::Grid,
        Self::Previews,
        Self::ColourBlind,
        Self::Glyphs,
        Self::ReducedMotion,
    ];

    /// The name that players see.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Das => "Repeat delay (DAS)",
            Self::Arr => "Repeat rate (ARR)",
            Self::Sdf => "Soft drop (SDF)",
            Self::Dcd => "Repeat pause (DCD)",
            Self::Guard => "Drop guard",
            Self::Buffering => "Early turn and hold",
            Self::Effects => "Effects",
            Self::Music => "Music",
            Self::Fullscreen => "Full screen",
            Self::Vsync => "Vsync",
            Self::Ghost => "Ghost",
            Self::Grid => "Grid",
            Self::Previews => "Previews",
            Self::ColourBlind => "Colour-blind palette",
            Self::Glyphs => "Glyphs",
            Self::ReducedMotion => "Reduced motion",
        }
    }

    /// One sentence on what it does.
    pub const fn about(self) -> &'static str {
        match self {
            Self::Das => "How long you hold left or right before the piece starts to slide.",
            Self::Arr => {
                "The time between the steps of a slide; instant goes straight to the wall."
            }
            Self::Sdf => "How many times faster than gravity a soft drop falls.",
            Self::Dcd => "How long a slide waits after a new piece or a turn.",
            Self::Guard => "How long a hard drop is ignored after a piece locks by itself.",
            Self::Buffering => {
                "Whether a turn or hold, tapped or held early, acts on the next piece."
            }
            Self::Effects => "The volume of the sounds of play and of the menus.",
            Self::Music => "The volume of the music.",
            Self::Fullscreen => "Fills the whole screen.",
            Self::Vsync => "Stops the picture tearing, at the cost of a little delay.",
            Self::Ghost => "Shows where the piece will land, if the rules allow it.",
            Self::Grid => "Draws lines between the cells.",
            Self::Previews => "How many of the next pieces you see, if the rules allow that many.",
            Self::ColourBlind => "Uses colours that stay distinct with colour blindness.",
            Self::Glyphs => "Gives each piece its own mark as well as its colour.",
            Self::ReducedMotion => "Turns off flashes and shake.",
        }
    }

    /// Its value, as players read it.
    pub fn show(self, settings: &Settings) -> String {
        let (handling, sound, look) = (settings.handling, settings.sound, &settings.look);
        let switch = |on| String::from(if on { "On" } else { "Off" });
        match self {
            Self::Arr if handling.arr == 0 => "Instant".into(),
            Self::Sdf if handling.sdf == 0 => "Instant".into(),
            Self::Das => format!("{} ms", handling.das),
            Self::Arr => format!("{} ms", handling.arr),
            Self::Sdf => format!("{}×", handling.sdf),
            Self::Dcd => format!("{} ms", handling.dcd),
            Self::Guard => format!("{} ms", handling.guard),
            Self::Buffering => BUFFERINGS[buffering_index(settings)].0.into(),
            Self::Effects => format!("{}%", sound.effects),
            Self::Music => format!("{}%", sound.music),
            Self::Fullscreen => switch(settings.video.fullscreen),
            Self::Vsync => switch(settings.video.vsync),
            Self::Ghost => switch(look.ghost),
            Self::Grid => switch(look.grid),
            Self::Previews => look.previews.to_string(),
            Self::ColourBlind => switch(look.colour_blind),
            Self::Glyphs => switch(look.glyphs),
            Self::ReducedMotion => switch(look.reduced_motion),
        }
    }

    /// Moves it up or down by this many steps. A number stops at its ends; a choice goes round.
    pub fn step(self, settings: &mut Settings, by: i32) {
        let moved = |value: u16, step: i64, max: u16| {
            (i64::from(value) + step * i64::from(by)).clamp(0, max.into()) as u16
        };
        let next_buffering = buffering_index(settings) + by.rem_euclid(3) as usize;
        let (handling, sound) = (&mut settings.handling, &mut settings.sound);
        let (look, flips) = (&mut settings.look, by != 0);
        match self {
            Self::Das => handling.das = moved(handling.das, 1, MAX_DAS),
            Self::Arr => handling.arr = moved(handling.arr, 1, MAX_ARR),
            Self::Sdf => {
                let instant = FASTEST_SDF + 1;
                let place = match handling.sdf {
                    0 => instant,
                    sdf => sdf.min(FASTEST_SDF),
                };
                handling.sdf = moved(place, 1, instant).max(1) % instant;
            }
            Self::Dcd => handling.dcd = moved(handling.dcd, 1, MAX_DCD),
            Self::Guard => handling.guard = moved(handling.guard, 10, MAX_GUARD),
            Self::Buffering => handling.buffering = BUFFERINGS[next_buffering % 3].1,
            Self::Effects => sound.effects = moved(sound.effects.into(), 5, MAX_VOLUME) as u8,
            Self::Music => sound.music = moved(sound.music.into(), 5, MAX_VOLUME) as u8,
            Self::Fullscreen => settings.video.fullscreen ^= flips,
            Self::Vsync => settings.video.vsync ^= flips,
            Self::Ghost => look.ghost ^= flips,
            Self::Grid => look.grid ^= flips,
            Self::Previews => look.previews = moved(look.previews.into(), 1, MAX_PREVIEWS) as u8,
            Self::ColourBlind => look.colour_blind ^= flips,
            Self::Glyphs => look.glyphs ^= flips,
            Self::ReducedMotion => look.reduced_motion ^= flips,
        }
    }
}

fn buffering_index(settings: &Settings) -> usize {
    let mut choices = BUFFERINGS.iter();
    let index = choices.position(|(_, choice)| *choice == settings.handling.buffering);
    index.unwrap_or_default()
}
