//! Durations that a ruleset with its own frame rate inherits from a base in milliseconds.
//!
//! They are converted to its frames, so that half a second of lock delay stays half a second.
//! `Spec::converted` keeps what each was, as a ruleset's bests are filed under those numbers.

use super::spec::Spec;

impl Spec {
    /// Converts each duration whose dotted name `is_inherited` accepts.
    pub(super) fn convert_durations(&mut self, is_inherited: impl Fn(&str) -> bool) {
        for (key, milliseconds) in self.constant_durations() {
            let frames = self.frames(milliseconds);
            if is_inherited(key) && frames != milliseconds {
                self.converted.insert(key.into(), milliseconds);
                self.set_duration(key, frames);
            }
        }
    }

    /// Drops the entries that do not explain their duration, as after an edit of a whole ruleset.
    pub(super) fn forget_stale_conversions(&mut self) {
        let durations = self.constant_durations();
        let mut converted = std::mem::take(&mut self.converted);
        converted.retain(|key, ms| durations.contains(&(key.as_str(), self.frames(*ms))));
        self.converted = converted;
    }

    fn constant_durations(&mut self) -> Vec<(&'static str, u32)> {
        let durations = self.durations().into_iter();
        let constants = durations.filter_map(|(key, value)| Some((key, *value?)));
        constants.collect()
    }

    fn set_duration(&mut self, key: &str, frames: u32) {
        let found = self.durations().into_iter().find(|(name, _)| *name == key);
        if let Some((_, Some(value))) = found {
            *value = frames;
        }
    }

    /// The durations that are not 0 in some preset that counts in milliseconds.
    fn durations(&mut self) -> [(&'static str, Option<&mut u32>); 8] {
        [
            ("gravity.growth_after", Some(&mut self.gravity.growth_after)),
            ("lock.delay", self.lock.delay.constant_mut()),
            ("delays.clear", self.delays.clear.constant_mut()),
            ("handling.das", self.handling.das.constant_mut()),
            ("handling.arr", Some(&mut self.handling.arr)),
            ("handling.soft_drop", Some(&mut self.handling.soft_drop)),
            ("attack.growth_after", Some(&mut self.attack.growth_after)),
            ("garbage.delay", Some(&mut self.garbage.delay)),
        ]
    }
}
