//! Which keys are down, and the timers that follow from them.

use crate::{Key, Turn};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Keys {
    down: u16,
    /// -1 or 1 for the direction that repeats, and 0 for none.
    pub direction: i32,
    pub charge: Charge,
    /// The charge that the other direction had when this one took over.
    pub other_charge: Charge,
    /// Whether the latest shift of the piece in play failed.
    pub blocked: bool,
    /// Frames for which a spawn or a turn still postpones the repeat.
    pub cut_left: u32,
    /// The soft drop key that acts. One may be down and not act, if each piece needs a new press.
    pub soft_drop: Option<Key>,
    /// The other soft drop key, if it acts again once that one is released.
    earlier_soft_drop: Option<Key>,
    /// Frames until the next row of a soft drop, where the ruleset fixes its speed.
    pub soft_drop_wait: u32,
    /// The first tick in which a hard drop counts again.
    pub guard_ends: u32,
    /// Whether commands came after a hard drop in its frame, and wait for the next piece.
    pub commands_wait: bool,
    pub buffered_hold: bool,
    pub buffered_turn: Option<Turn>,
}

/// How far a held direction is from its next repeat.
///
/// It counts thirds of a frame, because a tenth of one of TETR.IO's frames is 5/3 ms.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Charge {
    thirds_left: u32,
    /// Whether DAS has run out, so that what is left is ARR.
    repeating: bool,
}

impl Charge {
    pub const FRAME: u32 = 3;

    pub fn new(thirds_left: u32) -> Self {
        Self {
            thirds_left,
            repeating: false,
        }
    }

    pub fn is_due(self) -> bool {
        self.thirds_left < Self::FRAME
    }

    pub fn run_frame(&mut self) {
        self.thirds_left = self.thirds_left.saturating_sub(Self::FRAME);
    }

    /// Starts the wait for the repeat after one that was due.
    pub fn repeat_after(&mut self, thirds: u32) {
        self.thirds_left += thirds;
        self.repeating = true;
    }

    /// Leaves at least this much DAS to run.
    pub fn cut(&mut self, thirds: u32) {
        let das_left = if self.repeating { 0 } else { self.thirds_left };
        *self = Self::new(das_left.max(thirds));
    }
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

    pub fn press_soft_drop(&mut self, key: Key) {
        if self.soft_drop != Some(key) {
            self.earlier_soft_drop = self.soft_drop.replace(key);
        }
    }

    pub fn release_soft_drop(&mut self, key: Key) {
        let earlier = self.earlier_soft_drop.take();
        if self.soft_drop == Some(key) {
            self.soft_drop = earlier;
        } else {
            self.earlier_soft_drop = earlier.filter(|earlier| *earlier != key);
        }
    }

    /// Makes the soft drop keys that are down do nothing until they are pressed again.
    pub fn end_soft_drop(&mut self) {
        (self.soft_drop, self.earlier_soft_drop) = (None, None);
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
