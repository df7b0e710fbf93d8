//! Handling in TETR.IO's terms, and its conversion to ours and back.

use serde::{Deserialize, Deserializer, de};

use crate::{Buffering, DasCut, DirectionChange, Frames, Handling};

/// TETR.IO's soft drop is at least 0.05 rows a frame times the factor.
const MIN_GRAVITY: u16 = 3;
/// Its safe lock lasts 7 steps. Frames are steps, and so is the key press itself.
const SAFE_LOCK_MS: u16 = 100;

/// The `handling` object of a TETR.IO replay. Keys that it does not know are ignored.
///
/// ```
/// use tetris_logic::{Handling, TetrioHandling};
///
/// let theirs: TetrioHandling = serde_json::from_str(r#"{"das": 7.3, "arr": 0, "sdf": 41}"#)?;
/// let ours = Handling::from(theirs);
/// assert_eq!((ours.das, ours.arr, ours.sdf), (122, 0, 0));
/// assert_eq!(TetrioHandling::from(ours).das.to_string(), "7.3");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, expecting = "TETR.IO's handling object")]
#[non_exhaustive]
pub struct TetrioHandling {
    /// How long a direction is held before it repeats.
    pub das: Frames,
    /// The time between repeats.
    pub arr: Frames,
    /// The DAS cut delay.
    pub dcd: Frames,
    /// The soft drop factor, from 1 to [`TetrioHandling::INSTANT_SDF`].
    pub sdf: u16,
    /// "Prevent accidental hard drops".
    pub safelock: bool,
    /// "Cancel DAS when changing directions".
    pub cancel: bool,
    /// "Prefer soft drop over movement". Files from before the option leave it out.
    pub may20g: bool,
    /// Which turns apply at the spawn.
    #[serde(deserialize_with = "buffering")]
    pub irs: Buffering,
    /// Which holds apply at the spawn.
    #[serde(deserialize_with = "buffering")]
    pub ihs: Buffering,
}

impl TetrioHandling {
    /// The soft drop factor that means instant.
    pub const INSTANT_SDF: u16 = 41;
}

impl Default for TetrioHandling {
    fn default() -> Self {
        Self {
            das: Frames::from_tenths(100),
            arr: Frames::from_tenths(20),
            dcd: Frames::from_tenths(0),
            sdf: 6,
            safelock: true,
            cancel: false,
            may20g: false,
            irs: Buffering::Tap,
            ihs: Buffering::Tap,
        }
    }
}

impl Handling {
    /// This handling with all that TETR.IO has a setting or a rule for replaced by theirs.
    #[must_use]
    pub fn with_tetrio(self, theirs: TetrioHandling) -> Self {
        Self {
            das: theirs.das.ms().min(Self::MAX_DAS),
            arr: theirs.arr.ms().min(Self::MAX_ARR),
            dcd: theirs.dcd.ms().min(Self::MAX_DCD),
            sdf: match theirs.sdf {
                TetrioHandling::INSTANT_SDF.. => 0,
                factor => factor.max(1),
            },
            guard: if theirs.safelock { SAFE_LOCK_MS } else { 0 },
            buffering: theirs.irs,
            hold_buffering: (theirs.ihs != theirs.irs).then_some(theirs.ihs),
            sdf_min_gravity: MIN_GRAVITY,
            soft_drop_first: theirs.may20g,
            direction_change: match theirs.cancel {
                true => DirectionChange::Cancel,
                false => DirectionChange::Keep,
            },
            steady_repeat: true,
            das_cut: DasCut::WhenBlocked,
            ..self
        }
    }
}

impl From<TetrioHandling> for Handling {
    fn from(theirs: TetrioHandling) -> Self {
        Self::default().with_tetrio(theirs)
    }
}

/// The nearest settings that TETR.IO has.
impl From<Handling> for TetrioHandling {
    fn from(ours: Handling) -> Self {
        Self {
            das: Frames::from_ms(ours.das),
            arr: Frames::from_ms(ours.arr),
            dcd: Frames::from_ms(ours.dcd),
            sdf: match ours.sdf {
                0 => Self::INSTANT_SDF,
                factor => factor.min(Self::INSTANT_SDF - 1),
            },
            safelock: ours.guard > 0,
            cancel: ours.direction_change != DirectionChange::Keep,
            may20g: ours.soft_drop_first,
            irs: ours.buffering,
            ihs: ours.hold_buffering.unwrap_or(ours.buffering),
        }
    }
}

fn buffering<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Buffering, D::Error> {
    let word = String::deserialize(deserializer)?;
    match &*word.to_ascii_lowercase() {
        "off" => Ok(Buffering::Off),
        "tap" => Ok(Buffering::Tap),
        "hold" => Ok(Buffering::Held),
        _ => Err(de::Error::custom("irs and ihs must be off, tap or hold")),
    }
}
