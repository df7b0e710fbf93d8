//! Review and puzzles.

use bevy::prelude::KeyCode::*;
use tetris_logic::Move;
use tetris_search::path;
use tetris_search::puzzle::Puzzle;
use wallkick::prelude::*;

use crate::rig::Rig;

const WELL: [&str; 4] = ["XXXXXXXXX."; 4];
const TO_THE_RIGHT_WALL: [bevy::prelude::KeyCode; 5] =
    [ArrowRight, ArrowRight, ArrowRight, ArrowRight, Space];

/// The finished review of a game whose first move covers the well.
fn reviewed() -> Rig {
    let mut rig = Rig::playing("sprint");
    rig.set_up(&WELL, "OJISZL");
    rig.tap(&TO_THE_RIGHT_WALL);
    rig.lose();
    rig.tap(&[KeyV]);
    rig.until("the review", |rig| rig.shows("Accuracy"));
    rig
}

fn open_puzzles(rig: &mut Rig) {
    rig.choose("Puzzles");
    rig.until("a puzzle", |rig| rig.screen() == Screen::Puzzle);
    rig.frame();
}

fn await_outcome(rig: &mut Rig) {
    rig.until("the outcome", |rig| {
        rig.frame();
        rig.page() == Page::Puzzle
    });
    rig.frame();
}

#[test]
fn review_opens_on_the_first_blunder_and_steps_through_the_rest() {
    let mut rig = reviewed();
    assert!(rig.shows("The O covers the well.") && rig.shows("Kept as a puzzle"));
    assert!(rig.shows("judged for a clean stack") && rig.shows("makes a quad"));
    rig.tap(&[ArrowRight]);
    rig.frame();
    assert!(!rig.shows("The O covers the well.") && rig.shows("2 of "));
}

#[test]
fn retry_from_here_plays_that_position_until_the_player_goes_back() {
    let mut rig = reviewed();
    rig.choose("Retry from here");
    rig.until("the retry", |rig| rig.screen() == Screen::Play);
    for _ in 0..2 {
        rig.frame();
        assert_eq!(rig.game().matrix().picture(), WELL);
        assert_eq!(rig.game().active().unwrap().piece, Piece::O);
        rig.tap(&[Space, KeyR]);
    }
    rig.frame();
    rig.tap(&[Escape]);
    rig.frame();
    rig.choose("Back to the review");
    assert!(rig.shows("The O covers the well."));

    rig.tap(&[Escape]);
    rig.frame();
    rig.tap(&[Enter]);
    rig.frame();
    assert!(rig.game().matrix().is_empty());
}

#[test]
fn a_replay_is_one_key_from_its_review_unless_its_rules_are_not_modelled() {
    for (mode, words) in [
        ("marathon", "Accuracy"),
        ("master", "does not model the master rules"),
    ] {
        let mut rig = Rig::playing(mode);
        rig.until("the end", |rig| {
            rig.tap(&[Space, ArrowDown]);
            rig.game().over().is_some()
        });
        rig.lose();
        rig.choose("Watch replay");
        rig.until("the replay", |rig| rig.screen() == Screen::Watch);
        rig.tap(&[KeyV]);
        rig.until(words, |rig| rig.shows(words));
    }
}

#[test]
fn a_missed_blunder_comes_back_later_even_if_the_next_try_solves_it() {
    let mut rig = reviewed();
    rig.tap(&[Escape]);
    rig.frame();
    open_puzzles(&mut rig);
    assert!(rig.shows("Move 1 of Sprint 40 was a blunder: it covers the well."));
    rig.tap(&TO_THE_RIGHT_WALL);
    await_outcome(&mut rig);
    assert!(rig.shows("Not this time") && rig.shows("It comes back in 10 minutes."));

    rig.choose("Try again");
    rig.tap(&[ArrowLeft, ArrowLeft, ArrowLeft, ArrowLeft, Space]);
    await_outcome(&mut rig);
    assert!(rig.shows("Solved") && rig.shows("It comes back in"));

    rig.choose("Next puzzle");
    rig.until("another puzzle", |rig| !rig.shows("Move 1 of"));
}

#[test]
fn a_new_player_can_follow_the_answer_to_a_generated_puzzle() {
    let mut rig = Rig::new();
    open_puzzles(&mut rig);
    assert!(rig.shows("Clear the whole board"));
    rig.tap(&[Escape]);
    rig.frame();
    rig.choose("Show the answer");
    for step in Puzzle::generate(0).answer() {
        assert!(rig.shows(&format!("For the {}: ", step.placement.piece())));
        let mut game = rig.game();
        let keys: Vec<Move> = path(game.rules(), game.matrix(), step.placement).unwrap();
        keys.into_iter()
            .for_each(|key| game.send(tetris_logic::Command::Step(key)));
        rig.frame();
    }
    await_outcome(&mut rig);
    assert!(rig.shows("Solved") && rig.game().matrix().is_empty());

    rig.tap(&[Enter]);
    rig.until("the next puzzle", |rig| {
        rig.shows("Dig out all 2 grey rows")
    });
}
