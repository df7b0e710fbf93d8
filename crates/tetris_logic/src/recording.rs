//! A whole game, as its start and its commands.

use std::sync::Arc;

use crate::game::Note;
use crate::{Arrival, Call, Command, Event, Game, ModdedTicks, Start};

/// A start, the commands that followed it and what mods did: all that is needed to play a game again.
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
    modded: Vec<ModdedTicks>,
    last_calls: Vec<Call>,
    ticks: u32,
}

impl Recording {
    /// A recording of no ticks.
    pub fn new(start: Start) -> Self {
        Self {
            start,
            commands: Vec::new(),
            arrivals: Vec::new(),
            modded: Vec::new(),
            last_calls: Vec::new(),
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

    /// The ticks in which a mod did something, or left a phase out, in order.
    pub fn modded_ticks(&self) -> &[ModdedTicks] {
        &self.modded
    }

    /// What a mod did after the last tick had ended.
    pub fn last_calls(&self) -> &[Call] {
        &self.last_calls
    }

    /// Whether a mod changed the game.
    pub fn is_modded(&self) -> bool {
        !self.modded.is_empty() || !self.last_calls.is_empty()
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

    /// Adds ticks that a mod changed, apart from any that do not come after those so far.
    pub fn push_modded(&mut self, mut modded: ModdedTicks) {
        if let Some(last) = self.modded.last_mut() {
            modded.ticks.start = modded.ticks.start.max(last.ticks.end);
            if last.ticks.end == modded.ticks.start && last.calls == modded.calls {
                last.ticks.end = last.ticks.end.max(modded.ticks.end);
                return;
            }
        }
        if !modded.ticks.is_empty() {
            self.modded.push(modded);
        }
    }

    /// Replaces the [last calls](Self::last_calls).
    pub fn set_last_calls(&mut self, calls: Vec<Call>) {
        self.last_calls = calls;
    }

    /// Makes the recording at least this long.
    pub fn extend_to(&mut self, ticks: u32) {
        self.ticks = self.ticks.max(ticks);
    }

    /// Cuts it after this many ticks, so that a player can take over from there.
    pub fn truncate(&mut self, ticks: u32) {
        self.commands.retain(|(tick, _)| *tick < ticks);
        self.arrivals.retain(|(tick, _)| *tick < ticks);
        self.modded.retain(|modded| modded.ticks.start < ticks);
        if let Some(last) = self.modded.last_mut() {
            last.ticks.end = last.ticks.end.min(ticks);
        }
        if ticks < self.ticks {
            self.last_calls.clear();
        }
        self.ticks = self.ticks.min(ticks);
    }

    /// Takes in what a game noted while it was lent out.
    pub(crate) fn take_note(&mut self, note: Note) {
        match note {
            Note::Call(call) => self.last_calls.push(call),
            Note::Command(tick, command) => self.push(tick, command),
            Note::TickEnded(tick) => {
                let calls = match self.modded.last() {
                    Some(last) if *last.calls == self.last_calls => Arc::clone(&last.calls),
                    _ => self.last_calls.as_slice().into(),
                };
                self.last_calls.clear();
                let ticks = tick..tick.saturating_add(1);
                self.push_modded(ModdedTicks { ticks, calls });
            }
        }
    }
}
