//! Review, Insights and puzzles, as a front end drives them.

use std::collections::HashSet;
use std::sync::Arc;
use std::thread::sleep;
use std::time::Duration;

use jiff::Timestamp;
use tetris_logic::{
    Command, Mode, Move, RecordedGame, Recording, Round, Ruleset, ScriptStep, Spin, Start,
};
use tetris_profile::{Imported, ImportedPlayer, ImportedRound, Source};
use tetris_profile::{Kept, Opponent, Played, Profile, Replay, Saver, Settings, Versus};
use tetris_search::{Placement, path};
use tetris_session::coach::{
    Fault, GameReview, InsightsRequest, Place, PlayerInsights, PuzzleOutcome, PuzzleRequest,
    PuzzleRun, ReviewCommand, ReviewRequest, Theme, Verdict, words,
};

use crate::new_profile;

fn press(board: &mut RecordedGame, moves: impl IntoIterator<Item = Move>) {
    moves
        .into_iter()
        .for_each(|step| board.send(Command::Step(step)));
    for _ in 0..500 {
        board.run_phases(|_| ());
        board.advance_clock();
    }
}

fn keys(board: &tetris_logic::Game, to: Placement) -> Vec<Move> {
    let hold = (board.active().unwrap().piece != to.piece()).then_some(Move::Hold);
    hold.into_iter()
        .chain(path(board.rules(), board.matrix(), to).unwrap())
        .collect()
}

/// Drops pieces left, right and centre until it tops out.
fn careless(seed: u64) -> RecordedGame {
    let mut board = RecordedGame::new(Start::new(Ruleset::default(), Mode::marathon(), seed));
    let mut sides = [Move::WallLeft, Move::WallRight, Move::Down]
        .into_iter()
        .cycle();
    while board.over().is_none() {
        press(&mut board, [sides.next().unwrap(), Move::Drop]);
    }
    board
}

fn play(profile: &Profile, seed: u64) -> Kept {
    let board = careless(seed);
    profile.keep(Played::new(board.recording().clone(), board.summary()))
}

/// The same way of playing, as an import holds it.
fn scripted(seed: u64) -> Recording {
    let mut recording =
        Recording::new(Start::new(Ruleset::default(), Mode::versus(2), seed).scripted());
    for (piece, columns) in (0..21).zip([-4, 5, 0].into_iter().cycle()) {
        recording.push(500 * piece, Command::Script(ScriptStep::Deal(20)));
        for step in [
            ScriptStep::Shift(columns),
            ScriptStep::HardDrop,
            ScriptStep::Lock(Spin::None, None),
        ] {
            recording.push(500 * (piece + 1), Command::Script(step));
        }
    }
    recording.extend_to(11_000);
    recording
}

/// A match of two rounds between Ann and Bo.
fn imported_match() -> Replay {
    let round = |seed| {
        let recordings = [seed, seed + 10].map(scripted);
        let summaries = recordings
            .each_ref()
            .map(|one| one.play(|_, _| ()).summary());
        Round::new(recordings, summaries)
    };
    let rounds = vec![round(1), round(2)];
    let mut replay = Replay::new(
        rounds[0].recordings[0].clone(),
        rounds[0].summaries[0].clone(),
    );
    replay.versus = Versus::new(Opponent::Player, rounds);
    let players = ["Ann", "Bo"].map(|name| ImportedPlayer {
        name: name.into(),
        handling: None,
    });
    let listed = [true, false, true].map(|reproduced| ImportedRound {
        winner: None,
        reproduced,
    });
    let imported = Imported::new(Source::Tetrio, 1, players.into(), listed.into());
    replay.with_imported(imported.unwrap()).unwrap()
}

fn finish(review: &mut GameReview) {
    while review.is_working() {
        review.poll();
        sleep(Duration::from_millis(2));
    }
}

fn reviewed(request: ReviewRequest, profile: &Profile, name: &str) -> GameReview {
    let mut review = request.open(profile, name).unwrap();
    finish(&mut review);
    review
}

fn insights(profile: &Profile, name: &str) -> PlayerInsights {
    let mut insights = InsightsRequest { name: name.into() }.open(profile);
    insights.wait();
    insights
}

fn due(profile: &Profile) -> usize {
    profile.agenda(Timestamp::now()).due
}

/// Plays the puzzle's own answer, without asking to see it.
fn solve(run: &mut PuzzleRun) {
    let mut board = run.attempt(&Settings::default());
    for step in &run.puzzle().answer()[..run.puzzle().pieces()] {
        assert!(run.is_playing(&board));
        let keys = keys(&board, step.placement);
        press(&mut board, keys);
    }
    assert!(!run.is_playing(&board));
    while run.poll(&board) || run.is_working() {
        sleep(Duration::from_millis(2));
    }
    assert_eq!(run.outcome(), Some(&PuzzleOutcome::Solved));
}

#[test]
fn a_review_opens_on_a_key_moment_and_steps_through_both_lines() {
    let (_folder, profile) = new_profile();
    let mut review = reviewed(ReviewRequest::of_kept(&play(&profile, 1)), &profile, "");
    let moments = review.board().moments();
    assert_eq!((moments.len(), review.place().index), (3, moments[0]));
    let (judged, first) = (
        review.judgement().unwrap().clone(),
        review.comparison().unwrap(),
    );
    assert_eq!(first.played.marks, judged.marks);
    assert_eq!(first.better.unwrap().matrix, first.played.matrix);

    for (piece, step) in judged.best.iter().enumerate() {
        let both = review.comparison().unwrap();
        let (better, real) = (
            both.better.unwrap(),
            &review.board().moves()[moments[0] + piece],
        );
        assert_eq!(better.piece.unwrap().1, step.placement.cells());
        assert_eq!(better.matrix.tiles().count() as u32, step.board.filled());
        assert_eq!(both.played.piece.unwrap().1, real.step.placement.cells());
        review.obey(ReviewCommand::NextPiece);
    }
    assert_eq!(review.comparison().unwrap().piece, 0);
    for expected in [1, 2, 0] {
        review.obey(ReviewCommand::NextMoment);
        assert_eq!(review.place().index, moments[expected]);
    }
    review.obey(ReviewCommand::Go(Place {
        round: 9,
        side: 9,
        index: 999,
    }));
    review.obey(ReviewCommand::NextMove);
    assert_eq!(review.place().index + 1, review.board().moves().len());
}

#[test]
fn a_tried_move_is_judged_and_a_retry_starts_from_the_same_board() {
    let (_folder, profile) = new_profile();
    let mut review = reviewed(ReviewRequest::of_kept(&play(&profile, 1)), &profile, "");
    let (judged, shown) = (
        review.judgement().unwrap().clone(),
        review.comparison().unwrap(),
    );
    let retry = review.retry().unwrap();
    while retry.is_running() {
        sleep(Duration::from_millis(2));
    }
    let game = retry.get().unwrap().play(|_, _| ());
    assert_eq!(*game.matrix(), shown.played.matrix);

    review.begin_trial();
    let better = judged.best[0].placement;
    keys(&game, better)
        .into_iter()
        .for_each(|step| review.trial_mut().unwrap().steer(step));
    finish(&mut review);
    let trial = review.trial().unwrap();
    assert_eq!(trial.frame().piece.unwrap().1, better.cells());
    assert!(trial.judgement().unwrap().verdict <= Verdict::Good);
}

#[test]
fn only_the_players_own_errors_become_puzzles() {
    let (_other_folder, stranger) = new_profile();
    let theirs = play(&stranger, 1);
    let (_folder, profile) = new_profile();
    let own = play(&profile, 2);
    let copied = own.path.as_ref().unwrap().with_file_name("copied.wkr");
    std::fs::copy(theirs.path.as_ref().unwrap(), &copied).unwrap();

    for path in [None, theirs.path, Some(copied)] {
        let review = reviewed(
            ReviewRequest::of_replay(theirs.replay.clone(), path),
            &profile,
            "",
        );
        assert!(review.own_side().is_none() && review.board().errors().count() > 3);
    }
    reviewed(
        ReviewRequest::of_replay(Arc::new(imported_match()), None),
        &profile,
        "Cy",
    );
    assert_eq!(due(&profile), 0);

    let request = ReviewRequest::of_replay(own.replay, own.path);
    reviewed(request.clone(), &profile, "");
    let filed = due(&profile);
    assert!((1..=3).contains(&filed));
    reviewed(request, &profile, "");
    assert_eq!(
        (due(&profile), insights(&profile, "").insights().games),
        (filed, 1)
    );
}

#[test]
fn a_match_has_an_overview_and_opens_on_the_side_with_the_players_name() {
    let (_folder, profile) = new_profile();
    let request = ReviewRequest::of_replay(Arc::new(imported_match()), None);
    let mut review = reviewed(request, &profile, "bo");
    assert_eq!((review.own_side(), review.place().side), (Some(1), 1));
    assert_eq!(review.subject().round_numbers(), [1, 3]);
    assert!(review.rounds().flatten().all(|board| board.is_done()));
    assert_eq!(review.match_moments(1).len(), 3);
    assert!((1..=3).contains(&due(&profile)));

    let [own, other] = [1, 0].map(|side| Place {
        round: 1,
        side,
        index: 5,
    });
    review.obey(ReviewCommand::Go(own));
    let opponent = review.opponent().unwrap();
    review.obey(ReviewCommand::Go(other));
    assert_eq!(opponent.matrix, review.comparison().unwrap().played.matrix);
}

#[test]
fn a_replay_that_does_not_verify_is_refused() {
    let (_folder, profile) = new_profile();
    let mut replay = Replay::clone(&play(&profile, 1).replay);
    replay.summary.tally.score += 1;
    let refusal = ReviewRequest::of_replay(Arc::new(replay), None).open(&profile, "");
    assert!(
        refusal
            .unwrap_err()
            .english()
            .contains("does not give the result")
    );
}

#[test]
fn a_review_reads_only_the_previews_that_the_player_was_shown() {
    let (_folder, profile) = new_profile();
    let mut replay = Replay::clone(&play(&profile, 1).replay);
    replay.previews = Some(1);
    let review = reviewed(
        ReviewRequest::of_replay(Arc::new(replay), None),
        &profile,
        "",
    );
    assert!(
        review
            .board()
            .judged()
            .iter()
            .all(|judged| judged.best.len() <= 2)
    );
    assert!(review.comparison().unwrap().played.queue.len() <= 1);
}

#[test]
fn insights_review_what_is_missing_once_and_lead_to_examples_and_a_drill() {
    let (_folder, profile) = new_profile();
    play(&profile, 1);
    profile.keep_import(&imported_match()).unwrap();
    assert_eq!(insights(&profile, "").insights().games, 1);
    let first = insights(&profile, "Ann");
    let again = InsightsRequest { name: "Ann".into() }.open(&profile);
    assert!(!again.is_working());
    assert_eq!(
        (again.insights().games, again.insights()),
        (2, first.insights())
    );
    assert_ne!(insights(&profile, "Bo").insights(), first.insights());

    let habit = &again.insights().costliest()[0];
    let example = reviewed(again.review(&habit.examples[0]).unwrap(), &profile, "");
    assert_eq!(
        example.judgement().unwrap().reason.fault(),
        Some(habit.fault)
    );

    let (saver, mut next, mut puzzles) = (Saver::new(profile.clone()), Some(again.drill(habit)), 0);
    while let Some(request) = next {
        let mut run = request.open(&saver, &Settings::default()).unwrap();
        assert!(
            run.title()
                .english()
                .starts_with(&words::habit(habit.fault).english())
        );
        solve(&mut run);
        puzzles += 1;
        assert_eq!(run.drill().unwrap().solved, puzzles);
        next = run.next_puzzle();
    }
    assert_eq!(puzzles, 5);
}

#[test]
fn a_solved_puzzle_is_retired_and_one_whose_answer_was_seen_comes_back() {
    let (_folder, profile) = new_profile();
    reviewed(ReviewRequest::of_kept(&play(&profile, 2)), &profile, "");
    let (saver, settings, filed) = (
        Saver::new(profile.clone()),
        Settings::default(),
        due(&profile),
    );
    let mut run = PuzzleRequest::of(Theme::Mixed)
        .open(&saver, &settings)
        .unwrap();
    assert_eq!(run.answer(), None);
    run.show_answer();
    assert_eq!(run.target(), Some(run.puzzle().answer()[0].placement));
    solve(&mut run);
    assert_eq!(run.afterword().english(), "It comes back in 10 minutes.");

    for _ in 1..filed {
        run = run.next_puzzle().unwrap().open(&saver, &settings).unwrap();
        solve(&mut run);
        assert_eq!(run.afterword().english(), "It will not come back.");
    }
    for title in ["Perfect clears · rated 550", "Digging · rated 550"] {
        run = run.next_puzzle().unwrap().open(&saver, &settings).unwrap();
        assert_eq!(run.title().english(), title);
        solve(&mut run);
    }
    let agenda = profile.agenda(Timestamp::now());
    assert_eq!(
        (agenda.due, agenda.waiting, agenda.progress.next),
        (0, 1, 2)
    );
}

#[test]
fn no_two_habits_have_the_same_advice() {
    let advice = Fault::ALL.map(|fault| words::advice(fault).english());
    assert_eq!(HashSet::from(advice).len(), Fault::ALL.len());
}
