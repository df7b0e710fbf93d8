//! Plays the moves, and keeps the time.

use std::collections::VecDeque;
use std::time::Duration;

use arcade::cabinet::*;
use arcade::prelude::*;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::choices::Choices;
use crate::rules::{Action, Cell, Deal, Game, Hint, NoBoard, Outcome, Status};

pub fn plugin(app: &mut App) {
    app.add_message::<Happened>()
        // The frame that pauses stands for time that was played.
        .add_systems(OnEnter(Phase::Paused), keep_time)
        .add_systems(Update, new_round.in_set(CabinetSystems::NewRound))
        .add_systems(
            Update,
            // The frame that resumes stands for time that was spent paused.
            (keep_time.run_if(not(state_changed::<Phase>)), play)
                .chain()
                .in_set(CabinetSystems::Play),
        );
}

/// What a move did, for the effects to answer.
#[derive(Message)]
pub struct Happened(pub Outcome);

#[derive(Resource)]
pub struct Round {
    pub game: Game,
    pub seed: u64,
    pub time: Duration,
    /// Moves wait here while the mines are being laid.
    pub moves: VecDeque<Action>,
    /// The hint on show, until the board changes.
    pub hint: Option<Hint>,
    pub hints_taken: u32,
    laying: Option<Task<(Game, Result<Outcome, NoBoard>)>>,
}

pub fn new_round(
    choices: Res<Choices>,
    seeds: Res<Seeds>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let (size, seed) = (choices.size, seeds.draw());
    let mut game = Game::new(size, choices.deal, seed);
    if *screen == Screen::Title {
        // The preview has a seed of its own, so that it gives nothing away.
        game = Game::new(size, Deal::Random, !seed);
        let middle = Cell::new(size.width() / 2, size.height() / 2);
        game.play(Action::Reveal(middle))
            .expect("a random board can always be laid");
    }
    commands.insert_resource(Round {
        game,
        seed,
        time: Duration::ZERO,
        moves: VecDeque::new(),
        hint: None,
        hints_taken: 0,
        laying: None,
    });
}

fn keep_time(time: Res<Time<Real>>, mut round: ResMut<Round>) {
    if round.game.status() == Status::Playing {
        round.time += time.delta();
    }
}

pub fn play(mut round: ResMut<Round>, mut pace: ResMut<Pace>, mut commands: Commands) {
    while let Some(result) = round.next_outcome() {
        match result {
            Ok(Outcome::Nothing) => {}
            Ok(outcome) => {
                round.hint = None;
                commands.write_message(Happened(outcome));
                pace.set_changed();
            }
            Err(NoBoard(size)) => {
                round.moves.clear();
                let (width, height, mines) = size.into();
                let crowded = text!("too-crowded", width = width, height = height, mines = mines);
                commands.write_message(Notice::warning(crowded));
            }
        }
    }
    if round.laying.is_some() {
        // An idle app would be late to see that the board is ready.
        pace.set_changed();
    }
}

impl Round {
    fn next_outcome(&mut self) -> Option<Result<Outcome, NoBoard>> {
        if let Some(laying) = &mut self.laying {
            let (game, result) = check_ready(laying)?;
            (self.game, self.laying) = (game, None);
            return Some(result);
        }
        match self.moves.pop_front()? {
            // The search for a crowded board that needs no guess can outlast many frames.
            first @ Action::Reveal(_) if self.game.status() == Status::Ready => {
                let mut game = self.game.clone();
                self.laying = Some(AsyncComputeTaskPool::get().spawn(async move {
                    let result = game.play(first);
                    (game, result)
                }));
                None
            }
            action => Some(self.game.play(action)),
        }
    }
}
