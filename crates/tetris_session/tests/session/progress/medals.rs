//! Medals and leaderboards.

use serde_json::json;
use tetris_logic::Rank;
use tetris_profile::Record;
use tetris_session::Catalogue;
use tetris_session::progress::{Medal, MedalTable, Progress};

use super::{after, game, random, sprint};

#[test]
fn every_ranked_mode_has_medals_under_the_rules_that_it_comes_with() {
    for family in Catalogue::default().families() {
        for length in family.lengths() {
            let next = Progress::default()
                .mode(&length.mode, &family.ruleset())
                .next;
            let expected = (length.mode.rank != Rank::Unranked).then_some(Medal::Iron);
            assert_eq!(
                next.map(|next| next.medal),
                expected,
                "{}",
                length.mode.name
            );
        }
    }
}

#[test]
fn a_time_must_be_under_its_mark() {
    let medal = |time_ms| Medal::of(&sprint(0, time_ms)).unwrap();
    let times = [600_000, 179_999, 60_000, 59_999, 29_999];
    let expected = [
        Medal::Iron,
        Medal::Bronze,
        Medal::Gold,
        Medal::Platinum,
        Medal::Legend,
    ];
    assert_eq!(times.map(medal), expected);
}

#[test]
fn in_every_mode_a_better_game_never_earns_less_and_every_medal_can_be_earned() {
    for table in MedalTable::all() {
        let medal = |skill: u32| {
            let time_ms = match table.mode.rank {
                Rank::Longest => 1000 * skill,
                _ => 1_500_000 - 1495 * skill,
            };
            let tally =
                json!({"score": u64::from(skill).pow(3) / 250, "level": (2 * skill).min(999)});
            let changes = json!({"mode": table.mode.name, "rank": table.mode.rank, "tally": tally,
                                 "rules": table.rules.name(), "time_ms": time_ms});
            Medal::of(&game(0, changes))
        };
        let mut medals = Vec::from_iter((0..=1000).map(medal));
        assert!(medals.is_sorted(), "{}", table.mode.name);
        medals.dedup();
        assert_eq!(
            Vec::from_iter(medals.into_iter().flatten()),
            Medal::ALL,
            "{}",
            table.mode.name
        );
    }
}

#[test]
fn a_result_names_its_medal_and_the_gap_to_the_next() {
    let games = [sprint(0, 100_000), sprint(1, 62_345), sprint(2, 95_000)];
    let progress = after(&games);
    let lines = |game| {
        let lines = progress.earned_by(game).unwrap().lines().into_iter();
        Vec::from_iter(lines.map(|(words, _)| words.english()))
    };
    let next = "Next: Platinum, under 1:00 · 2.35 s to go";
    assert_eq!(
        lines(&games[1]),
        ["New medal: Gold", next, "Achievement: Gold standard"]
    );
    assert_eq!(lines(&games[2]), ["A Silver game", next]);
    let share = |time_ms| {
        after([&sprint(0, time_ms)])
            .nearest_medal()
            .unwrap()
            .1
            .share
    };
    assert_eq!([75_000, 270_000, 900_000].map(share), [0.5, 0.5, 0.0]);
}

#[test]
fn a_game_that_is_not_fair_earns_no_medal() {
    for (changes, why) in [
        (json!({"assisted": true}), None),
        (json!({"ending": "block_out"}), None),
        (
            json!({"seed_chosen": true}),
            Some("A seed that you chose earns no medal."),
        ),
        (
            json!({"rules": "guideline"}),
            Some("This mode gives medals under modern rules."),
        ),
        (
            json!({"fingerprint": "44ab"}),
            Some("This mode gives medals under modern rules."),
        ),
    ] {
        let game = game(0, changes);
        let progress = after([&game]);
        let earned = progress.earned_by(&game).unwrap();
        assert_eq!((earned.medal, progress.medals().0), (None, 0), "{game:?}");
        assert_eq!(
            earned.no_medal.as_ref().map(|why| why.english()).as_deref(),
            why
        );
    }
}

#[test]
fn the_top_ten_is_the_start_of_the_sorted_games_and_ties_stay_with_the_earlier() {
    let mut random = random(1);
    let make = |minute| {
        game(
            minute,
            json!({"time_ms": 1000 * random(300), "assisted": random(5) == 0}),
        )
    };
    let mut games = Vec::from_iter((0..1000).map(make));
    let progress = after(&games);
    let seeds =
        |games: &[std::sync::Arc<Record>]| Vec::from_iter(games.iter().map(|game| game.seed));
    let leaderboard = progress.leaderboards()[0];
    assert_eq!(
        seeds(leaderboard.latest()),
        Vec::from_iter((990..1000).rev())
    );

    games.retain(Record::counts);
    games.sort_by_key(|game| game.time_ms);
    assert_eq!(
        seeds(leaderboard.top()),
        Vec::from_iter(games[..10].iter().map(|game| game.seed))
    );
    let history = seeds(leaderboard.history());
    assert!((50..=100).contains(&history.len()) && history.is_sorted());
    assert!(history.contains(&games[0].seed));
}
