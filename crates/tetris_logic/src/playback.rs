//! Playing a recording again.

use crate::{Event, Game, Recording};

/// A game part of the way through a [`Recording`].
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    next_command: usize,
    next_arrival: usize,
}

impl Playback {
    /// Before the first tick.
    pub fn new(recording: &Recording) -> Self {
        Self {
            game: Game::new(recording.start()),
            next_command: 0,
            next_arrival: 0,
        }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game so far, to keep.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Plays on until `ticks` have run, or the game or the recording ends.
    pub fn run_to(
        &mut self,
        recording: &Recording,
        ticks: u32,
        mut report: impl FnMut(u32, Event),
    ) {
        let end = ticks.min(recording.ticks());
        while self.game.ticks() < end && self.game.over().is_none() {
            let now = self.game.ticks();
            while let Some((tick, command)) = recording.commands().get(self.next_command)
                && *tick <= now
            {
                self.game.push(command.clone());
                self.next_command += 1;
            }
            self.game.run_phases(|event| report(now, event));
            while let Some((tick, arrival)) = recording.arrivals().get(self.next_arrival)
                && *tick <= now
            {
                arrival.reach(&mut self.game, |event| report(now, event));
                self.next_arrival += 1;
            }
            self.game.advance_clock();
        }
    }
}

/// A moment of a playback, to go on from later.
///
/// A recording can leave millions of commands waiting in the game, so only their count is kept.
#[derive(Clone, Debug)]
pub(crate) struct Checkpoint {
    playback: Playback,
    waiting: usize,
}

impl Checkpoint {
    pub fn of(playback: &mut Playback) -> Self {
        let commands = std::mem::take(&mut playback.game.commands);
        let checkpoint = Self {
            playback: playback.clone(),
            waiting: commands.len(),
        };
        playback.game.commands = commands;
        checkpoint
    }

    pub fn resume(&self, recording: &Recording) -> Playback {
        let mut playback = self.playback.clone();
        let sent = &recording.commands()[..playback.next_command];
        let waiting = sent[sent.len() - self.waiting..].iter();
        playback.game.commands = waiting.map(|(_, command)| command.clone()).collect();
        playback
    }
}
