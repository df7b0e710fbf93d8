//! Playing a recording again.

use crate::{Call, Event, Game, Phase, Recording};

/// A game part of the way through a [`Recording`].
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    next_command: usize,
    next_arrival: usize,
    next_modded: usize,
    has_made_last_calls: bool,
}

impl Recording {
    /// Plays it to its end. `report` sees each event with its tick.
    pub fn play(&self, report: impl FnMut(u32, Event)) -> Game {
        let mut playback = Playback::new(self);
        playback.run_to(self, self.ticks(), report);
        playback.into_game()
    }

    /// The game as the recording left it, with the commands that had yet to act in its queue.
    pub(crate) fn live_game(&self) -> Game {
        let mut playback = Playback::new(self);
        playback.run_to(self, self.ticks(), |_, _| ());
        playback.queue_commands(self, u32::MAX);
        playback.into_game()
    }
}

impl Playback {
    /// Before the first tick.
    pub fn new(recording: &Recording) -> Self {
        Self {
            game: Game::new(recording.start()),
            next_command: 0,
            next_arrival: 0,
            next_modded: 0,
            has_made_last_calls: false,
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
            let mut report = |event| report(now, event);
            self.queue_commands(recording, now);
            match recording.modded_ticks().get(self.next_modded) {
                Some(modded) if modded.ticks.start <= now => {
                    self.make_calls(recording, &modded.calls, &mut report);
                    self.next_modded += usize::from(now + 1 >= modded.ticks.end);
                }
                _ => self.game.run_phases(&mut report),
            }
            self.take_arrivals(recording, &mut report);
            self.game.advance_clock();
        }
        let now = self.game.ticks();
        if !recording.last_calls().is_empty()
            && now == recording.ticks()
            && !std::mem::replace(&mut self.has_made_last_calls, true)
        {
            self.queue_commands(recording, now);
            let calls = recording.last_calls();
            self.make_calls(recording, calls, &mut |event| report(now, event));
        }
    }

    #[inline]
    fn queue_commands(&mut self, recording: &Recording, up_to: u32) {
        while let Some((tick, command)) = recording.commands().get(self.next_command)
            && *tick <= up_to
        {
            self.game.push(command.clone());
            self.next_command += 1;
        }
    }

    #[inline]
    fn take_arrivals(&mut self, recording: &Recording, mut report: impl FnMut(Event)) {
        while let Some((tick, arrival)) = recording.arrivals().get(self.next_arrival)
            && *tick <= self.game.ticks()
        {
            arrival.reach(&mut self.game, &mut report);
            self.next_arrival += 1;
        }
    }

    fn make_calls(&mut self, recording: &Recording, calls: &[Call], report: &mut dyn FnMut(Event)) {
        for call in calls {
            let (game, report) = (&mut self.game, &mut *report);
            match call {
                Call::Phase(Phase::Input) => game.input(report),
                Call::Phase(Phase::Gravity) => game.gravity(report),
                Call::Phase(Phase::Lock) => game.lock(report),
                Call::Phase(Phase::Clear) => game.clear(report),
                Call::Phase(Phase::Score) => game.score(report),
                Call::Phase(Phase::Garbage) => game.garbage(report),
                Call::Phase(Phase::Goal) => game.goal(report),
                Call::Phase(Phase::Spawn) => game.spawn(report),
                Call::ChangeMatrix(cells) => game.change_matrix(
                    |matrix| {
                        cells
                            .iter()
                            .for_each(|(cell, tile)| matrix.set(*cell, *tile))
                    },
                    report,
                ),
                Call::Nudge(right, up) => _ = game.nudge(*right, *up, report),
                Call::Receive(lines) => game.receive(*lines),
                Call::DelaySpawn(frames) => game.delay_spawn(*frames),
                Call::Give(piece) => game.give(*piece),
                Call::End(ending) => game.end(*ending, report),
                Call::Play(step) => game.play(*step, report),
                Call::Push(count) => {
                    let to_come = &recording.commands()[self.next_command..];
                    for (_, command) in to_come.iter().take(*count as usize) {
                        game.push(command.clone());
                        self.next_command += 1;
                    }
                }
                Call::Arrive => self.take_arrivals(recording, report),
            }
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
