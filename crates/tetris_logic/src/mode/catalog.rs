//! The modes that come with the game.

use super::{Garbage, Goal, Mode, Rank};

const MINUTE_MS: u32 = 60_000;

impl Mode {
    /// The built-in mode with this name, in any letter case. A name with no number, such as
    /// `sprint`, stands for the usual length.
    pub fn named(name: &str) -> Option<Self> {
        let usual_first = [
            Self::marathon(),
            Self::endless(),
            Self::survival(),
            Self::zen(),
            Self::classic(),
            Self::master(),
            Self::invisible(),
            Self::daily(),
            Self::practice(),
            Self::finesse(),
        ]
        .into_iter()
        .chain([40, 20, 100].map(Self::sprint))
        .chain([2, 3].map(Self::ultra))
        .chain([10, 18, 100].map(Self::dig));
        let is_named = |mode: &Self| {
            let family = mode.name.split('-').next().unwrap_or_default();
            mode.name.eq_ignore_ascii_case(name) || family.eq_ignore_ascii_case(name)
        };
        usual_first
            .chain([2, 1, 3, 5].map(Self::versus))
            .find(is_named)
    }

    /// Files of format version 1 give a built-in mode an English title, and none of the fields
    /// that set Zen, Daily and Finesse apart. This returns today's value for such a mode.
    pub(crate) fn migrated(self) -> Self {
        let is_same = |current: &Self| {
            let as_stored = Self {
                title: self.title.clone(),
                resumes: false,
                daily: false,
                drills_finesse: false,
                ..current.clone()
            };
            as_stored == self
        };
        Self::named(&self.name).filter(is_same).unwrap_or(self)
    }

    fn built_in(name: impl Into<String>) -> Self {
        Self::new(name, "")
    }

    /// 150 lines for score, at rising levels.
    pub fn marathon() -> Self {
        Self::built_in("marathon")
            .with_goal(Goal::Lines(150))
            .with_rising_levels()
    }

    /// Marathon with no last line.
    pub fn endless() -> Self {
        Self::built_in("marathon-endless").with_rising_levels()
    }

    /// This many lines against the clock.
    pub fn sprint(lines: u32) -> Self {
        Self::built_in(format!("sprint-{lines}"))
            .with_goal(Goal::Lines(lines))
            .ranked_by(Rank::Fastest)
    }

    /// This many minutes for score.
    pub fn ultra(minutes: u32) -> Self {
        Self::built_in(format!("ultra-{minutes}"))
            .with_goal(Goal::Time(minutes.saturating_mul(MINUTE_MS)))
    }

    /// This many rows of garbage against the clock.
    pub fn dig(rows: u32) -> Self {
        Self::built_in(format!("dig-{rows}"))
            .with_goal(Goal::Dug(rows))
            .with_garbage(Garbage::Cheese(rows))
            .ranked_by(Rank::Fastest)
    }

    /// As long as possible under rising garbage.
    pub fn survival() -> Self {
        Self::built_in("survival")
            .with_garbage(Garbage::Flood(4000))
            .ranked_by(Rank::Longest)
    }

    /// No goal and no losing.
    pub fn zen() -> Self {
        Self {
            forgiving: true,
            resumes: true,
            ..Self::built_in("zen").ranked_by(Rank::Unranked)
        }
    }

    /// For score until the stack tops out. It goes with the `classic` ruleset.
    pub fn classic() -> Self {
        Self::built_in("classic").with_rising_levels()
    }

    /// Up to level 999. It goes with the `master` ruleset.
    pub fn master() -> Self {
        Self::built_in("master")
            .with_goal(Goal::Level(999))
            .with_rising_levels()
            .ranked_by(Rank::Level)
    }

    /// 40 lines for score, with the stack hidden.
    pub fn invisible() -> Self {
        Self {
            invisible: true,
            ..Self::built_in("invisible").with_goal(Goal::Lines(40))
        }
    }

    /// Three minutes for score, at rising levels. Its seed comes from the date.
    pub fn daily() -> Self {
        Self {
            daily: true,
            ..Self::built_in("daily")
                .with_goal(Goal::Time(3 * MINUTE_MS))
                .with_rising_levels()
        }
    }

    /// A sandbox of twenty lines, in which each piece with a finesse fault is taken back.
    pub fn finesse() -> Self {
        Self {
            name: "finesse".into(),
            drills_finesse: true,
            ..Self::practice().with_goal(Goal::Lines(20))
        }
    }

    /// Against another board, until one has won this many rounds.
    pub fn versus(rounds: u32) -> Self {
        Self::built_in(format!("versus-{rounds}"))
            .with_goal(Goal::Rounds(rounds))
            .ranked_by(Rank::Unranked)
    }

    /// A sandbox with undo and edits.
    pub fn practice() -> Self {
        Self {
            forgiving: true,
            sandbox: true,
            ..Self::built_in("practice").ranked_by(Rank::Unranked)
        }
    }
}
