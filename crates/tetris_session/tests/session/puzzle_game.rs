//! A puzzle, played as any other game request.

use tetris_logic::{Command, Move};
use tetris_profile::{Saver, Settings};
use tetris_search::path;
use tetris_session::coach::{PuzzleOutcome, PuzzleRequest};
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

#[test]
fn a_puzzle_deals_only_its_own_pieces_can_be_tried_again_and_leaves_no_replay() {
    let (_folder, profile) = new_profile();
    let (saver, settings) = (Saver::new(profile.clone()), Settings::default());
    let run = PuzzleRequest::agenda().open(&saver, &settings).unwrap();
    let answer = run.puzzle().answer().to_vec();
    let request = GameRequest::Puzzle(run.into());
    assert_eq!(request.back(), Back::Title);

    let (mut play, _) = Play::start(request.clone(), &saver, &settings, None).unwrap();
    for _ in 0..answer.len() + 3 {
        play.send(Command::Step(Move::Drop));
        play.advance(500, &settings, |_, _| ());
    }
    assert_eq!(finish(&mut play, &settings), PuzzleOutcome::Failed(None));
    assert_eq!(play.boards()[0].tally().pieces as usize, answer.len());
    assert_eq!(play.boards()[0].active(), None);

    let (mut play, _) = Play::start(request.again(), &saver, &settings, None).unwrap();
    for step in answer {
        let board = &play.boards()[0];
        for key in path(board.rules(), board.matrix(), step.placement).unwrap() {
            play.send(Command::Step(key));
        }
        play.advance(500, &settings, |_, _| ());
    }
    assert_eq!(finish(&mut play, &settings), PuzzleOutcome::Solved);
    assert!(play.keep().is_none());
    saver.wait();
    assert!(profile.replays().unwrap().is_empty());
}
