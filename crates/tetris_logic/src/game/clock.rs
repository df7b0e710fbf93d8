//! Ticks, and the frames that fall on them.

/// Frame n runs on tick ⌈1000 n / rate⌉, counted from the end of the countdown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    ticks: u32,
    countdown: u32,
    frame: i64,
    /// The share of a frame that has passed, which gains `per_tick` and wraps at `per_frame`.
    phase: i64,
    per_tick: i64,
    per_frame: i64,
    stopped: bool,
}

impl Clock {
    pub fn new([frames, seconds]: [i64; 2], countdown: u32) -> Self {
        let (per_tick, per_frame) = (frames, 1000 * seconds);
        let elapsed = -i64::from(countdown) * per_tick;
        Self {
            ticks: 0,
            countdown,
            frame: elapsed.div_euclid(per_frame),
            phase: elapsed.rem_euclid(per_frame),
            per_tick,
            per_frame,
            stopped: false,
        }
    }

    #[inline]
    pub fn advance(&mut self) {
        if self.stopped {
            return;
        }
        self.ticks = self.ticks.saturating_add(1);
        self.phase += self.per_tick;
        if self.phase >= self.per_frame {
            self.phase -= self.per_frame;
            self.frame += 1;
        }
    }

    pub fn stop(&mut self) {
        self.stopped = true;
    }

    #[inline]
    pub fn on_frame(&self) -> bool {
        self.phase < self.per_tick
    }

    pub fn frames_within(&self, ticks: u32) -> u32 {
        let Some(later) = ticks.checked_sub(1) else {
            return 0;
        };
        let phase = i128::from(self.phase) + i128::from(later) * i128::from(self.per_tick);
        u32::from(self.on_frame()) + (phase / i128::from(self.per_frame)) as u32
    }

    pub fn frame(&self) -> i64 {
        self.frame
    }

    #[inline]
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    #[inline]
    pub fn countdown_left(&self) -> u32 {
        self.countdown.saturating_sub(self.ticks)
    }

    #[inline]
    pub fn time_ms(&self) -> u32 {
        self.ticks.saturating_sub(self.countdown)
    }

    /// The time played once this tick is done.
    #[inline]
    pub fn time_after_tick(&self) -> u32 {
        self.ticks.saturating_add(1).saturating_sub(self.countdown)
    }
}
