//! How the level rises.

use super::{Game, Report};
use crate::Event;
use crate::ruleset::spec::{LevelRule, Levels};

const MASTER_LAST_LEVEL: u32 = 999;

/// The lines from the start to the first level-up.
pub(super) fn first_step(levels: &Levels, start: u32) -> u32 {
    match levels.rule {
        LevelRule::Classic => levels.lines * (start + 1).min(start.saturating_sub(5).max(10)),
        LevelRule::Lines | LevelRule::Master => levels.lines,
    }
}

impl Game {
    pub(super) fn level_for_lines(&mut self, lines: u32, report: Report) {
        let levels = &self.rules.spec().levels;
        let mut level = self.position.tally.level;
        if levels.rule == LevelRule::Master {
            level = (level + lines).min(MASTER_LAST_LEVEL);
        } else {
            for _ in 0..lines {
                self.position.lines_to_level -= 1;
                if self.position.lines_to_level == 0 {
                    self.position.lines_to_level = levels.lines;
                    level += 1;
                }
            }
        }
        self.reach_level(level, report);
    }

    /// In `master` each new piece is a level, but only a clear passes a level stop.
    pub(super) fn level_for_piece(&mut self, report: Report) {
        let tally = self.position.tally;
        let stopped = tally.level % 100 == 99 || tally.level + 1 == MASTER_LAST_LEVEL;
        if self.rules.spec().levels.rule == LevelRule::Master && tally.pieces > 0 && !stopped {
            self.reach_level(tally.level + 1, report);
        }
    }

    fn reach_level(&mut self, level: u32, report: Report) {
        if !self.mode.levels_rise {
            return;
        }
        let spec = self.rules.spec();
        let before = std::mem::replace(&mut self.position.tally.level, level);
        self.fall_rate = spec.fall_rate(level);
        let milestone = spec.levels.rule.milestone();
        if level / milestone > before / milestone {
            report(Event::LevelUp { level });
        }
    }
}
