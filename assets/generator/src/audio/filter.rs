//! Low-pass and high-pass filtering.

use std::f32::consts::{PI, SQRT_2};

/// A two-pole state-variable filter, which stays stable while its cutoff moves.
#[derive(Default)]
pub struct Filter {
    band_state: f32,
    low_state: f32,
}

/// One sample, split at the cutoff.
pub struct Bands {
    /// What lies below the cutoff.
    pub low: f32,
    /// What lies above it.
    pub high: f32,
}

impl Filter {
    /// Filters the next sample. `cutoff` is in cycles a sample.
    pub fn split(&mut self, input: f32, cutoff: f32) -> Bands {
        // The tangent has a pole at half the sample rate.
        let gain = (PI * cutoff.min(0.45)).tan();
        let feedback = SQRT_2 + gain;
        let high = (input - feedback * self.band_state - self.low_state) / (1.0 + feedback * gain);
        let band = gain * high + self.band_state;
        let low = gain * band + self.low_state;
        self.band_state = band + gain * high;
        self.low_state = low + gain * band;
        Bands { low, high }
    }
}
