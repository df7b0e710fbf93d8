//! A game that writes down all that steers it.

use std::ops::{Deref, DerefMut};

use crate::game::Trace;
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
        let mut game = recording.live_game();
        game.trace = Trace::after(recording.last_calls());
        let mut continued = Self { game, recording };
        continued.release_keys();
        continued
    }

    /// The start, and every command so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The game, for a driver that runs its phases one by one, or for a mod.
    ///
    /// Whatever is done through this is recorded. A tick of the eight phases in order records
    /// nothing, and any other makes the recording [modded](Recording::is_modded).
    #[inline]
    pub fn game_mut(&mut self) -> GameMut<'_> {
        self.game.trace.is_on = true;
        GameMut(self)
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
        if self.game.over().is_none() {
            let now = self.game.ticks();
            self.recording
                .push(self.game.trace.stamp(now), command.clone());
            self.game.push(command);
        }
    }

    /// Releases every key, and not only those that are down: a press may still be in the queue.
    pub fn release_keys(&mut self) {
        for key in Key::ALL {
            self.send(Command::Release(*key));
        }
    }

    /// Takes what the other board of a match sent, and records it.
    pub fn deliver(&mut self, arrival: Arrival, report: impl FnMut(Event)) {
        self.game.trace.arrival();
        self.recording.deliver(&mut self.game, arrival, report);
    }

    /// Ends a tick whose phases have run.
    #[inline]
    pub fn advance_clock(&mut self) {
        self.game_mut().advance_clock();
    }
}

impl Deref for RecordedGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

/// A game that is lent out by [`RecordedGame::game_mut`]. Use it as a `&mut Game`.
#[derive(Debug)]
pub struct GameMut<'a>(&'a mut RecordedGame);

impl Deref for GameMut<'_> {
    type Target = Game;

    #[inline]
    fn deref(&self) -> &Game {
        &self.0.game
    }
}

impl DerefMut for GameMut<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.0.game
    }
}

impl Drop for GameMut<'_> {
    #[inline]
    fn drop(&mut self) {
        let RecordedGame { game, recording } = &mut *self.0;
        game.trace.is_on = false;
        if !game.trace.notes.is_empty() {
            (game.trace.notes.drain(..)).for_each(|note| recording.take_note(note));
        }
        recording.extend_to(game.ticks());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mode, Move, Ruleset};

    #[test]
    fn a_game_that_no_mod_changes_allocates_nothing_to_note_it() {
        let mut board = RecordedGame::new(Start::new(Ruleset::default(), Mode::survival(), 1));
        for _ in 0..100 {
            board.send(Command::Step(Move::Drop));
            board.game_mut().tick(|_| ());
        }
        assert!(board.over().is_some() && !board.recording.is_modded());
        assert_eq!(board.game.trace.notes.capacity(), 0);
    }
}
