//! Jumping about in a recording.

use crate::playback::Checkpoint;
use crate::{Event, Playback, Recording};

/// A seek plays on from a kept copy of the game. Copies are at least this many ticks apart.
const CHECKPOINT_TICKS: u32 = 30_000;
const MAX_CHECKPOINTS: u32 = 4096;

/// A recording that has been played once through, so that any moment of it is quick to reach.
#[derive(Clone, Debug)]
pub struct Timeline {
    recording: Recording,
    checkpoints: Vec<Checkpoint>,
    /// The ticks from one checkpoint to the next.
    spacing: u32,
    /// The moment just after each piece came out of the queue for a new turn.
    turns: Vec<u32>,
    ticks: u32,
}

impl Timeline {
    /// Plays the recording through.
    pub fn new(recording: Recording) -> Self {
        let spacing = CHECKPOINT_TICKS.max(recording.ticks() / MAX_CHECKPOINTS);
        let mut playback = Playback::new(&recording);
        let mut checkpoints = Vec::new();
        let mut turns = vec![recording.start().countdown_ms()];
        let mut locked = false;
        loop {
            checkpoints.push(Checkpoint::of(&mut playback));
            let next = playback.game().ticks().saturating_add(spacing);
            playback.run_to(&recording, next, |tick, event| match event {
                Event::Locked { .. } => locked = true,
                Event::Spawned { .. } if std::mem::take(&mut locked) => turns.push(tick + 1),
                _ => {}
            });
            if playback.game().ticks() < next || next == u32::MAX {
                break;
            }
        }
        Self {
            ticks: playback.game().ticks(),
            recording,
            checkpoints,
            spacing,
            turns,
        }
    }

    /// The recording.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The ticks until the game or the recording ends.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The game after this many ticks.
    pub fn seek(&self, ticks: u32) -> Playback {
        let index = ((ticks / self.spacing) as usize).min(self.checkpoints.len() - 1);
        let mut playback = self.checkpoints[index].resume(&self.recording);
        playback.run_to(&self.recording, ticks, |_, _| ());
        playback
    }

    /// The moment that the next piece after `ticks` spawns, or the end.
    pub fn next_piece(&self, ticks: u32) -> u32 {
        let next = self.turns.partition_point(|turn| *turn <= ticks);
        self.turns
            .get(next)
            .map_or(self.ticks, |turn| self.ticks.min(*turn))
    }

    /// The last moment before `ticks` that a piece spawned, or the beginning.
    pub fn previous_piece(&self, ticks: u32) -> u32 {
        let earlier = &self.turns[..self.turns.partition_point(|turn| *turn < ticks)];
        earlier.last().copied().unwrap_or(0)
    }
}
