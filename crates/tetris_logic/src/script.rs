//! The steps of a game that was played elsewhere.

use serde::{Deserialize, Serialize};

use crate::{Ending, Key, Spin, Turn};

/// One thing that happened in a game that was played under another program's rules.
///
/// A [scripted](crate::Start::scripted) game does nothing by itself: no piece spawns, falls or
/// locks, and no garbage rises, until a step says so. The first command of any other kind ends
/// the script, and the ruleset then takes over. A step that is not possible is ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ScriptStep {
    /// The next piece comes into play, with the bottom of its box in this row.
    Deal(u8),
    /// The piece goes into hold, and the other comes in with the bottom of its box in this row.
    Hold(u8),
    /// The player pressed a key. It is counted, and the steps after it say what it did.
    Key(Key),
    /// The piece shifts this many columns to the right.
    Shift(i8),
    /// The piece falls this many rows.
    Fall(u8),
    /// The piece is soft dropped this many rows.
    SoftDrop(u8),
    /// The piece turns and kicks this far right and up, which counts as this spin.
    Turn(Turn, [i8; 2], Spin),
    /// The piece is hard dropped, but does not yet lock.
    HardDrop,
    /// The piece locks as this spin. It attacks with this many lines, or else as the ruleset says.
    Lock(Spin, Option<u32>),
    /// These attacks now wait, oldest first: the lines of each, and whether it is ready to rise.
    Waiting(Box<[(u32, bool)]>),
    /// A row of garbage rises for each of these holes.
    Rise(Box<[u8]>),
    /// The level is now this.
    Level(u32),
    /// The game ends.
    End(Ending),
}
