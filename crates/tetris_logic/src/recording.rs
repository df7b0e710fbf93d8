//! A whole game, as its start and its commands.

use crate::{Arrival, Command, Event, Game, Playback, Start};

/// A start and the commands that followed it: all that is needed to play a game again.
///
/// ```
/// use tetris_logic::{Command, Game, Key, Mode, Recording, Ruleset, Start};
///
/// let start = Start::new(Ruleset::default(), Mode::zen(), 1);
/// let mut game = Game::new(&start);
/// let mut recording = Recording::new(start);
/// recording.send(&mut game, Command::Press(Key::Left));
/// (0..500).for_each(|_| game.tick(|_| ()));
/// recording.extend_to(game.ticks());
///
/// assert_eq!(recording.play(|_, _| ()).summary(), game.summary());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    start: Start,
    commands: Vec<(u32, Command)>,
    arrivals: Vec<(u32, Arrival)>,
    ticks: u32,
}

impl Recording {
    /// A recording of no ticks.
    pub fn new(start: Start) -> Self {
        Self {
            start,
            commands: Vec::new(),
            arrivals: Vec::new(),
            ticks: 0,
        }
    }

    /// Where the game began.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// Each command, with the number of ticks that had run when it arrived.
    pub fn commands(&self) -> &[(u32, Command)] {
        &self.commands
    }

    /// What came from the other board of a match, each with the tick at whose end it came.
    pub fn arrivals(&self) -> &[(u32, Arrival)] {
        &self.arrivals
    }

    /// Its length, countdown included.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Gives a command to the game that is being recorded, and writes it down.
    pub fn send(&mut self, game: &mut Game, command: Command) {
        if game.over().is_none() {
            self.push(game.ticks(), command.clone());
            game.push(command);
        }
    }

    /// Adds a command at `tick`, or at the end if the recording is longer than that.
    pub fn push(&mut self, tick: u32, command: Command) {
        self.extend_to(tick);
        self.commands.push((self.ticks, command));
    }

    /// Gives an arrival to the game that is being recorded, and writes it down.
    pub fn deliver(&mut self, game: &mut Game, arrival: Arrival, report: impl FnMut(Event)) {
        self.push_arrival(game.ticks(), arrival);
        arrival.reach(game, report);
    }

    /// Adds an arrival at `tick`, or with the last one if that came later.
    pub fn push_arrival(&mut self, tick: u32, arrival: Arrival) {
        let last = self.arrivals.last().map_or(0, |(tick, _)| *tick);
        self.arrivals.push((tick.max(last), arrival));
    }

    /// Makes the recording at least this long.
    pub fn extend_to(&mut self, ticks: u32) {
        self.ticks = self.ticks.max(ticks);
    }

    /// Cuts it after this many ticks, so that a player can take over from there.
    pub fn truncate(&mut self, ticks: u32) {
        self.commands.retain(|(tick, _)| *tick < ticks);
        self.arrivals.retain(|(tick, _)| *tick < ticks);
        self.ticks = self.ticks.min(ticks);
    }

    /// Plays it to its end. `report` sees each event with its tick.
    pub fn play(&self, report: impl FnMut(u32, Event)) -> Game {
        let mut playback = Playback::new(self);
        playback.run_to(self, self.ticks, report);
        playback.into_game()
    }
}
