//! A game that writes down all that steers it.

use std::ops::Deref;

use crate::{Arrival, Command, Event, Game, Key, Recording, Start};

/// A game in play, and the recording that leads to it. Read it as a [`Game`].
#[derive(Clone, Debug)]
pub struct RecordedGame {
    game: Game,
    recording: Recording,
}

impl RecordedGame {
    /// A game before its first tick.
    pub fn new(start: Start) -> Self {
        Self {
            game: Game::new(&start),
            recording: Recording::new(start),
        }
    }

    /// Goes on from the end of a recording, with no key down.
    pub fn continuing(recording: Recording) -> Self {
        let game = recording.play(|_, _| ());
        let mut continued = Self { game, recording };
        continued.release_keys();
        continued
    }

    /// The start, and every command so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The game, for a driver that runs its phases one by one.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Runs every phase once, for a driver that has more to do before the clock advances.
    pub fn run_phases(&mut self, report: impl FnMut(Event)) {
        self.game_mut().run_phases(report);
    }

    /// Puts a game that is being played back in place of this one, which then records nothing.
    pub fn show(&mut self, game: &Game) {
        self.game.clone_from(game);
    }

    /// Queues a command for the next input phase, and records it.
    pub fn send(&mut self, command: Command) {
        self.recording.send(&mut self.game, command);
    }

    /// Releases every key, and not only those that are down: a press may still be in the queue.
    pub fn release_keys(&mut self) {
        for key in Key::ALL {
            self.send(Command::Release(*key));
        }
    }

    /// Takes what the other board of a match sent, and records it.
    pub fn deliver(&mut self, arrival: Arrival, report: impl FnMut(Event)) {
        self.recording.deliver(&mut self.game, arrival, report);
    }

    /// Ends a tick whose phases have run.
    pub fn advance_clock(&mut self) {
        self.game.advance_clock();
        self.recording.extend_to(self.game.ticks());
    }
}

impl Deref for RecordedGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}
