//! The options of a board. Times are in frames, of which there are 60 a second.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::text::whole;
use crate::Error;

/// The soft drop factor that means instant.
const INSTANT_SDF: f64 = 41.0;
const FRAMES: RangeInclusive<f64> = 0.0..=1e9;

#[derive(Clone, Debug)]
pub struct Options {
    pub version: u32,
    pub seed: i64,
    pub height: u32,
    pub no_szo: bool,
    pub previews: u32,
    pub half_turns: bool,
    /// In rows a frame.
    pub gravity: Growth,
    pub gravity_may_be_instant: bool,
    pub lock_time: f64,
    pub lock_resets: u32,
    pub clutch: bool,
    pub lock_out: bool,
    pub spins: Spins,
    pub attack: AttackOptions,
    pub garbage: GarbageOptions,
    pub levels: Option<Levels>,
    pub objective: Objective,
    pub handling: Handling,
}

/// A number that gains `per_second` once the frame `after` has passed.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    pub start: f64,
    pub per_second: f64,
    pub after: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spins {
    T,
    AllMini,
    AllMiniPlus,
}

#[derive(Clone, Copy, Debug)]
pub struct AttackOptions {
    /// Solo games count no attack.
    pub counted: bool,
    pub chaining: bool,
    /// The chain's length past which it charges, and the lines that a surge starts with.
    pub surge: Option<(u32, u32)>,
    pub all_clear: u32,
    pub all_clear_chain: u32,
    pub all_clear_earns_bonus: bool,
    pub all_clear_adds_to_difficult: bool,
    pub dig_bonus: bool,
    pub opener_pieces: u32,
    pub multiplier: Growth,
}

#[derive(Clone, Copy, Debug)]
pub struct GarbageOptions {
    pub delay: f64,
    pub cap: u32,
    /// Whether attacks that cross in flight cancel each other.
    pub crossing_cancels: bool,
    /// Whether rows enter one at a time, while the next piece is in play.
    pub continuous: bool,
    pub row_gap: f64,
    pub pause_after_clear: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Levels {
    pub first: u32,
    /// A level takes this many lines, or else five times `pace` times its number.
    pub fixed_lines: Option<u32>,
    pub pace: f64,
    pub base: f64,
    pub quickening: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    None,
    Lines(u32),
    Milliseconds(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Handling {
    pub das: f64,
    pub arr: f64,
    pub dcd: f64,
    pub sdf: f64,
    pub safe_lock: bool,
    pub cancel: bool,
    pub soft_drop_first: bool,
    pub held_turns_apply: bool,
    pub held_hold_applies: bool,
}

impl Handling {
    pub fn instant_soft_drop(&self) -> bool {
        self.sdf == INSTANT_SDF
    }
}

impl Levels {
    /// In rows a frame. The formula breaks down at levels that are instant long before.
    pub fn gravity(&self, level: u32) -> f64 {
        let steps = f64::from(level) - 1.0;
        1.0 / (60.0 * (self.base - steps * self.quickening).max(0.0).powf(steps))
    }

    pub fn lines(&self, level: u32) -> u32 {
        let growing = (5.0 * f64::from(level) * self.pace).ceil() as u32;
        self.fixed_lines.unwrap_or(growing).max(1)
    }
}

/// An object of options, any of which may be left out.
#[derive(Clone, Copy)]
struct Table<'a>(&'a Value);

impl Table<'_> {
    fn number(
        self,
        name: &'static str,
        default: f64,
        range: RangeInclusive<f64>,
    ) -> Result<f64, Error> {
        let value = &self.0[name];
        let number = match value {
            Value::Null => Some(default),
            Value::Bool(on) => Some(f64::from(*on)),
            _ => value.as_f64(),
        };
        let number = number.filter(|number| range.contains(number));
        number.ok_or_else(|| Error::option(name, value))
    }

    fn count(
        self,
        name: &'static str,
        default: u32,
        range: RangeInclusive<u32>,
    ) -> Result<u32, Error> {
        let (least, most) = range.into_inner();
        Ok(self.number(name, default.into(), least.into()..=most.into())? as u32)
    }

    fn flag(self, name: &'static str, default: bool) -> Result<bool, Error> {
        Ok(self.number(name, default.into(), 0.0..=1.0)? != 0.0)
    }

    /// The first choice is the default.
    fn choice<T: Copy>(self, name: &'static str, choices: &[(&str, T)]) -> Result<T, Error> {
        let value = &self.0[name];
        let found = choices
            .iter()
            .find(|(word, _)| value.is_null() || value == word);
        found
            .map(|choice| choice.1)
            .ok_or_else(|| Error::option(name, value))
    }

    fn growth(
        self,
        [start, per_second, after]: [&'static str; 3],
        default: f64,
    ) -> Result<Growth, Error> {
        Ok(Growth {
            start: self.number(start, default, 0.0..=1e6)?,
            per_second: self.number(per_second, 0.0, 0.0..=1e3)?,
            after: self.number(after, 0.0, FRAMES)?,
        })
    }

    /// Version 15 has other names for some options.
    fn either(self, name: &'static str, old_name: &'static str) -> &'static str {
        if self.0[name].is_null() {
            old_name
        } else {
            name
        }
    }
}

pub fn read(options: &Value) -> Result<Options, Error> {
    let table = Table(options);
    let seed = options["seed"].as_f64().filter(|seed| seed.fract() == 0.0);
    let spins = [
        ("T-spins", Spins::T),
        ("all-mini", Spins::AllMini),
        ("all-mini+", Spins::AllMiniPlus),
    ];
    Ok(Options {
        version: table.count("version", 0, 15..=19)?,
        seed: seed.ok_or_else(|| Error::missing("the seed"))? as i64,
        height: table.count("boardheight", 20, 4..=40)?,
        no_szo: table.flag("no_szo", false)?,
        previews: table.count("nextcount", 5, 0..=100)?,
        half_turns: table.flag("allow180", false)?,
        gravity: table.growth(["g", "gincrease", "gmargin"], 0.02)?,
        gravity_may_be_instant: table.flag("gravitymay20g", true)?,
        lock_time: table.number("locktime", 30.0, FRAMES)?,
        lock_resets: table.count("lockresets", 15, 0..=1_000_000_000)?,
        clutch: table.flag("clutch", true)?,
        lock_out: !table.flag("nolockout", false)?,
        spins: table.choice("spinbonuses", &spins)?,
        attack: attack(table)?,
        garbage: garbage(table)?,
        levels: table
            .flag("levels", false)?
            .then(|| levels(table))
            .transpose()?,
        objective: objective(options),
        handling: handling(&options["handling"])?,
    })
}

fn attack(table: Table) -> Result<AttackOptions, Error> {
    let surge = (
        table.count("b2bcharge_at", 4, 0..=1000)?,
        table.count("b2bcharge_base", 0, 0..=1000)?,
    );
    let multiplier = ["garbagemultiplier", "garbageincrease", "garbagemargin"];
    Ok(AttackOptions {
        counted: table.flag("hasgarbage", false)?,
        chaining: table.flag("b2bchaining", false)?,
        surge: table.flag("b2bcharging", false)?.then_some(surge),
        all_clear: table.count("allclear_garbage", 10, 0..=1000)?,
        all_clear_chain: table.count("allclear_b2b", 0, 0..=1000)?,
        all_clear_earns_bonus: table.flag("allclear_b2b_sends", false)?,
        all_clear_adds_to_difficult: table.flag("allclear_b2b_dupes", true)?,
        dig_bonus: table.flag("garbagespecialbonus", false)?,
        opener_pieces: table.count("openerphase", 0, 0..=1_000_000_000)?,
        multiplier: table.growth(multiplier, 1.0)?,
    })
}

fn garbage(table: Table) -> Result<GarbageOptions, Error> {
    let cap = table.count("garbagecap", 8, 0..=1_000_000)?;
    Ok(GarbageOptions {
        delay: table.number("garbagespeed", 20.0, FRAMES)?,
        cap: cap.min(table.count("garbagecapmax", 40, 0..=1000)?),
        crossing_cancels: table.0["passthrough"].is_null() || table.0["passthrough"] == "zero",
        continuous: table.choice("garbageentry", &[("instant", false), ("continuous", true)])?,
        row_gap: table.number("garbageare", 5.0, FRAMES)?,
        pause_after_clear: table.number("garbagearebump", 12.0, FRAMES)?,
    })
}

fn levels(table: Table) -> Result<Levels, Error> {
    let fixed_lines = table.count("levelstaticspeed", 10, 0..=1_000_000)?;
    Ok(Levels {
        first: table.count("startinglevel", 1, 1..=999)?,
        fixed_lines: table.flag("levelstatic", false)?.then_some(fixed_lines),
        pace: table.number("levelspeed", 1.0, 0.0..=1e6)?,
        base: table.number(table.either("levelgbase", "gbase"), 0.8, 0.0..=1e3)?,
        quickening: table.number(table.either("levelgspeed", "gspeed"), 0.007, 0.0..=1e3)?,
    })
}

/// The file says when a game ended, so an objective that is not known here needs no refusal.
fn objective(options: &Value) -> Objective {
    let field = |name: &str| match &options["objective"][name] {
        Value::Null => &options[format!("objective_{name}")],
        old => old,
    };
    let objective = match field("type").as_str() {
        Some("lines") => whole(field("count")).map(Objective::Lines),
        Some("timed") => whole(field("time")).map(Objective::Milliseconds),
        _ => None,
    };
    objective.unwrap_or(Objective::None)
}

fn handling(handling: &Value) -> Result<Handling, Error> {
    if !handling.is_object() {
        return Err(Error::missing("the handling"));
    }
    let table = Table(handling);
    Ok(Handling {
        das: table.number("das", 10.0, 0.0..=600.0)?,
        arr: table.number("arr", 2.0, 0.0..=600.0)?,
        dcd: table.number("dcd", 0.0, 0.0..=600.0)?,
        sdf: table.number("sdf", 6.0, 1.0..=INSTANT_SDF)?,
        safe_lock: table.flag("safelock", true)?,
        cancel: table.flag("cancel", false)?,
        soft_drop_first: table.flag("may20g", false)?,
        held_turns_apply: handling["irs"] == "hold",
        held_hold_applies: handling["ihs"] == "hold",
    })
}
