//! Noting what is done to a game, while a [`RecordedGame`](crate::RecordedGame) lends it out.
//!
//! The plugins that run the phases and the mods get the same `&mut Game`, so they cannot be told
//! apart. A tick of the eight phases in order needs no note. Any other is noted call by call.

use crate::{Call, Command, Phase};

/// What the recording is to be told.
#[derive(Clone, Debug)]
pub(crate) enum Note {
    Call(Call),
    /// A command, with the tick to stamp it with.
    Command(u32, Command),
    /// The tick of this number has ended, and was made of the calls since the last such note.
    TickEnded(u32),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    /// It is off inside each call, so that what the game does to itself is not noted.
    pub is_on: bool,
    pub notes: Vec<Note>,
    tick: TickSoFar,
}

#[derive(Clone, Copy, Debug, Default)]
struct TickSoFar {
    /// How many phases have run in their usual order, before anything else happened.
    usual_phases: usize,
    is_modded: bool,
    input_has_run: bool,
    /// Something has come from the other board, which usually ends a tick.
    has_arrival: bool,
    /// The queued commands that are stamped for the next tick, and that no call has claimed.
    late_commands: u32,
}

impl Trace {
    /// Part of the way through a tick that has made these calls.
    pub fn after(calls: &[Call]) -> Self {
        let tick = TickSoFar {
            is_modded: !calls.is_empty(),
            input_has_run: calls.contains(&Call::Phase(Phase::Input)),
            ..TickSoFar::default()
        };
        Self {
            tick,
            ..Self::default()
        }
    }

    #[inline]
    pub fn phase(&mut self, phase: Phase) {
        if phase == Phase::Input {
            if self.tick.late_commands > 0 {
                self.claim_late_commands();
            }
            self.tick.input_has_run = true;
        }
        let tick = &mut self.tick;
        if phase as usize == tick.usual_phases && !tick.is_modded && !tick.has_arrival {
            tick.usual_phases += 1;
        } else {
            self.call(Call::Phase(phase));
        }
    }

    #[cold]
    pub fn call(&mut self, call: Call) {
        self.mark_modded();
        if std::mem::take(&mut self.tick.has_arrival) {
            self.notes.push(Note::Call(Call::Arrive));
        }
        self.notes.push(Note::Call(call));
    }

    /// The tick to stamp on a command that is queued in tick `now`: the one in which it can act.
    pub fn stamp(&mut self, now: u32) -> u32 {
        let is_late = u32::from(self.tick.input_has_run);
        self.tick.late_commands += is_late;
        now.saturating_add(is_late)
    }

    /// A mod has queued a command.
    pub fn push(&mut self, now: u32, command: Command) {
        let tick = self.stamp(now);
        self.notes.push(Note::Command(tick, command));
        self.claim_late_commands();
    }

    pub fn arrival(&mut self) {
        self.tick.has_arrival = true;
    }

    /// No phase does anything once the game is over, so it does not matter then which ones ran.
    #[inline]
    pub fn end_tick(&mut self, now: u32, is_over: bool) {
        let is_short = self.tick.usual_phases < Phase::ALL.len() && !is_over;
        if self.tick.is_modded || is_short {
            self.mark_modded();
            self.notes.push(Note::TickEnded(now));
        }
        self.tick = TickSoFar::default();
    }

    fn claim_late_commands(&mut self) {
        let count = std::mem::take(&mut self.tick.late_commands);
        self.call(Call::Push(count));
    }

    fn mark_modded(&mut self) {
        if !std::mem::replace(&mut self.tick.is_modded, true) {
            let earlier = Phase::ALL[..self.tick.usual_phases].iter();
            (self.notes).extend(earlier.map(|phase| Note::Call(Call::Phase(*phase))));
        }
    }
}
