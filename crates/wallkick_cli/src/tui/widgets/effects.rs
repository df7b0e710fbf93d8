//! What lingers after a game's events: call-outs, and the sweep along cleared rows.

use std::ops::Range;

use tetris_logic::{Award, Event};
use tetris_session::names;

const CALL_OUT_MS: u32 = 2000;
const SWEEP_STEPS: u32 = 5;
const SWEEP_STEP_MS: u32 = 40;

#[derive(Clone, Default)]
pub struct Effects {
    pub award: Option<Award>,
    pub level: Option<u32>,
    call_out_left: u32,
    pub cleared: Vec<i32>,
    sweep_left: u32,
}

impl Effects {
    pub fn see(&mut self, event: Event) {
        match event {
            Event::RowCleared { y, .. } => {
                if self.sweep_left < SWEEP_STEPS * SWEEP_STEP_MS || self.cleared.contains(&y) {
                    self.cleared.clear();
                }
                self.cleared.push(y);
                self.sweep_left = SWEEP_STEPS * SWEEP_STEP_MS;
            }
            Event::Scored(award) if !names::callouts(&award).is_empty() => {
                (self.award, self.level, self.call_out_left) = (Some(award), None, CALL_OUT_MS);
            }
            Event::LevelUp { level } => {
                (self.level, self.call_out_left) = (Some(level), CALL_OUT_MS)
            }
            Event::Rearranged => *self = Self::default(),
            _ => {}
        }
    }

    pub fn advance(&mut self, ms: u32) {
        self.call_out_left = self.call_out_left.saturating_sub(ms);
        self.sweep_left = self.sweep_left.saturating_sub(ms);
        if self.call_out_left == 0 {
            (self.award, self.level) = (None, None);
        }
        if self.sweep_left == 0 {
            self.cleared.clear();
        }
    }

    /// The milliseconds until they look different.
    pub fn due(&self) -> Option<u32> {
        let step = self.sweep_left.checked_sub(1);
        let step = step.map(|left| left % SWEEP_STEP_MS + 1);
        step.or((self.call_out_left > 0).then_some(self.call_out_left))
    }

    /// The columns of a cleared row that the sweep has left behind, on its way out from the middle.
    pub fn swept(&self, width: i32) -> Range<i32> {
        let steps_left = self.sweep_left.div_ceil(SWEEP_STEP_MS);
        let lit = ((width as u32).div_ceil(2) * steps_left).div_ceil(SWEEP_STEPS) as i32;
        lit..width - lit
    }
}
