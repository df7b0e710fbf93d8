//! The profile and the ladder.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use super::*;

#[test]
fn an_empty_profile_offers_a_game_and_the_ladder_starts_at_its_foot() {
    let pty = Setup::new().start();
    pty.walk(&["Profile", "Records"]);
    pty.see("Finish a game");
    pty.send(ENTER);
    pty.see("Invisible");
    pty.send(&[ESC, ESC].concat());
    pty.choose("Ladder");
    pty.see("Level 1 · Beginner");
    pty.send(ENTER);
    let result = pty.drop_until("Pebble wins");
    assert!(result.contains("Ladder"), "{result}");
    pty.send(ESC);
    pty.see("0 won, 1 lost");
    pty.see("Your rating is 267");
}

#[test]
fn the_line_to_share_is_shown_and_sent_to_the_clipboard() {
    let (setup, now) = (Setup::new(), Timestamp::now());
    let today = now.to_zoned(TimeZone::UTC).date();
    // Tomorrow too, in case midnight comes while the test runs.
    let lines = [today, today.tomorrow().unwrap()].map(|day| {
        let entry = json!({"date": now, "mode": "daily", "rank": "score", "rules": "modern",
                           "level": 1, "seed": 1, "tally": {"score": 31_200}, "time_ms": 180_000,
                           "ending": "goal", "assisted": false, "daily": {"day": day}});
        format!("{}\n", json!({"version": 2, "entry": entry}))
    });
    fs::write(setup.path("records.jsonl"), lines.concat()).unwrap();
    let pty = setup.start();
    pty.choose("Profile");
    pty.see(": 31,200 · ");
    pty.send("c");
    pty.see("Sent to the clipboard");
    // "Wallkick Daily " in Base64.
    assert!(pty.output().contains("\x1b]52;c;V2FsbGtpY2sgRGFpbHkg"));
}
