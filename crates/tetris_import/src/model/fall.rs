//! Gravity, soft drop and the lock delay.

use tetris_logic::{Key, ScriptStep, Spin};

use super::piece::Falling;
use super::{Flow, Model};

/// The advances for which safe lock ignores a hard drop.
const GUARD: u32 = 7;

impl Model<'_> {
    pub(super) fn fall(&mut self, time: f64) -> Flow {
        let (handling, resets) = (&self.options.handling, self.options.lock_resets);
        self.keys.guard = self.keys.guard.saturating_sub(1);
        let mut distance = self.gravity * time;
        if self.keys.is_down(Key::SoftDrop) {
            distance = match handling.instant_soft_drop() {
                true => 400.0 * time,
                // A soft drop's minimum distance does not scale with the time step.
                false => (distance * handling.sdf).max(0.05 * handling.sdf),
            };
        }
        if self.piece.resets >= resets && !self.fits_moved(0, 1.0) {
            (distance, self.piece.forced) = (20.0, true);
        }
        distance += 0.5 * time * f64::from(self.piece.turns.saturating_sub(resets + 15));
        if !self.show_drop(distance) {
            return Ok(());
        }
        let piece = &mut self.piece;
        piece.resting += time;
        if piece.resting > self.options.lock_time || piece.forced || piece.resets >= resets {
            if handling.safe_lock {
                self.keys.guard = GUARD;
            }
            self.lock()?;
        }
        Ok(())
    }

    /// From version 17, a fall that is instant does not wait for time to pass.
    pub(super) fn land_if_instant(&mut self) {
        let (options, handling) = (self.options, &self.options.handling);
        let height = f64::from(options.height);
        let by_soft_drop = self.keys.is_down(Key::SoftDrop)
            && handling.soft_drop_first
            && (handling.instant_soft_drop() || self.gravity * handling.sdf >= height);
        let by_gravity = options.gravity_may_be_instant && self.gravity >= height;
        if options.version >= 17 && (by_soft_drop || by_gravity) {
            self.show_drop(f64::INFINITY);
        }
    }

    /// Like [`Model::drop_by`], and writes the fall into the script.
    fn show_drop(&mut self, distance: f64) -> bool {
        let before = self.piece.y.ceil();
        let landed = self.drop_by(distance);
        match (self.piece.y.ceil() - before) as u8 {
            0 => {}
            rows if self.keys.is_down(Key::SoftDrop) => {
                self.script.push(ScriptStep::SoftDrop(rows))
            }
            rows => self.script.push(ScriptStep::Fall(rows)),
        }
        landed
    }

    /// Lowers the piece by up to this many rows. Returns whether the ground stopped it.
    pub(super) fn drop_by(&mut self, mut distance: f64) -> bool {
        while distance > 0.0 {
            if !self.step_down(distance.min(1.0)) {
                return true;
            }
            distance -= 1.0;
        }
        false
    }

    fn step_down(&mut self, distance: f64) -> bool {
        let from = self.piece;
        // The game keeps a piece off the exact edge of a row.
        let off_edge = |y: f64, nudge: f64| if y.fract() == 0.0 { y + nudge } else { y };
        let to = off_edge(((from.y + distance) * 1e6).round() / 1e6, 0.000_001);
        let below = off_edge(from.y + 1.0, -0.000_002);
        if ![to, below]
            .iter()
            .all(|&y| self.fits(Falling { y, ..from }))
        {
            return false;
        }
        let piece = &mut self.piece;
        if to.ceil() != from.y.ceil() {
            piece.spin = Spin::None;
        }
        if to > from.lowest {
            (piece.resets, piece.turns) = (0, 0);
        }
        (piece.y, piece.lowest) = (to, from.lowest.max(to.ceil()));
        true
    }
}
