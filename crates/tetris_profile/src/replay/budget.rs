//! A bound on the work of playing a stranger's replay.

use tetris_logic::{Event, Recording};

use crate::Error;

// A ruleset can lock a piece in every tick, so the length of a file does not bound the work in it.
const MAX_LOCKS: u32 = 2_000_000;
const MAX_EVENTS: u32 = 100_000_000;
/// A sandbox keeps the position after each piece, for undo.
const MAX_SANDBOX_LOCKS: u32 = 100_000;

/// The work that playing a replay has taken so far.
pub(super) struct Budget {
    locks: u32,
    max_locks: u32,
    events: u32,
}

impl Budget {
    pub fn of(boards: &[&Recording]) -> Self {
        let sandbox = boards.iter().any(|board| board.start().mode().sandbox);
        Self {
            locks: 0,
            max_locks: if sandbox {
                MAX_SANDBOX_LOCKS
            } else {
                MAX_LOCKS
            },
            events: 0,
        }
    }

    pub fn spend(&mut self, event: Event) {
        self.events += 1;
        self.locks += u32::from(matches!(event, Event::Locked { .. }));
    }

    pub fn check(&self) -> Result<(), Error> {
        if self.locks > self.max_locks || self.events > MAX_EVENTS {
            return Err(Error::Refused(format!(
                "too much happens in this replay: the limit is {} pieces and {MAX_EVENTS} events",
                self.max_locks
            )));
        }
        Ok(())
    }
}
