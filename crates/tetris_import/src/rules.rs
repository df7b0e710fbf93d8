//! A board's options as a Wallkick ruleset and mode.
//!
//! The script decides what happens in the replay. These rules are what review judges it by, and
//! what a player who takes over plays under. So a value past a ruleset's range is only clamped.

use tetris_logic::{Goal, Mode, Ruleset};

use crate::Error;
use crate::file::{Levels, Objective, Options, Spins};
use crate::model::Era;

/// Gravity is instant well before this level, unless the options make it hardly grow.
const LEVELS: u32 = 99;
const DAY_MS: u32 = 86_400_000;

/// The mode of a solo game.
pub fn mode(objective: Objective) -> Mode {
    match objective {
        Objective::Lines(lines) => Mode::sprint(lines),
        Objective::Milliseconds(ms) => Mode::ultra(ms.div_ceil(60_000)).with_goal(Goal::Time(ms)),
        Objective::None => Mode::endless(),
    }
}

/// The `league` preset, changed where the options differ from it.
pub fn ruleset(options: &Options, era: Era) -> Result<Ruleset, Error> {
    let (attack, garbage) = (&options.attack, &options.garbage);
    let (surge_at, surge_base) = attack.surge.unwrap_or_default();
    let spins = match options.spins {
        Spins::T => "'t'",
        Spins::AllMini => "'all_mini'",
        Spins::AllMiniPlus => "'all_mini_plus'",
    };
    let lock_out = match (options.lock_out, options.clutch) {
        (false, _) => "'never'",
        (true, true) => "'unless_clear'",
        (true, false) => "'always'",
    };
    let speed = match options.levels {
        Some(levels) => curve(levels),
        None => microseconds_a_row(options.gravity.start).to_string(),
    };
    let scaled = |value: f64, factor: f64, most: u32| ((value * factor).round() as u32).min(most);
    let ms = |frames: f64, most: u32| scaled(frames, 1000.0 / 60.0, most);
    let keys: &[(&str, &dyn std::fmt::Display)] = &[
        ("field.rows", &options.height.max(8)),
        ("queue.previews", &options.previews.min(7)),
        ("spawn.clutch", &(options.version >= 19 && options.clutch)),
        ("turns.half", &options.half_turns),
        ("turns.spins", &spins),
        ("gravity.speed", &speed),
        (
            "gravity.growth",
            &scaled(options.gravity.per_second, 60_000.0, 1_000_000),
        ),
        ("gravity.growth_after", &ms(options.gravity.after, DAY_MS)),
        ("lock.delay", &ms(options.lock_time, 60_000)),
        ("lock.restarts", &options.lock_resets.clamp(1, 1000)),
        ("lock.out", &lock_out),
        ("attack.chaining", &attack.chaining),
        ("attack.surge", &attack.surge.is_some()),
        ("attack.surge_at", &surge_at),
        ("attack.surge_base", &surge_base.min(100)),
        ("attack.all_clear", &attack.all_clear.min(100)),
        ("attack.all_clear_chain", &attack.all_clear_chain.min(100)),
        (
            "attack.all_clear_chain_sends",
            &attack.all_clear_earns_bonus,
        ),
        (
            "attack.all_clear_chain_adds",
            &attack.all_clear_adds_to_difficult,
        ),
        ("attack.garbage_bonus", &u32::from(attack.dig_bonus)),
        (
            "attack.multiplier",
            &scaled(attack.multiplier.start, 1e6, 100_000_000),
        ),
        (
            "attack.growth",
            &scaled(attack.multiplier.per_second, 1e6, 1_000_000),
        ),
        ("attack.growth_after", &ms(attack.multiplier.after, DAY_MS)),
        ("garbage.delay", &ms(garbage.delay, 60_000)),
        ("garbage.cap", &garbage.cap.clamp(1, 80)),
        (
            "garbage.opener_pieces",
            &era.opener_pieces(options).min(1000),
        ),
    ];
    let lines: String = keys
        .iter()
        .map(|(key, value)| format!("{key} = {value}\n"))
        .collect();
    let rules = Ruleset::from_toml(&format!("name = 'league'\nbase = 'league'\n{lines}"))
        .map_err(|error| Error::Damaged(format!("its options give no ruleset: {}", error.cause)))?;
    let is_preset = Ruleset::preset("league").is_ok_and(|league| league == rules);
    Ok(if is_preset {
        rules
    } else {
        rules.renamed("tetrio")
    })
}

fn microseconds_a_row(rows_a_frame: f64) -> u32 {
    ((1e6 / 60.0 / rows_a_frame).round() as u32).clamp(1, 1_000_000_000)
}

fn curve(levels: Levels) -> String {
    let mut speeds = Vec::from_iter(
        (1..=LEVELS).map(|level| (level, microseconds_a_row(levels.gravity(level)))),
    );
    speeds.dedup_by_key(|(_, speed)| *speed);
    let steps = speeds
        .iter()
        .map(|(level, speed)| format!("{level} = {speed}"));
    format!("{{ {} }}", Vec::from_iter(steps).join(", "))
}
