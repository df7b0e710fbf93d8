//! What is worked out from records as the files hold them.

mod achievements;
mod daily;
mod ladder;
mod medals;
mod replay_list;

use jiff::civil::date;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tetris_profile::Record;
use tetris_session::progress::Progress;

/// A finished Sprint 40 in the `minute`th minute of a day, with these changes.
fn game(minute: i64, changes: Value) -> Record {
    let start: Timestamp = "2026-12-25T00:00:00Z".parse().unwrap();
    let mut entry = json!({
        "date": start + SignedDuration::from_mins(minute), "mode": "sprint-40", "rank": "fastest",
        "rules": "modern", "level": 1, "seed": minute, "tally": {"lines": 40, "pieces": 102},
        "time_ms": 200_000, "ending": "goal", "assisted": false,
    });
    for (key, value) in changes.as_object().unwrap() {
        entry[key] = value.clone();
    }
    serde_json::from_value(entry).unwrap()
}

fn sprint(minute: i64, time_ms: u32) -> Record {
    game(minute, json!({"time_ms": time_ms}))
}

fn versus(minute: i64, level: u8, won: bool) -> Record {
    let wins = if won { [2, 1] } else { [0, 2] };
    let standing = json!({"first_to": 2, "wins": wins, "rounds": 3});
    let changes = json!({"mode": "versus-2", "rank": "unranked", "rules": "league",
                         "opponent": {"bot": level}, "standing": standing});
    game(minute, changes)
}

fn daily_game(day: i8, score: u64) -> Record {
    let changes = json!({"mode": "daily", "rank": "score", "tally": {"score": score},
                         "daily": {"day": date(2026, 12, day)}});
    game(day.into(), changes)
}

fn after<'a>(games: impl IntoIterator<Item = &'a Record>) -> Progress {
    let mut progress = Progress::default();
    games.into_iter().for_each(|game| progress.add(game));
    progress
}

/// A generator of our own, so that no update of a crate changes the numbers.
fn random(mut state: u64) -> impl FnMut(u64) -> u64 {
    move |below| {
        state = state
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (state >> 33) % below
    }
}
