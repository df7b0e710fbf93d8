//! How much one replay may hold, over all of its boards.
//!
//! Each figure has two limits. At the first, a front end keeps the game and goes on in a new one.
//! At the second, which leaves room to spare, a file is refused.

use serde::Serialize;
use tetris_logic::Command;

use super::commands::UNDO;
use super::track::Track;

pub(super) struct Limit {
    full: u64,
    pub most: u64,
}

const HOUR: u64 = 3_600_000;

pub(super) const TICKS: Limit = Limit {
    full: 72 * HOUR,
    most: 96 * HOUR,
};
const COMMANDS: Limit = Limit {
    full: 2_500_000,
    most: 5_000_000,
};
pub(super) const PIECES: Limit = Limit {
    full: 500_000,
    most: 2_000_000,
};
/// A sandbox keeps the position after each piece and each edit, for undo.
pub(super) const POSITIONS: Limit = Limit {
    full: 100_000,
    most: 150_000,
};
/// In the units of [`Modded::work`](super::modded::Modded::work).
const MOD_WORK: Limit = Limit {
    full: 25_000_000,
    most: 50_000_000,
};
/// Before packing when it is full, so that it fits even if it does not pack at all.
pub(super) const BYTES: Limit = Limit {
    full: 12 << 20,
    most: 16 << 20,
};

/// What the tracks so far add up to.
#[derive(Debug, Default)]
pub(crate) struct Size {
    ticks: u64,
    commands: u64,
    edits: u64,
    undos: u64,
    mod_work: u64,
    bytes: u64,
}

impl Size {
    /// Counts a track that was added to a recording of `ticks_before`.
    pub fn add(&mut self, track: &Track, ticks_before: u32) {
        let symbols = || track.commands.chars().filter(|c| !c.is_ascii_digit());
        let edits = (track.rare.iter()).filter(|command| matches!(command, Command::Edit(_)));
        self.ticks += u64::from(track.ticks.saturating_sub(ticks_before));
        self.commands += symbols().count() as u64;
        self.edits += edits.count() as u64;
        self.undos += symbols().filter(|symbol| *symbol == UNDO).count() as u64;
        self.mod_work = self.mod_work.saturating_add(track.modded.work());
        self.bytes += track.commands.len() as u64;
        if !track.modded.is_empty() {
            self.bytes += json_bytes(&[&track.modded]);
        }
        self.bytes += json_bytes(&track.rare) + json_bytes(&track.arrivals);
    }

    /// Whether a game of this size, whose figures show this many pieces, should be kept now.
    pub fn is_full(&self, pieces: u64, sandbox: bool) -> bool {
        self.ticks >= TICKS.full
            || self.commands >= COMMANDS.full
            || self.bytes >= BYTES.full
            || self.mod_work >= MOD_WORK.full
            || pieces >= PIECES.full
            || self.edits >= POSITIONS.full
            // Each undo may have taken a piece out of the figures.
            || (sandbox && pieces + self.undos + self.edits >= POSITIONS.full)
    }

    /// Refuses what is past a limit that shows without playing it.
    pub fn check(&self) -> Result<(), String> {
        if self.ticks > TICKS.most {
            let hours = TICKS.most / HOUR;
            return Err(format!("too long: the limit is {hours} hours"));
        }
        for (count, limit, what) in [
            (self.commands, COMMANDS, "commands"),
            (self.edits, POSITIONS, "edits"),
            (self.mod_work, MOD_WORK, "changes by mods"),
        ] {
            if count > limit.most {
                return Err(format!("too many {what}: the limit is {}", limit.most));
            }
        }
        Ok(())
    }
}

/// The length of the items in a list of JSON, each with its comma.
fn json_bytes(items: &[impl Serialize]) -> u64 {
    let length = |item| serde_json::to_vec(item).map_or(0, |json| json.len() as u64 + 1);
    items.iter().map(length).sum()
}
