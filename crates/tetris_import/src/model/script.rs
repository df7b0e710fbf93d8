//! What the model saw happen, as the timed steps that Wallkick's game follows.

use tetris_logic::ScriptStep;

/// Wallkick shows this many waiting attacks apart, and adds any more to the last.
const SHOWN_ATTACKS: usize = 32;

#[derive(Default)]
pub struct Script {
    steps: Vec<(u32, ScriptStep)>,
    /// The tick, which is a millisecond, that the next step gets.
    tick: u32,
    /// Whether the next step needs a later tick than the last.
    tick_is_full: bool,
    waiting: Vec<(u32, bool)>,
}

impl Script {
    /// Moves on to this moment, in frames.
    pub fn set_time(&mut self, frames: f64) {
        let tick = (frames * 1000.0 / 60.0).round() as u32;
        if tick > self.tick {
            (self.tick, self.tick_is_full) = (tick, false);
        }
    }

    /// Puts later steps in a later tick. Review looks at the game between ticks, and must see
    /// each new piece or new stack before the player acts on it.
    pub fn end_tick(&mut self) {
        self.tick_is_full = true;
    }

    pub fn push(&mut self, step: ScriptStep) {
        self.tick += u32::from(std::mem::take(&mut self.tick_is_full));
        if let (ScriptStep::Shift(more), Some((tick, ScriptStep::Shift(columns)))) =
            (&step, self.steps.last_mut())
            && *tick == self.tick
            && columns.signum() == *more
        {
            *columns += more;
        } else {
            self.steps.push((self.tick, step));
        }
    }

    /// Adds a step for the garbage that waits, if that has changed.
    pub fn show_waiting(&mut self, attacks: impl Iterator<Item = (u32, bool)>) {
        let mut waiting: Vec<_> = attacks.collect();
        if waiting.len() > SHOWN_ATTACKS {
            let rest: u32 = waiting.drain(SHOWN_ATTACKS..).map(|(lines, _)| lines).sum();
            waiting[SHOWN_ATTACKS - 1].0 += rest;
        }
        if waiting != self.waiting {
            self.push(ScriptStep::Waiting(waiting.as_slice().into()));
            self.waiting = waiting;
        }
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn into_steps(self) -> Vec<(u32, ScriptStep)> {
        self.steps
    }
}
