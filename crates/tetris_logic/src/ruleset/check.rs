//! Refuses a ruleset that could not be played, by the name of the value at fault.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::bad_value::{BadValue, within};
use super::shape::Shape;
use super::spec::{MILLION, Spec, VERSION};
use super::{Checked, Ruleset};
use crate::name::printable;
use crate::queue::MAX_PREVIEWS;
use crate::{Matrix, Piece};

const MAX_NAME_CHARS: usize = 40;
const MAX_TABLE_LENGTH: usize = 100;
const FRAMES: RangeInclusive<u32> = 0..=60_000;
/// A day, at the highest frame rate.
const GROWTH_AFTER: RangeInclusive<u32> = 0..=86_400_000;
const POINTS: RangeInclusive<u32> = 0..=1_000_000;
const ATTACK: RangeInclusive<u32> = 0..=100;

pub(super) fn check(mut spec: Spec) -> Result<Ruleset, BadValue> {
    check_version(spec.version.into())?;
    check_frame_rate(&spec)?;
    check_numbers(&spec)?;
    check_tables(&spec)?;
    let key_of = |piece: Piece| piece.letter().to_ascii_lowercase().to_string();
    let is_piece = |key: &String| Piece::ALL.iter().any(|piece| key_of(*piece) == *key);
    if let Some(key) = spec.pieces.keys().find(|key| !is_piece(key)) {
        let problem = "is not a piece; use I, J, L, O, S, T or Z";
        return Err(BadValue::new(
            format!("pieces.{}", key.escape_debug()),
            problem,
        ));
    }
    let shapes = Piece::ALL
        .iter()
        .map(|piece| Shape::new(&spec, &key_of(*piece)));
    let shapes = shapes.collect::<Result<_, _>>()?;

    // Kick tables that no piece uses are dropped, so that rulesets which play alike are equal.
    let Spec { kicks, pieces, .. } = &mut spec;
    kicks.retain(|name, _| pieces.values().any(|piece| piece.kicks == *name));
    spec.name = tidy_name(&spec.name);
    spec.version = VERSION;
    spec.forget_stale_conversions();
    Ok(Ruleset(Arc::new(Checked { spec, shapes })))
}

pub(super) fn check_version(version: i64) -> Result<(), BadValue> {
    if version > VERSION.into() {
        let problem =
            format!("is {version}, which needs a newer Wallkick; this one reads {VERSION}");
        return Err(BadValue::new("version", problem));
    }
    within("version", version, 1..=VERSION.into())
}

pub(super) fn tidy_name(name: &str) -> String {
    printable(name, MAX_NAME_CHARS)
}

pub(super) fn check_frame_rate(spec: &Spec) -> Result<(), BadValue> {
    let [frames, seconds] = spec.frame_rate.map(u64::from);
    if seconds == 0 || !(seconds..=1000 * seconds).contains(&frames) {
        let problem =
            format!("is {frames} frames in {seconds} seconds; it must be 1 to 1000 a second");
        return Err(BadValue::new("frame_rate", problem));
    }
    Ok(())
}

#[rustfmt::skip]
fn check_numbers(spec: &Spec) -> Result<(), BadValue> {
    let numbers = [
        ("field.width", spec.field.width, 4..=Matrix::MAX_WIDTH as u32),
        ("field.rows", spec.field.rows, 8..=Matrix::MAX_HEIGHT as u32 / 2),
        ("queue.previews", spec.queue.previews, 0..=MAX_PREVIEWS as u32),
        ("spawn.gap", spec.spawn.gap, 0..=4),
        ("spawn.head_start_percent", spec.spawn.head_start_percent, 0..=99),
        ("gravity.growth", spec.gravity.growth, 0..=MILLION),
        ("gravity.growth_after", spec.gravity.growth_after, GROWTH_AFTER),
        ("turns.lifts", spec.turns.lifts, 0..=1000),
        ("lock.restarts", spec.lock.restarts, 1..=1000),
        ("delays.clear_beat", spec.delays.clear_beat, 1..=1000),
        ("handling.arr", spec.handling.arr, FRAMES),
        ("handling.soft_drop", spec.handling.soft_drop, 1..=60_000),
        ("levels.first", spec.levels.first, 0..=999),
        ("levels.last_start", spec.levels.last_start, spec.levels.first..=999),
        ("levels.lines", spec.levels.lines, 1..=1000),
        ("score.back_to_back_percent", spec.score.back_to_back_percent, 100..=1000),
        ("score.combo", spec.score.combo, POINTS),
        ("score.soft_drop", spec.score.soft_drop, POINTS),
        ("score.hard_drop", spec.score.hard_drop, POINTS),
        ("attack.all_clear", spec.attack.all_clear, ATTACK),
        ("attack.back_to_back", spec.attack.back_to_back, ATTACK),
        ("attack.surge_at", spec.attack.surge_at, 0..=1000),
        ("attack.surge_base", spec.attack.surge_base, ATTACK),
        ("attack.all_clear_chain", spec.attack.all_clear_chain, 0..=100),
        ("attack.garbage_bonus", spec.attack.garbage_bonus, ATTACK),
        ("attack.multiplier", spec.attack.multiplier, 0..=100 * MILLION),
        ("attack.growth", spec.attack.growth, 0..=MILLION),
        ("attack.growth_after", spec.attack.growth_after, GROWTH_AFTER),
        ("garbage.opener_pieces", spec.garbage.opener_pieces, 0..=1000),
        ("garbage.delay", spec.garbage.delay, FRAMES),
        ("garbage.cap", spec.garbage.cap, 1..=Matrix::MAX_HEIGHT as u32),
        ("garbage.hole_change_percent", spec.garbage.hole_change_percent, 0..=100),
    ];
    for (key, value, range) in numbers {
        within(key, value, range)?;
    }
    let curves = [
        ("gravity.speed", &spec.gravity.speed, 1..=1_000_000_000),
        ("lock.delay", &spec.lock.delay, FRAMES),
        ("delays.entry", &spec.delays.entry, FRAMES),
        ("delays.entry_after_clear", &spec.delays.entry_after_clear, FRAMES),
        ("delays.entry_by_row", &spec.delays.entry_by_row, FRAMES),
        ("delays.clear", &spec.delays.clear, FRAMES),
        ("handling.das", &spec.handling.das, FRAMES),
    ];
    for (key, curve, range) in curves {
        curve.values().try_for_each(|value| within(key, value, range.clone()))?;
    }
    Ok(())
}

#[rustfmt::skip]
fn check_tables(spec: &Spec) -> Result<(), BadValue> {
    let tables = [
        ("score.plain", &spec.score.plain, POINTS),
        ("score.mini", &spec.score.mini, POINTS),
        ("score.full", &spec.score.full, POINTS),
        ("score.all_clear", &spec.score.all_clear, POINTS),
        ("score.back_to_back_all_clear", &spec.score.back_to_back_all_clear, POINTS),
        ("attack.plain", &spec.attack.plain, ATTACK),
        ("attack.mini", &spec.attack.mini, ATTACK),
        ("attack.full", &spec.attack.full, ATTACK),
        ("attack.combo", &spec.attack.combo, ATTACK),
    ];
    for (key, table, range) in tables {
        if !(1..=MAX_TABLE_LENGTH).contains(&table.len()) {
            let problem = format!("has {} numbers; it needs 1 to {MAX_TABLE_LENGTH}", table.len());
            return Err(BadValue::new(key, problem));
        }
        table.iter().try_for_each(|value| within(key, *value, range.clone()))?;
    }
    Ok(())
}
