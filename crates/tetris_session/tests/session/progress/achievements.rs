//! Achievements, and the feats that they are worked out from.

use std::fs;
use std::path::Path;

use serde_json::json;
use tetris_logic::{Command, Game, Mode, Move, Piece, Recording, Ruleset, Start};
use tetris_profile::Played;
use tetris_session::Library;
use tetris_session::progress::{Achievement, Medal, Progress, Rung};

use super::{after, daily_game, game, versus};
use crate::{new_profile, put};

fn earned(progress: &Progress) -> Vec<String> {
    let all = progress.achievements().all().iter();
    let earned = all.filter(|one| one.earned.is_some());
    earned
        .map(|one| one.achievement.title().english())
        .collect()
}

#[test]
fn every_achievement_can_be_earned_and_none_by_a_game_that_was_taken_over() {
    let feats = json!({"kicks": 1, "holds": 10, "t_spin_doubles": 10, "t_spin_triples": 1,
                       "other_spins": 1, "best_back_to_back": 10, "best_attack": 10});
    let tally = json!({"pieces": 200, "quads": 10, "spins": 1, "best_combo": 10, "all_clears": 3,
                       "dug": 100, "attack": 30});
    let mut games = vec![
        game(
            0,
            json!({"feats": feats, "tally": tally, "time_ms": 60_000}),
        ),
        game(1, json!({"feats": {}, "splits": vec![0; 40]})),
        game(2, json!({"mode": "finesse", "rank": "unranked"})),
        versus(3, 10, true),
    ];
    (games[3].tally, games[3].time_ms) = (games[0].tally, 60_000);
    games.extend((1..=7).map(|day| daily_game(day, 5000)));
    games.extend(["sprint-20", "dig-10", "dig-18"].map(|mode| game(9, json!({"mode": mode}))));
    assert_eq!(earned(&after(&games)).len(), Achievement::COUNT);
    games.iter_mut().for_each(|game| game.assisted = true);
    assert_eq!(earned(&after(&games)), [""; 0]);
}

#[test]
fn an_achievement_shows_its_progress_and_is_announced_once() {
    let quads = |minute, quads| game(minute, json!({"tally": {"quads": quads}}));
    let games = [quads(0, 4), quads(1, 2), quads(2, 10), quads(3, 11)];
    let nearest = after(&games[..2]).achievements().nearest()[0];
    assert_eq!(nearest.achievement.title().english(), "Well kept");
    assert_eq!(nearest.status().english(), "4 of 10");
    let progress = after(&games);
    let new = |game| progress.earned_by(game).unwrap().achievements.clone();
    assert_eq!(
        (new(&games[2]), new(&games[3])),
        (vec![nearest.achievement], vec![])
    );
}

#[test]
fn a_kept_game_holds_its_feats() {
    let start = Start::new(Ruleset::default(), Mode::sprint(2), 1)
        .with_board(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"])
        .unwrap()
        .with_queue(Piece::parse_queue("OT").unwrap());
    let (mut game, mut recording) = (Game::new(&start), Recording::new(start));
    let turn = Move::Clockwise;
    for step in [Move::Hold, turn, Move::Floor, turn, Move::Drop] {
        recording.send(&mut game, Command::Step(step));
        game.tick(|_| ());
    }
    let kept = new_profile().1.keep(Played::new(recording, game.summary()));
    let feats = kept.record.unwrap().feats.unwrap();
    assert_eq!(
        (feats.holds, feats.t_spin_doubles, feats.best_attack),
        (1, 1, 4)
    );
}

#[test]
fn games_from_version_1_count_and_their_replays_are_examined_once() {
    let (folder, profile) = new_profile();
    let old =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../tetris_profile/tests/profile/fixtures/v1");
    for (from, to) in [
        ("records.jsonl", "records.jsonl"),
        (
            "replays/sprint.wkr",
            "replays/2026-12-25-203858_sprint-20_game.wkr",
        ),
        (
            "replays/versus.wkr",
            "replays/2026-12-26-065121_versus-2_game.wkr",
        ),
    ] {
        put(&profile, to, fs::read(old.join(from)).unwrap());
    }
    let mut progress = Library::read(&profile).0.progress;
    let sprint = progress.mode(&Mode::sprint(20), &Ruleset::default());
    assert_eq!(sprint.medal, Some(Medal::Gold));
    assert_eq!(
        sprint.goal().english(),
        "Next: Platinum, under 0:30 · 0.64 s to go"
    );
    assert_eq!(
        (progress.lifetime().lines, progress.next_rung().number()),
        (70, 5)
    );
    assert_eq!(
        earned(&progress),
        ["First game", "First win", "Gold standard"]
    );

    assert!(progress.is_behind());
    let before = progress.achievements().clone();
    progress.catch_up(&Progress::examine_replays(&profile));
    assert_ne!(*progress.achievements(), before);
    fs::remove_dir_all(folder.path().join("replays")).unwrap();
    let again = Library::read(&profile).0.progress;
    assert!(!again.is_behind() && again.achievements() == progress.achievements());

    put(&profile, "feats.jsonl", "{\"version\": 1, \"entry\": [");
    let (library, warnings) = Library::read(&profile);
    assert!(library.progress.is_behind() && warnings.is_empty());
}

#[test]
fn every_picture_is_square() {
    let pictures =
        (Rung::all().map(Rung::emblem)).chain(Achievement::all().map(Achievement::picture));
    for picture in pictures {
        assert!(
            picture.rows().all(|row| row.count() == picture.side()),
            "{picture:?}"
        );
    }
}
