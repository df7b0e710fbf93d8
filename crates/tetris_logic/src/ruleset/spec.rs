//! A ruleset as it is written. `presets/guideline.toml` explains each key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::curve::Curve;
use super::pair::Pair;
use crate::Buffering;
use crate::queue::Randomizer;

/// The newest version of the ruleset format.
pub(super) const VERSION: u32 = 1;

macro_rules! sections {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        $item
    )*};
}

macro_rules! choices {
    ($($item:item)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        $item
    )*};
}

/// Offsets by turn, such as `0-r`.
pub(super) type KickTable = BTreeMap<String, Vec<Pair<i32>>>;

sections! {
    pub(crate) struct Spec {
        pub version: u32,
        pub name: String,
        pub frame_rate: Pair<u32>,
        pub field: Field,
        pub queue: Queue,
        pub spawn: Spawn,
        pub turns: Turns,
        pub gravity: Gravity,
        pub lock: Lock,
        pub delays: Delays,
        pub drop: Drop,
        pub handling: FixedHandling,
        pub levels: Levels,
        pub score: Score,
        pub attack: Attack,
        pub garbage: Garbage,
        pub pieces: BTreeMap<String, PieceSpec>,
        pub kicks: BTreeMap<String, KickTable>,
    }

    pub(crate) struct Field {
        pub width: u32,
        pub rows: u32,
        pub ghost: bool,
    }

    pub(crate) struct Queue {
        pub randomizer: Randomizer,
        pub previews: u32,
        pub hold: bool,
    }

    pub(crate) struct Spawn {
        pub falls: bool,
        #[serde(default)]
        pub gravity: bool,
        pub kicks: bool,
    }

    pub(crate) struct Turns {
        pub half: bool,
        pub lifts: u32,
        pub spins: Spins,
    }

    pub(crate) struct Gravity {
        pub unit: GravityUnit,
        pub speed: Curve,
    }

    pub(crate) struct Lock {
        pub rule: LockRule,
        pub delay: Curve,
        pub restarts: u32,
    }

    pub(crate) struct Delays {
        pub entry: Curve,
        pub entry_after_clear: Curve,
        pub entry_by_row: Curve,
        pub clear: Curve,
        pub clear_beat: u32,
    }

    pub(crate) struct Drop {
        pub hard: HardDrop,
        pub soft_locks: bool,
        pub soft_carries: bool,
    }

    pub(crate) struct FixedHandling {
        pub fixed: bool,
        pub das: Curve,
        pub arr: u32,
        pub soft_drop: u32,
        pub wall_charges: bool,
        pub delays_charge: bool,
        #[serde(default)]
        pub clears_pause_charge: bool,
        pub buffering: Buffering,
    }

    pub(crate) struct Levels {
        pub rule: LevelRule,
        pub first: u32,
        pub last_start: u32,
        pub lines: u32,
    }

    pub(crate) struct Score {
        pub formula: Formula,
        pub plain: Vec<u32>,
        pub mini: Vec<u32>,
        pub full: Vec<u32>,
        pub all_clear: Vec<u32>,
        pub back_to_back_all_clear: Vec<u32>,
        pub back_to_back_percent: u32,
        pub combo: u32,
        pub soft_drop: u32,
        pub hard_drop: u32,
    }

    pub(crate) struct Attack {
        pub plain: Vec<u32>,
        pub mini: Vec<u32>,
        pub full: Vec<u32>,
        pub all_clear: u32,
        pub back_to_back: u32,
        pub combo: Vec<u32>,
    }

    pub(crate) struct Garbage {
        pub delay: u32,
        pub cap: u32,
        pub hole_change_percent: u32,
    }

    pub(crate) struct PieceSpec {
        pub states: Vec<Vec<String>>,
        pub spawn: Pair<i32>,
        pub kicks: String,
        pub centre_blocks_kicks: bool,
    }
}

choices! {
    pub(crate) enum Spins { None, T, Immobile }
    pub(crate) enum GravityUnit { MicrosecondsPerRow, FramesPerRow, #[serde(rename = "rows_per_256_frames")] RowsPer256Frames }
    pub(crate) enum LockRule { Moves, Falls, Gravity }
    pub(crate) enum HardDrop { Lock, Firm, Off }
    pub(crate) enum LevelRule { Lines, Classic, Master }
    pub(crate) enum Formula { Table, Master }
}

impl LevelRule {
    /// How many levels make a step that players notice.
    pub fn milestone(self) -> u32 {
        match self {
            Self::Lines | Self::Classic => 1,
            Self::Master => 100,
        }
    }
}

impl Spec {
    /// Gravity at a level: what the timer gains each frame, and what one row costs.
    pub fn fall_rate(&self, level: u32) -> (u64, u64) {
        let speed = u64::from(self.gravity.speed.at(level));
        let [frames, seconds] = self.frame_rate.map(u64::from);
        match self.gravity.unit {
            GravityUnit::MicrosecondsPerRow => (1_000_000 * seconds / frames, speed),
            GravityUnit::FramesPerRow => (1, speed),
            GravityUnit::RowsPer256Frames => (speed, 256),
        }
    }
}
