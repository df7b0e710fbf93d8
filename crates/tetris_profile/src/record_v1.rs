//! Records of version 1, which had an English title in place of typed fields.

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serde_json::{Value, json};
use tetris_logic::Mode;

use crate::{Daily, Opponent};

#[derive(Deserialize)]
struct Old {
    date: Timestamp,
    mode: String,
    title: String,
    seed: u64,
    standing: Option<Value>,
}

/// Turns an entry of version 1 into one of version 2.
pub(crate) fn migrate(entry: &mut Value) -> Result<(), String> {
    let old = Old::deserialize(&*entry).map_err(|error| error.to_string())?;
    let fields = entry.as_object_mut().ok_or("expected an object")?;
    let built_in = Mode::named(&old.mode).filter(|mode| mode.name == old.mode);
    let mut title = old.title.as_str();
    if old.standing.is_some() {
        let (mode, opponent) = split_match_title(title);
        title = mode;
        fields.insert("opponent".into(), json!(opponent));
    }
    if built_in.as_ref().is_some_and(|mode| mode.daily) {
        fields.insert("daily".into(), json!(day_of(&old)));
    }
    let title = if built_in.is_some() { "" } else { title };
    fields.insert("title".into(), title.into());
    Ok(())
}

/// Such as "Versus Bot 4", "Versus Player 2" or "Versus rival". An outside bot's name was always
/// in lower case, so it cannot be mistaken for the other two.
fn split_match_title(title: &str) -> (&str, Opponent) {
    if let Some(mode) = title.strip_suffix(" Player 2") {
        return (mode, Opponent::Player);
    }
    if let Some((mode, level)) = title.rsplit_once(" Bot ")
        && let Ok(level) = level.parse()
    {
        return (mode, Opponent::Bot(level));
    }
    let (mode, name) = match title.strip_prefix("Versus ") {
        Some(name) => ("", name),
        None => title.rsplit_once(' ').unwrap_or((title, "")),
    };
    (mode, Opponent::Outside(name.into()))
}

/// Version 1 did not say who chose the seed. The day's own is that of the day on which the game
/// ended, or of the day before if it ran past midnight.
fn day_of(old: &Old) -> Daily {
    let day_before = old.date.checked_sub(SignedDuration::from_hours(24));
    let days = [old.date, day_before.unwrap_or(old.date)];
    match days.map(Daily::seed).contains(&old.seed) {
        true => Daily::of_seed(old.seed),
        false => Daily::ChosenSeed,
    }
}
