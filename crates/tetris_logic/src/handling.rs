//! How keys feel: the timings that belong to the player.

use serde::{Deserialize, Serialize};

/// The player's own timings, in milliseconds. A ruleset may fix its own instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Handling {
    /// How long a direction is held before it repeats.
    pub das: u16,
    /// The time between repeats. 0 goes straight to the wall.
    pub arr: u16,
    /// Soft drop as a multiple of gravity. 0 is instant.
    pub sdf: u16,
    /// How long a repeat waits after a spawn or a turn.
    pub dcd: u16,
    /// How long a hard drop is ignored after a piece locked by itself.
    pub guard: u16,
    /// Which holds and turns apply at the spawn.
    pub buffering: Buffering,
    /// Which holds do, if that differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold_buffering: Option<Buffering>,
    /// Like `sdf`, for the second soft drop key.
    pub sdf2: u16,
    /// The least gravity that soft drop multiplies, in rows a second.
    ///
    /// At that speed it moves in steps: one at every 1/60 s, and one before every key.
    pub sdf_min_gravity: u16,
    /// Whether a held soft drop goes on to the next piece.
    pub soft_drop_carries: bool,
    /// Whether an instant soft drop lands the piece between shifts, so that it finds every gap.
    pub soft_drop_first: bool,
    /// What happens to the charge when both directions are held and one is released.
    pub direction_change: DirectionChange,
    /// Whether repeats keep TETR.IO's beat. Their times are then whole tenths of its frames, one
    /// that is due acts before a key of the same millisecond, and a blocked one waits another `arr`.
    pub steady_repeat: bool,
    /// When `dcd` applies.
    pub das_cut: DasCut,
}

impl Handling {
    /// The longest `das` that settings may hold.
    pub const MAX_DAS: u16 = 1000;
    /// The longest `arr` that settings may hold.
    pub const MAX_ARR: u16 = 500;
    /// The longest `dcd` that settings may hold.
    pub const MAX_DCD: u16 = 500;
}

/// Stored games leave out the keys that were added after them, and get these values.
impl Default for Handling {
    fn default() -> Self {
        Self {
            das: 167,
            arr: 33,
            sdf: 20,
            dcd: 0,
            guard: 100,
            buffering: Buffering::Tap,
            hold_buffering: None,
            sdf2: 0,
            sdf_min_gravity: 0,
            soft_drop_carries: true,
            soft_drop_first: false,
            direction_change: DirectionChange::Restart,
            steady_repeat: false,
            das_cut: DasCut::Always,
        }
    }
}

/// Which holds and turns apply as the next piece spawns (IHS and IRS).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Buffering {
    /// None.
    Off,
    /// Those pressed while there was no piece.
    Tap,
    /// Those, and any whose key is still down.
    Held,
}

/// What happens when both directions are held and one is released. The later press always leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DirectionChange {
    /// Releasing the later one gives the earlier one a fresh DAS.
    Restart,
    /// Releasing the later one gives the earlier one back with the charge that it had.
    Keep,
    /// Releasing either gives the other a fresh DAS.
    Cancel,
}

/// When a spawn or a turn postpones the repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DasCut {
    /// Every time.
    Always,
    /// Only if the piece's latest shift was blocked, as in TETR.IO. A new press starts afresh.
    WhenBlocked,
}
