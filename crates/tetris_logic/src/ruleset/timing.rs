//! What depends on the frame rate or on the time played: gravity, and the attack multiplier.

use super::spec::{GravityUnit, MILLION, Spec};
use crate::Matrix;

/// Gravity that is given in frames is counted in parts of one, so that it can grow smoothly.
const FRAME_PARTS: u64 = 1 << 16;
/// The multiplier grows in steps, at the rate of TETR.IO's frames.
const STEPS_PER_SECOND: u64 = 60;
/// What [`Spec::attack_multiplier`] gives for a multiplier of 1.
pub(super) const UNIT_MULTIPLIER: u64 = MILLION as u64 * STEPS_PER_SECOND;
const MAX_MULTIPLIER: u64 = 1000 * UNIT_MULTIPLIER;

impl Spec {
    /// Gravity at a level and a frame: what the timer gains each frame, and what one row costs.
    pub fn fall_rate(&self, level: u32, frame: i64) -> (u64, u64) {
        let speed = u64::from(self.gravity.speed.at(level));
        let [frames, seconds] = self.frame_rate.map(u64::from);
        let (gain, row_cost) = match self.gravity.unit {
            GravityUnit::MicrosecondsPerRow => (1_000_000 * seconds / frames, speed),
            GravityUnit::FramesPerRow => (FRAME_PARTS, speed * FRAME_PARTS),
            GravityUnit::RowsPer256Frames => (speed * FRAME_PARTS, 256 * FRAME_PARTS),
        };
        let late = (frame - i64::from(self.gravity.growth_after)).max(0) as u64;
        let grown = self.milliseconds(late) * u64::from(self.gravity.growth) / 1000;
        (gain + self.gain_at_speed(grown, row_cost), row_cost)
    }

    /// What the gravity timer gains each frame at this many thousandths of a row a second.
    pub fn gain_at_speed(&self, speed: u64, row_cost: u64) -> u64 {
        if speed == 0 {
            return 0;
        }
        let [frames, seconds] = self.frame_rate.map(u128::from);
        let row_cost = u128::from(row_cost);
        let gain = row_cost.saturating_mul(u128::from(speed) * seconds) / (1000 * frames);
        gain.min(row_cost * Matrix::MAX_HEIGHT as u128) as u64
    }

    /// The attack multiplier, as a number of parts of [`UNIT_MULTIPLIER`].
    #[inline]
    pub(super) fn attack_multiplier(&self, time_ms: u32) -> u64 {
        let first = u64::from(self.attack.multiplier) * STEPS_PER_SECOND;
        if time_ms == 0 || self.attack.growth == 0 {
            return first;
        }
        let after = self.milliseconds(self.attack.growth_after.into());
        let late = u64::from(time_ms).saturating_sub(after);
        // Each step comes in the millisecond that is nearest to it.
        let steps = (late * STEPS_PER_SECOND + STEPS_PER_SECOND / 2) / 1000;
        (first + steps * u64::from(self.attack.growth)).min(MAX_MULTIPLIER)
    }

    pub fn counts_milliseconds(&self) -> bool {
        let [frames, seconds] = self.frame_rate.map(u64::from);
        frames == 1000 * seconds
    }

    /// The nearest number of frames, but not 0 unless the duration is.
    pub fn frames(&self, milliseconds: u32) -> u32 {
        let [frames, seconds] = self.frame_rate.map(u64::from);
        let nearest =
            (u64::from(milliseconds) * frames).saturating_add(500 * seconds) / (1000 * seconds);
        (nearest as u32).max(milliseconds.min(1))
    }

    fn milliseconds(&self, count: u64) -> u64 {
        let [frames, seconds] = self.frame_rate.map(u128::from);
        (u128::from(count) * 1000 * seconds / frames) as u64
    }
}
