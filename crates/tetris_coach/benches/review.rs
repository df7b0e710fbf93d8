//! How long the review of a 100-piece game takes, from flawless play to play that is mostly wrong.

use std::time::Instant;

use tetris_coach::review::{Review, accuracy};
use tetris_logic::{Command, Game, Mode, Move, Recording, Ruleset, Start};
use tetris_search::bot::{Aim, Engine, Limit, Position};
use tetris_search::path;

const PIECES: u32 = 100;

fn main() {
    for (player, mode, aim, previews) in [
        ("reads every preview", Mode::versus(1), Aim::Attack, 5),
        ("reads every preview", Mode::sprint(100), Aim::Stack, 5),
        ("reads none", Mode::versus(1), Aim::Dig, 0),
        ("reads none", Mode::marathon(), Aim::Dig, 0),
    ] {
        let recording = play(mode.clone(), aim, previews);
        let review = || {
            let began = Instant::now();
            let judged: Vec<_> = Review::new(&recording).unwrap().judgements().collect();
            (began.elapsed(), judged)
        };
        let (time, judged) = (0..3).map(|_| review()).min_by_key(|run| run.0).unwrap();
        let (title, moves, accuracy) = (mode.title, judged.len(), accuracy(&judged).unwrap());
        println!("{title}, a player who {player}: {moves} moves, {accuracy:.1}%, {time:.2?}");
    }
}

fn play(mode: Mode, aim: Aim, previews: usize) -> Recording {
    let start = Start::new(Ruleset::default(), mode, 1);
    let engine = Engine::new(start.rules(), aim).unwrap();
    let (mut game, mut recording) = (Game::new(&start), Recording::new(start));
    while let Some(position) = Position::of(&game).filter(|_| game.tally().pieces < PIECES) {
        let line = engine.best(&position.with_previews(previews), Limit::nodes(30_000));
        let step = line.unwrap().steps[0];
        let keys = path(game.rules(), game.matrix(), step.placement).unwrap();
        for key in step.hold.then_some(Move::Hold).into_iter().chain(keys) {
            recording.send(&mut game, Command::Step(key));
        }
        (0..500).for_each(|_| game.tick(|_| ()));
        recording.extend_to(game.ticks());
    }
    recording
}
