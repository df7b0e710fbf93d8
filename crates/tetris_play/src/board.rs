//! A game as a component, and the system parameter that runs phases on it.

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tetris_logic::{Arrival, Command, Event, Game, Recording, Start};

use crate::Viewer;
use crate::messages::Outbox;

/// One game in play, and the recording of it. Read it as a [`Game`]; change it through [`Boards`].
#[derive(Component, Clone, Debug)]
#[require(Name::new("Board"))]
pub struct Board {
    pub(crate) game: Game,
    recording: Recording,
}

impl Board {
    /// A game before its first tick.
    pub fn new(start: &Start) -> Self {
        Self {
            game: Game::new(start),
            recording: Recording::new(start.clone()),
        }
    }

    /// Carries on from `game`, which `recording` leads to.
    pub(crate) fn resumed(game: Game, recording: Recording) -> Self {
        Self { game, recording }
    }

    /// Queues a command for the next input phase, and records it.
    pub fn send(&mut self, command: Command) {
        self.recording.send(&mut self.game, command);
    }

    /// The start, and every command so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }
}

impl Deref for Board {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

/// Stops a board's clock. Its keys are let go, so that nothing moves by itself afterwards.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Paused;

/// The boards whose clocks run. Whatever a game reports through this becomes a message.
///
/// ```no_run
/// # use tetris_play::Boards;
/// fn sink_at_once(mut boards: Boards) {
///     boards.each(|game, report| while game.nudge(0, -1, &mut *report) {});
/// }
/// ```
#[derive(SystemParam)]
pub struct Boards<'w, 's> {
    boards: Query<'w, 's, (Entity, &'static mut Board), Running>,
    /// Deferred, so that one system can both read a message and cause another of its kind.
    outbox: Deferred<'s, Outbox>,
}

pub(crate) type Running = (Without<Paused>, Without<Viewer>);

impl Boards<'_, '_> {
    /// Runs `phase` on each game that is not over.
    pub fn each(&mut self, mut phase: impl FnMut(&mut Game, &mut dyn FnMut(Event))) {
        for (entity, mut board) in &mut self.boards {
            if board.over().is_none() {
                let tick = board.ticks();
                phase(&mut board.game, &mut |event| {
                    self.outbox.post(entity, tick, event)
                });
            }
        }
    }

    /// Runs `change` on the game of the board that a message names, if its clock runs.
    pub fn one(&mut self, board: Entity, change: impl FnOnce(&mut Game, &mut dyn FnMut(Event))) {
        if let Ok((entity, mut board)) = self.boards.get_mut(board) {
            let tick = board.ticks();
            change(&mut board.game, &mut |event| {
                self.outbox.post(entity, tick, event)
            });
        }
    }

    /// Two games, if both of their clocks run.
    pub(crate) fn pair(&self, boards: [Entity; 2]) -> Option<[&Game; 2]> {
        let both = self.boards.get_many(boards).ok()?;
        Some(both.map(|(_, board)| &board.game))
    }

    pub(crate) fn deliver(&mut self, board: Entity, arrival: Arrival) {
        if let Ok((entity, mut board)) = self.boards.get_mut(board) {
            let Board { game, recording } = &mut *board;
            let tick = game.ticks();
            recording.deliver(game, arrival, |event| self.outbox.post(entity, tick, event));
        }
    }

    pub(crate) fn advance_clocks(&mut self) {
        for (_, mut board) in &mut self.boards {
            let Board { game, recording } = &mut *board;
            game.advance_clock();
            recording.extend_to(game.ticks());
        }
    }
}
