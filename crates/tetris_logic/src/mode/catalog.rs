//! The modes that come with the game.

use super::{Family, Garbage, Goal, Mode, Rank};

const MINUTE_MS: u32 = 60_000;

impl Mode {
    /// The built-in mode with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let mut families = Family::built_in().into_iter().chain([Family::versus()]);
        families.find_map(|family| family.find(name).cloned())
    }

    /// 150 lines for score, at rising levels.
    pub fn marathon() -> Self {
        Self::new("marathon", "Marathon")
            .with_goal(Goal::Lines(150))
            .with_rising_levels()
    }

    /// Marathon with no last line.
    pub fn endless() -> Self {
        Self::new("marathon-endless", "Endless Marathon").with_rising_levels()
    }

    /// This many lines against the clock.
    pub fn sprint(lines: u32) -> Self {
        Self::new(format!("sprint-{lines}"), format!("Sprint {lines}"))
            .with_goal(Goal::Lines(lines))
            .ranked_by(Rank::Fastest)
    }

    /// This many minutes for score.
    pub fn ultra(minutes: u32) -> Self {
        Self::new(format!("ultra-{minutes}"), format!("Ultra {minutes} min"))
            .with_goal(Goal::Time(minutes.saturating_mul(MINUTE_MS)))
    }

    /// This many rows of garbage against the clock.
    pub fn dig(rows: u32) -> Self {
        Self::new(format!("dig-{rows}"), format!("Dig {rows}"))
            .with_goal(Goal::Dug(rows))
            .with_garbage(Garbage::Cheese(rows))
            .ranked_by(Rank::Fastest)
    }

    /// As long as possible under rising garbage.
    pub fn survival() -> Self {
        Self::new("survival", "Survival")
            .with_garbage(Garbage::Flood(4000))
            .ranked_by(Rank::Longest)
    }

    /// No goal and no losing.
    pub fn zen() -> Self {
        Self {
            forgiving: true,
            ..Self::new("zen", "Zen").ranked_by(Rank::Unranked)
        }
    }

    /// For score until the stack tops out. It goes with the `classic` ruleset.
    pub fn classic() -> Self {
        Self::new("classic", "Classic").with_rising_levels()
    }

    /// Up to level 999. It goes with the `master` ruleset.
    pub fn master() -> Self {
        Self::new("master", "Master")
            .with_goal(Goal::Level(999))
            .with_rising_levels()
            .ranked_by(Rank::Level)
    }

    /// 40 lines for score, with the stack hidden.
    pub fn invisible() -> Self {
        Self {
            invisible: true,
            ..Self::new("invisible", "Invisible").with_goal(Goal::Lines(40))
        }
    }

    /// Three minutes for score, at rising levels. Its seed comes from the date.
    pub fn daily() -> Self {
        Self::new("daily", "Daily")
            .with_goal(Goal::Time(3 * MINUTE_MS))
            .with_rising_levels()
    }

    /// A sandbox of twenty lines, in which a front end takes back each piece that wastes a key.
    pub fn finesse() -> Self {
        Self {
            name: "finesse".into(),
            title: "Finesse".into(),
            ..Self::practice().with_goal(Goal::Lines(20))
        }
    }

    /// Against another board, until one has won this many rounds.
    pub fn versus(rounds: u32) -> Self {
        Self::new(format!("versus-{rounds}"), "Versus")
            .with_goal(Goal::Rounds(rounds))
            .ranked_by(Rank::Unranked)
    }

    /// A sandbox with undo and edits.
    pub fn practice() -> Self {
        Self {
            forgiving: true,
            sandbox: true,
            ..Self::new("practice", "Practice").ranked_by(Rank::Unranked)
        }
    }
}
