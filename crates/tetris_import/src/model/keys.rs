//! What each key does, and auto-shift.

use tetris_logic::{Key, ScriptStep, Turn};

use super::{Flow, Model};
use crate::file::{KeyEvent, WIDTH};

/// The keys and steps of the two directions, in the order of [`Keys::directions`].
const DIRECTIONS: [(Key, i8); 2] = [(Key::Left, -1), (Key::Right, 1)];

#[derive(Default)]
pub struct Keys {
    down: u32,
    directions: [Direction; 2],
    /// The index of the direction that repeats.
    latest: usize,
    /// The advances for which a hard drop is still ignored, after a piece locked by itself.
    pub guard: u32,
}

/// Frames towards the first repeat, and towards the next.
#[derive(Clone, Copy, Default)]
struct Direction {
    charge: f64,
    repeat: f64,
}

impl Keys {
    pub fn is_down(&self, key: Key) -> bool {
        self.down >> key as u32 & 1 != 0
    }

    /// The one turn that the turn keys which are down add up to.
    pub fn held_turn(&self) -> Option<Turn> {
        let held = [Key::Clockwise, Key::Flip, Key::Anticlockwise].into_iter();
        let turns = held
            .filter(|key| self.is_down(*key))
            .filter_map(|key| key.tap().turn());
        let quarters: usize = turns.map(|turn| turn as usize).sum();
        [
            None,
            Some(Turn::Clockwise),
            Some(Turn::Half),
            Some(Turn::Anticlockwise),
        ][quarters % 4]
    }
}

impl Model<'_> {
    pub(super) fn apply_key(&mut self, event: KeyEvent) -> Flow {
        let Some(key) = event.key else {
            return Ok(());
        };
        let bit = 1 << key as u32;
        self.keys.down = self.keys.down & !bit | if event.down { bit } else { 0 };
        if event.down {
            self.script.push(ScriptStep::Key(key));
        }
        let direction = DIRECTIONS.iter().position(|(own, _)| *own == key);
        match (direction, event.down, key.tap().turn()) {
            (Some(side), true, _) => self.press_direction(side, event.hoisted),
            (Some(side), false, _) => self.release_direction(side),
            (None, true, Some(turn)) => self.turn(turn),
            (None, true, None) if key == Key::Hold => self.swap_hold()?,
            (None, true, None) if key == Key::HardDrop && self.keys.guard == 0 => {
                self.drop_by(f64::INFINITY);
                self.script.push(ScriptStep::HardDrop);
                self.lock()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn press_direction(&mut self, side: usize, hoisted: bool) {
        let handling = &self.options.handling;
        self.keys.latest = side;
        self.keys.directions[side] = Direction {
            charge: if hoisted {
                handling.das - handling.dcd
            } else {
                0.0
            },
            repeat: handling.arr,
        };
        self.shift(DIRECTIONS[side].1);
    }

    fn release_direction(&mut self, side: usize) {
        let (handling, other) = (&self.options.handling, 1 - side);
        self.keys.directions[side].charge = 0.0;
        if self.keys.is_down(DIRECTIONS[other].0) {
            self.keys.latest = other;
        }
        if handling.cancel {
            let (charge, repeat) = (0.0, handling.arr);
            self.keys.directions[other] = Direction { charge, repeat };
        }
    }

    pub(super) fn auto_shift(&mut self, time: f64) {
        let (key, step) = DIRECTIONS[self.keys.latest];
        if !self.keys.is_down(key) {
            return;
        }
        let (das, arr) = (self.options.handling.das, self.options.handling.arr);
        let direction = &mut self.keys.directions[self.keys.latest];
        let past_charge = (time - (das - direction.charge).max(0.0)).max(0.0);
        direction.charge = (direction.charge + time).min(das);
        if direction.charge < das {
            return;
        }
        direction.repeat += past_charge;
        if direction.repeat < arr {
            return;
        }
        let shifts = match arr > 0.0 {
            true => (direction.repeat / arr).floor(),
            false => WIDTH.into(),
        };
        direction.repeat -= shifts * arr;
        for _ in 0..shifts as u32 {
            if !self.shift(step) {
                break;
            }
        }
    }

    /// The DAS cut: a piece that turns or leaves while against something loses some of the charge.
    pub(super) fn cut_charge(&mut self) {
        let handling = &self.options.handling;
        if handling.dcd > 0.0 && self.piece.blocked {
            for direction in &mut self.keys.directions {
                direction.charge = direction.charge.min(handling.das - handling.dcd);
                direction.repeat = handling.arr;
            }
        }
    }
}
