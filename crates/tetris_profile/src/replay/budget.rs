//! A bound on the work of playing a stranger's replay.

use tetris_logic::{Command, Event, Game, Playback, Recording};

use super::size::{PIECES, POSITIONS};
use crate::Error;

// A ruleset can lock a piece in every tick, so the length of a file does not bound the work in it.
const MAX_EVENTS: u64 = 100_000_000;

/// The work that playing a replay has taken so far.
pub(super) struct Budget {
    /// In a sandbox each edit counts as a piece, as the position after either is kept.
    pieces: u64,
    max_pieces: u64,
    events: u64,
}

impl Budget {
    pub fn of(boards: &[&Recording]) -> Self {
        let sandbox = boards.iter().any(|board| board.start().mode().sandbox);
        let commands = boards.iter().flat_map(|board| board.commands());
        let edits = commands.filter(|(_, command)| matches!(command, Command::Edit(_)));
        Self {
            pieces: if sandbox { edits.count() as u64 } else { 0 },
            max_pieces: if sandbox { POSITIONS } else { PIECES }.most,
            events: 0,
        }
    }

    /// Plays a recording to its end. `report` sees each event, with the game as its tick left it.
    pub fn play(
        &mut self,
        recording: &Recording,
        mut report: impl FnMut(&Game, Event),
    ) -> Result<Game, Error> {
        let mut playback = Playback::new(recording);
        let mut this_tick = Vec::new();
        for tick in 0..=recording.ticks() {
            playback.run_to(recording, tick, |_, event| this_tick.push(event));
            for event in this_tick.drain(..) {
                self.spend(event);
                report(playback.game(), event);
            }
            self.check()?;
            if playback.game().over().is_some() {
                break;
            }
        }
        Ok(playback.into_game())
    }

    pub fn spend(&mut self, event: Event) {
        self.events += 1;
        self.pieces += u64::from(matches!(event, Event::Locked { .. }));
    }

    pub fn check(&self) -> Result<(), Error> {
        if self.pieces > self.max_pieces || self.events > MAX_EVENTS {
            return Err(Error::Refused(format!(
                "too much happens in this replay: the limit is {} pieces and {MAX_EVENTS} events",
                self.max_pieces
            )));
        }
        Ok(())
    }
}
