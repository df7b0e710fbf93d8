//! The window plays a request with these plugins, and the terminal on its play screen. They must agree.

use std::sync::Arc;

use bevy::prelude::*;
use tetris_logic::{Command, Game, Move, RecordedGame, Recording};
use tetris_play::*;
use tetris_profile::{Opponent, Profile, Replay, Saver, Settings};
use tetris_session::{Catalogue, Choice, Figure, GameRequest, Outcome, Play};

use crate::rig::{Rig, new_profile, start};

/// A game that has not ended by this tick is left. Some modes never end.
const LAST_TICK: u32 = 30_000;

/// What the player does in this tick: a few moves of each kind, and a drop every 300 ms.
fn script(game: &Game) -> Option<Command> {
    use Move::*;
    let turns = [
        [Left, Clockwise],
        [Hold, WallRight],
        [Right, Left],
        [WallLeft, Flip],
    ];
    let [first, second] = turns[game.ticks() as usize / 300 % turns.len()];
    Some(Command::Step(match game.ticks() % 300 {
        100 => first,
        110 => second,
        200 => Floor,
        210 => Down,
        220 => Drop,
        _ => return None,
    }))
}

/// Every mode, a match for two, a position and a game taken over.
fn requests() -> Vec<GameRequest> {
    let catalogue = Catalogue::default();
    let new = catalogue.families().iter().map(|family| {
        let mut choice = Choice::new(family.usual().mode.clone(), family.ruleset());
        (choice.seed, choice.opponent) = (Some(7), Opponent::Player);
        GameRequest::New(choice)
    });
    let mut so_far = Recording::new(start());
    so_far.push(50, Command::Step(Move::Drop));
    so_far.extend_to(1000);
    let others = [
        GameRequest::Carry(start().with_board(&["XXXX..XXXX"]).unwrap().into()),
        GameRequest::TakeOver(Arc::new(so_far.clone())),
        GameRequest::Retry(Arc::new(so_far)),
    ];
    new.chain(others).collect()
}

/// All that a player is told of a result.
fn words(outcome: &Outcome, profile: &Profile) -> Vec<String> {
    let remark = outcome.remark(&profile.records().0).0;
    let lines = [
        outcome.caption(),
        outcome.ending(),
        outcome.headline(),
        remark,
    ];
    let figures = Figure::OF_GAME.map(|figure| figure.read(&outcome.totals(0)));
    lines.map(String::from).into_iter().chain(figures).collect()
}

fn with_plugins(request: GameRequest, profile: &Profile) -> Option<Outcome> {
    let mut rig = Rig::asked_for(request, PlayPlugins, profile);
    let send = |own: Single<&GameBoards>, mut boards: Query<&mut Board, Without<Paused>>| {
        if let Ok(mut board) = boards.get_mut(own[0]) {
            script(&board).into_iter().for_each(|step| board.send(step));
        }
    };
    (rig.app).add_systems(FixedUpdate, send.before(TickSystems::Commands));
    loop {
        rig.frame(100);
        let world = rig.app.world_mut();
        let mut games = world.query::<(&GameBoards, Option<&Finished>)>();
        let (own, finished) = games.single(world).unwrap();
        let board = world.get::<Board>(own[0]).unwrap();
        if finished.is_some() || (board.over().is_none() && board.ticks() >= LAST_TICK) {
            let outcome = finished.map(|finished| finished.0.clone());
            rig.exit();
            return outcome;
        }
    }
}

/// The terminal takes its commands by the clock on the wall, so a first run finds their times.
fn in_the_terminal(request: GameRequest, profile: &Profile) -> Option<Outcome> {
    let (_folder, scratch) = new_profile();
    let is_match = matches!(&request, GameRequest::New(choice) if choice.mode.rounds().is_some());
    let saver = Saver::new(if is_match { profile.clone() } else { scratch });
    let settings = Settings::default();
    let (mut play, _) = Play::start(request.clone(), &saver, &settings, None).unwrap();
    let goes_on = |board: &RecordedGame| board.over().is_some() || board.ticks() < LAST_TICK;
    let (mut commands, mut ms) = (Vec::new(), 0);
    while !play.is_finished() && goes_on(&play.boards()[0]) {
        if let Some(step) = script(&play.boards()[0]) {
            commands.push((ms, step.clone()));
            play.send(step);
        }
        play.advance(1, &settings, |_, _| ());
        ms += 1;
    }
    if is_match {
        // A bot's moves differ from run to run, and the screen seats no second player. So for a
        // match this run stands, which is of the `Play` that the screen would hold.
        let mut outcome = play.outcome(false);
        outcome.kept = play.keep().map(|kept| kept.wait().unwrap());
        return Some(outcome);
    }
    let outcome = wallkick_cli::tui::play_timed(profile.folder(), request, &commands, ms).unwrap();
    play.is_finished().then_some(outcome)
}

#[test]
fn every_request_gives_the_same_game_result_and_record_in_both_with_no_ui() {
    let mut results = 0;
    for request in requests() {
        let [window, terminal] = [with_plugins, in_the_terminal].map(|play| {
            let (_folder, profile) = new_profile();
            let outcome = play(request.clone(), &profile);
            let replay = Replay::read(&profile.replays().unwrap()[0].path).unwrap();
            assert!(replay.verify() && !replay.is_modded(), "{request:?}");
            assert!(replay.summary.tally.pieces > 0, "{request:?}");
            let records = profile.records().0;
            let records = records
                .all()
                .iter()
                .map(|it| (it.tally, it.time_ms, it.counts()));
            let rounds = replay.versus.as_ref().map(|versus| versus.standing());
            let told = outcome.map(|outcome| words(&outcome, &profile));
            (replay.summary, rounds, told, records.collect::<Vec<_>>())
        });
        assert_eq!(window, terminal, "{request:?}");
        results += usize::from(window.2.is_some());
    }
    assert_eq!(
        results,
        requests().len() - 3,
        "all end but Zen, Practice and Finesse"
    );
}
