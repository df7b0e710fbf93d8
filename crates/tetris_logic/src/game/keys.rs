//! Which keys are down, and the auto-repeat that follows from them.

use crate::{Key, Turn};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Keys {
    down: u16,
    /// -1 or 1 for the direction that repeats, and 0 for none.
    pub direction: i32,
    /// Frames until it repeats.
    pub charge_left: u32,
    /// Frames for which a spawn or a turn still postpones the repeat.
    pub cut_left: u32,
    /// Soft drop may be down and yet not act, where it must be pressed again for each piece.
    pub soft_dropping: bool,
    /// Frames until the next row of a soft drop, where the ruleset fixes its speed.
    pub soft_drop_wait: u32,
    /// The first tick in which a hard drop counts again.
    pub guard_ends: u32,
    pub buffered_hold: bool,
    pub buffered_turn: Option<Turn>,
}

impl Keys {
    pub fn is_down(&self, key: Key) -> bool {
        self.down >> key as u16 & 1 != 0
    }

    pub fn set(&mut self, key: Key, down: bool) {
        self.down = self.down & !(1 << key as u16) | u16::from(down) << key as u16;
    }

    pub fn held_turn(&self) -> Option<Turn> {
        let turns = [Key::Anticlockwise, Key::Clockwise, Key::Flip];
        let held = turns.into_iter().find(|key| self.is_down(*key));
        held.and_then(|key| key.tap().turn())
    }
}

/// A direction's step, and the key opposite it.
pub(super) fn direction(key: Key) -> Option<(i32, Key)> {
    match key {
        Key::Left => Some((-1, Key::Right)),
        Key::Right => Some((1, Key::Left)),
        _ => None,
    }
}
