use std::fs;

use tetris_logic::{Game, Mode, Ruleset, Start};
use tetris_profile::{Details, Profile, continuation};

use crate::autosave::killed;
use crate::player::play;
use crate::{new_profile, put};

fn fresh(seed: u64) -> Start {
    Start::new(Ruleset::default(), Mode::zen(), seed)
}

fn starts(profile: &Profile) -> Vec<Start> {
    let (positions, _) = profile.positions(&Mode::zen(), &Ruleset::default());
    positions.into_iter().map(|saved| saved.start).collect()
}

fn scores(profile: &Profile) -> Vec<u64> {
    let score = |start| Game::new(&start).tally().score;
    starts(profile).into_iter().map(score).collect()
}

/// Plays and keeps a game, and returns its score.
fn session(profile: &Profile, start: &Start, ms: u32) -> u64 {
    let kept = profile.keep(play(start.clone(), ms, 40));
    assert_eq!(kept.problems, []);
    kept.replay.summary.tally.score
}

#[test]
fn a_game_moves_on_the_position_that_it_began_from() {
    let (_folder, profile) = new_profile();
    session(&profile, &fresh(1), 3000);
    let played = play(starts(&profile).remove(0), 3000, 40);
    profile.keep(played.clone());
    assert_eq!(scores(&profile), [played.summary.tally.score]);
    let board = Game::new(&starts(&profile)[0]).summary().board;
    assert_eq!(board, played.summary.board);
    let basic = Ruleset::preset("basic").unwrap();
    assert!(profile.positions(&Mode::zen(), &basic).0.is_empty());
}

#[test]
fn two_copies_both_keep_their_games_whichever_quits_last() {
    for lengths in [[9000, 1000], [1000, 9000]] {
        let (_folder, profile) = new_profile();
        session(&profile, &fresh(1), 1000);
        let shared = starts(&profile).remove(0);
        let mut both = lengths.map(|ms| session(&profile, &shared, ms));
        both.sort_by_key(|score| std::cmp::Reverse(*score));
        assert_eq!(scores(&profile), both);

        let second = session(&profile, &starts(&profile)[1], 1000);
        assert_eq!(scores(&profile), [both[0], second]);
    }
}

#[test]
fn a_fresh_game_replaces_no_position() {
    let (_folder, profile) = new_profile();
    let [low, high] = [1000, 5000].map(|ms| session(&profile, &fresh(1), ms));
    assert_eq!(scores(&profile), [high, low]);
}

#[test]
fn retries_leave_twenty_positions_and_never_cost_the_highest() {
    let (_folder, profile) = new_profile();
    let high = session(&profile, &fresh(0), 5000);
    (1..23).for_each(|seed| _ = session(&profile, &fresh(seed), 1));
    assert_eq!((scores(&profile).len(), scores(&profile)[0]), (20, high));
}

#[test]
fn a_killed_game_leaves_one_position_which_its_continuation_moves_on() {
    let (_folder, profile) = new_profile();
    let played = play(fresh(1), 5000, 40);
    for _ in 0..2 {
        killed(&profile, Details::default(), &played.recording);
    }
    let game = profile.recover().0[0].game().unwrap();
    assert_eq!(scores(&profile), [played.summary.tally.score]);
    let start = game.recording().start();
    assert_eq!(
        *start,
        continuation(&fresh(1), &played.recording.play(|_, _| ()))
    );
    let score = session(&profile, start, 1000);
    assert_eq!(scores(&profile), [score]);
}

#[test]
fn a_file_that_does_not_load_is_reported_and_left_alone_and_costs_no_later_game() {
    for (text, cause) in [("{\"version\":1,", "line 1"), ("{\"version\":9}", "newer")] {
        let (_folder, profile) = new_profile();
        let path = put(&profile, "zen/modern.json", text);
        let score = session(&profile, &fresh(1), 2000);
        let (positions, problems) = profile.positions(&Mode::zen(), &Ruleset::default());
        assert!(problems[0].to_string().contains(cause));
        assert_eq!(positions[0].score, score);
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}
