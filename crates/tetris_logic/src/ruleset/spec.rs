//! A ruleset as it is written. `presets/guideline.toml` explains each key.
//!
//! Replays store whole rulesets, and bests are filed under a hash of one. So a new key needs a
//! `#[serde(default)]` that plays as before, and `guideline.toml` must give it that same value.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::curve::Curve;
use super::pair::Pair;
use crate::Buffering;
use crate::queue::Randomizer;

/// The newest version of the ruleset format.
pub(super) const VERSION: u32 = 2;
/// The attack multiplier that changes nothing. Multipliers are in millionths.
pub(super) const MILLION: u32 = 1_000_000;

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
        /// The milliseconds that inherited durations were converted from, by their dotted names.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub converted: BTreeMap<String, u32>,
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
        #[serde(default)]
        pub gap: u32,
        #[serde(default)]
        pub head_start_percent: u32,
        #[serde(default)]
        pub clutch: bool,
    }

    pub(crate) struct Turns {
        pub half: bool,
        pub lifts: u32,
        pub spins: Spins,
        #[serde(default)]
        pub full_spin_kick: FullSpinKick,
    }

    pub(crate) struct Gravity {
        pub unit: GravityUnit,
        pub speed: Curve,
        #[serde(default)]
        pub growth: u32,
        #[serde(default)]
        pub growth_after: u32,
    }

    pub(crate) struct Lock {
        pub rule: LockRule,
        pub delay: Curve,
        pub restarts: u32,
        #[serde(default)]
        pub out: LockOut,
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
        #[serde(default)]
        pub combo_multiplies: bool,
        #[serde(default)]
        pub chaining: bool,
        #[serde(default)]
        pub surge: bool,
        #[serde(default)]
        pub surge_at: u32,
        #[serde(default)]
        pub surge_base: u32,
        #[serde(default)]
        pub all_clear_apart: bool,
        #[serde(default)]
        pub all_clear_chain: u32,
        #[serde(default)]
        pub all_clear_chain_adds: bool,
        #[serde(default)]
        pub all_clear_chain_sends: bool,
        #[serde(default)]
        pub garbage_bonus: u32,
        #[serde(default = "million")]
        pub multiplier: u32,
        #[serde(default)]
        pub growth: u32,
        #[serde(default)]
        pub growth_after: u32,
    }

    pub(crate) struct Garbage {
        pub delay: u32,
        pub cap: u32,
        pub hole_change_percent: u32,
        #[serde(default)]
        pub opener_pieces: u32,
        #[serde(default)]
        pub overflows: bool,
    }

    pub(crate) struct PieceSpec {
        pub states: Vec<Vec<String>>,
        pub spawn: Pair<i32>,
        pub kicks: String,
        pub centre_blocks_kicks: bool,
    }
}

choices! {
    pub(crate) enum Spins { None, T, Immobile, AllMini, AllMiniPlus }
    #[derive(Default)]
    pub(crate) enum FullSpinKick { #[default] Last, TwoDown }
    #[derive(Default)]
    pub(crate) enum LockOut { #[default] UnlessClear, Always, Never }
    pub(crate) enum GravityUnit { MicrosecondsPerRow, FramesPerRow, #[serde(rename = "rows_per_256_frames")] RowsPer256Frames }
    pub(crate) enum LockRule { Moves, Falls, Gravity }
    pub(crate) enum HardDrop { Lock, Firm, Off }
    pub(crate) enum LevelRule { Lines, Classic, ClassicDecimal, Master }
    pub(crate) enum Formula { Table, Master }
}

impl LevelRule {
    /// How many levels make a step that players notice.
    pub fn milestone(self) -> u32 {
        match self {
            Self::Lines | Self::Classic | Self::ClassicDecimal => 1,
            Self::Master => 100,
        }
    }
}

fn million() -> u32 {
    MILLION
}
