//! The score phase: points, chains, figures and attack.

use super::{Game, Locked, Report};
use crate::ruleset::spec::{Formula, LevelRule};
use crate::{Award, Clear, Event, Spin};

impl Game {
    #[inline]
    pub(super) fn score_phase(&mut self, mut report: impl FnMut(Event)) {
        self.add_drop_points();
        if (self.now.locked.is_some() || self.now.lines > 0) && self.over.is_none() {
            self.score_lock(&mut report);
        }
    }

    #[inline]
    pub(super) fn add_drop_points(&mut self) {
        if self.now.drop_points > 0 && self.rules.spec().score.formula == Formula::Table {
            let score = &mut self.position.tally.score;
            *score = score.saturating_add(std::mem::take(&mut self.now.drop_points));
        }
    }

    fn score_lock(&mut self, report: Report) {
        let (locked, lines) = (self.now.locked, self.now.lines);
        let clear = Clear {
            piece: locked.map(|locked| locked.pose.piece),
            lines,
            spin: locked.map_or(Spin::None, |locked| locked.spin),
            all_clear: lines > 0 && self.position.matrix.is_empty(),
            dug: self.now.dug > 0,
            time_ms: self.clock.time_ms(),
        };
        let mut award = self.rules.award_for(clear, &mut self.position.chain);
        if let Some(attack) = (self.now.scripted_attack).filter(|lines| *lines != award.attack) {
            (award.attack, award.surge, award.sent_apart) = (attack, 0, 0);
        }
        let reached = self.count_lines(lines);
        let spec = self.rules.spec();
        award.points = match spec.score.formula {
            Formula::Table => {
                let level = match spec.levels.rule {
                    LevelRule::Classic | LevelRule::ClassicDecimal => reached,
                    LevelRule::Lines | LevelRule::Master => self.position.tally.level,
                };
                // Rules that count levels from 0 multiply by one more.
                let factor = u64::from(level) + u64::from(spec.levels.first == 0);
                award.points.saturating_mul(factor)
            }
            Formula::Master => self.master_points(&award, locked, reached),
        };

        let tally = &mut self.position.tally;
        tally.score = tally.score.saturating_add(award.points);
        tally.lines = tally.lines.saturating_add(lines);
        tally.attack = tally.attack.saturating_add(award.attack);
        tally.dug = tally.dug.saturating_add(self.now.dug);
        tally.quads += u32::from(lines >= 4);
        tally.spins += u32::from(lines > 0 && award.spin != Spin::None);
        tally.all_clears += u32::from(award.all_clear);
        tally.best_combo = tally.best_combo.max(award.combo);
        report(Event::Scored(award));

        self.reach_level(reached, report);
        self.send_attack(&award, report);
    }

    /// The arcade formula, which docs/rulesets.md spells out.
    fn master_points(&mut self, award: &Award, locked: Option<Locked>, reached: u32) -> u64 {
        let lines = u64::from(award.lines);
        let combo = &mut self.position.master_combo;
        if lines == 0 {
            *combo = 1;
            return 0;
        }
        *combo += 2 * lines - 2;
        let level = self.position.tally.level;
        let lock_delay = self.rules.spec().lock.delay.at(level);
        let dropped = locked.map_or(0, |locked| {
            u64::from(locked.soft_frames) + 2 * u64::from(locked.hard_rows)
        });
        let speed = locked.map_or(0, |locked| lock_delay.saturating_sub(locked.frames_in_play));
        let bravo = if award.all_clear { 4 } else { 1 };
        let base = (u64::from(level) + lines).div_ceil(4) + dropped;
        let bonus = u64::from(reached.div_ceil(2)) + 7 * u64::from(speed);
        (base * lines * bravo)
            .saturating_mul(*combo)
            .saturating_add(bonus)
    }
}
