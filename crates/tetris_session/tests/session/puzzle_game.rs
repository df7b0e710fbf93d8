//! A puzzle, played as any other game request.

use std::time::Duration;

use tetris_logic::{Command, Move};
use tetris_profile::{Saver, Settings};
use tetris_search::path;
use tetris_session::coach::{Kind, PuzzleOutcome, PuzzleRequest, PuzzleStanding, Theme};
use tetris_session::{Back, GameRequest, Play};

use crate::new_profile;

fn finish(play: &mut Play, settings: &Settings) -> PuzzleOutcome {
    while !play.is_finished() {
        play.advance(10, settings, |_, _| ());
        std::thread::yield_now();
    }
    let puzzle = play.request().puzzle().unwrap();
    puzzle.lock().outcome().unwrap().clone()
}

fn solve(play: &mut Play, settings: &Settings) {
    let run = play.request().puzzle().unwrap();
    let answer = run.lock().puzzle().answer().to_vec();
    for step in answer {
        let board = &play.boards()[0];
        for key in path(board.rules(), board.matrix(), step.placement).unwrap() {
            play.send(Command::Step(key));
        }
        play.advance(500, settings, |_, _| ());
    }
    assert_eq!(finish(play, settings), PuzzleOutcome::Solved);
}

#[test]
fn a_puzzle_deals_only_its_own_pieces_can_be_tried_again_and_leaves_no_replay() {
    let (_folder, profile) = new_profile();
    let (saver, settings) = (Saver::new(profile.clone()), Settings::default());
    let run = PuzzleRequest::of(Theme::Mixed)
        .open(&saver, &settings)
        .unwrap();
    let answer = run.puzzle().answer().to_vec();
    let request = GameRequest::Puzzle(run.into());
    assert_eq!(request.back(), Back::Puzzles);

    let (mut play, _) = Play::start(request.clone(), &saver, &settings, None).unwrap();
    for _ in 0..answer.len() + 3 {
        play.send(Command::Step(Move::Drop));
        play.advance(500, &settings, |_, _| ());
    }
    assert_eq!(finish(&mut play, &settings), PuzzleOutcome::Failed(None));
    assert_eq!(play.boards()[0].tally().pieces as usize, answer.len());
    assert_eq!(play.boards()[0].active(), None);

    let (mut play, _) = Play::start(request.again(), &saver, &settings, None).unwrap();
    solve(&mut play, &settings);
    assert!(play.keep().is_none());
    saver.wait();
    assert!(profile.replays().unwrap().is_empty());
}

/// Plays the answer, or else skips the puzzle, and gives what follows.
fn attempt(request: PuzzleRequest, saver: &Saver, solves: bool) -> (Play, Option<PuzzleRequest>) {
    let settings = Settings::default();
    let run = request.open(saver, &settings).unwrap();
    let (mut play, _) =
        Play::start(GameRequest::Puzzle(run.into()), saver, &settings, None).unwrap();
    if solves {
        solve(&mut play, &settings);
    }
    let next = play.request().puzzle().unwrap().lock().next_puzzle();
    (play, next)
}

#[test]
fn the_rating_and_a_themes_score_follow_first_tries_and_are_kept() {
    let (_folder, profile) = new_profile();
    let (saver, theme) = (Saver::new(profile), Theme::Only(Kind::Combo));
    let (mut request, mut ratings) = (PuzzleRequest::of(theme), Vec::new());
    ratings.push(PuzzleStanding::read(&saver).rating());
    for solves in [true, true, false] {
        request = attempt(request, &saver, solves).1.unwrap();
        ratings.push(PuzzleStanding::read(&saver).rating());
    }
    assert!(ratings[..3].is_sorted_by(|a, b| a < b) && ratings[3] < ratings[2]);
    let standing = PuzzleStanding::read(&saver);
    assert_eq!(standing.status(theme).english(), "2 of 3 solved");
    assert_eq!(standing.share(Theme::Only(Kind::Dig)), None);
    assert!(!standing.can_play(Theme::Mistakes));
    let mistake = PuzzleRequest::of(Theme::Mistakes).open(&saver, &Settings::default());
    assert!(mistake.unwrap_err().english().contains("Review a game"));
}

#[test]
fn a_timed_run_ends_at_three_misses_keeps_its_record_and_leaves_the_rating_alone() {
    let (_folder, profile) = new_profile();
    let saver = Saver::new(profile);
    let rating = PuzzleStanding::read(&saver).rating();
    let mut request = PuzzleRequest::timed(Duration::from_hours(1));
    for solves in [true, false, true, false] {
        request = attempt(request, &saver, solves).1.unwrap();
    }
    let (play, next) = attempt(request, &saver, false);
    let run = play.request().puzzle().unwrap().lock();
    assert!(next.is_none() && !run.is_racing());
    assert_eq!(run.afterword().english(), "2 solved: a new record!");
    let standing = PuzzleStanding::read(&saver);
    assert_eq!(standing.status(Theme::Timed).english(), "Record: 2");
    assert_eq!(standing.rating(), rating);
}

#[test]
fn when_time_is_up_the_puzzle_in_play_ends_and_is_no_miss() {
    let (_folder, profile) = new_profile();
    let (saver, settings) = (Saver::new(profile), Settings::default());
    let run = PuzzleRequest::timed(Duration::from_millis(1)).open(&saver, &settings);
    let request = GameRequest::Puzzle(run.unwrap().into());
    let (mut play, _) = Play::start(request, &saver, &settings, None).unwrap();
    finish(&mut play, &settings);
    let mut run = play.request().puzzle().unwrap().lock();
    assert_eq!(run.verdict().unwrap().0.english(), "Time is up");
    assert_eq!(run.timed_run().unwrap().missed, 0);
    assert!(run.take_follower().is_none());
}
