//! The modes that come with the game, and how menus group them.

use super::{Garbage, Goal, Mode, Rank};

const MINUTE_MS: u32 = 60_000;

/// One line of a mode menu: a mode and its lengths.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Family {
    /// The name that `--mode` takes for its usual variant.
    pub name: String,
    /// The name that players see.
    pub title: String,
    /// One sentence on how it is played.
    pub about: String,
    /// The preset that it is played under, if it has one of its own.
    pub rules: Option<&'static str>,
    /// Each variant with a short label. There is at least one.
    variants: Vec<(String, Mode)>,
    usual: usize,
}

impl Family {
    /// A family of one mode.
    pub fn new(mode: Mode, about: impl Into<String>) -> Self {
        Self {
            name: mode.name.clone(),
            title: mode.title.clone(),
            about: about.into(),
            rules: None,
            variants: vec![(String::new(), mode)],
            usual: 0,
        }
    }

    /// The built-in families for one board, in menu order.
    pub fn built_in() -> Vec<Self> {
        vec![
            Self::of(
                "Marathon",
                "Score all you can while the pieces fall faster every ten lines.",
                [
                    ("150 lines".into(), Mode::marathon()),
                    ("Endless".into(), Mode::endless()),
                ],
                0,
            ),
            Self::of(
                "Sprint",
                "Clear the lines as fast as you can.",
                [20, 40, 100].map(|lines| (format!("{lines} lines"), Mode::sprint(lines))),
                1,
            ),
            Self::of(
                "Ultra",
                "Score all you can before time runs out. Quads, spins and chains pay best.",
                [2, 3].map(|minutes| (format!("{minutes} minutes"), Mode::ultra(minutes))),
                0,
            ),
            Self::of(
                "Dig",
                "Clear your way down through the garbage, against the clock.",
                [10, 18, 100].map(|rows| (format!("{rows} rows"), Mode::dig(rows))),
                0,
            ),
            Self::new(
                Mode::survival(),
                "Garbage rises ever faster. Attack cancels it. Last as long as you can.",
            ),
            Self::new(
                Mode::zen(),
                "No goal and no losing. It resumes where you left it.",
            ),
            Self::new(
                Mode::classic(),
                "The 1989 console rules: one preview, no hold, no hard drop, no kicks.",
            )
            .under("classic"),
            Self::new(
                Mode::master(),
                "Arcade rules. Reach level 999, under gravity that climbs to instant.",
            )
            .under("master"),
            Self::new(
                Mode::invisible(),
                "Pieces vanish as they lock. Clear 40 lines from memory.",
            ),
            Self::new(
                Mode::daily(),
                "Three minutes, and the same pieces for everyone today.",
            )
            .under("modern"),
        ]
    }

    /// The family for two boards, which a front end lists if it can play a [`Match`](crate::Match).
    pub fn versus() -> Self {
        Self::of(
            "Versus",
            "Clear lines to send garbage, and outlast a bot or a friend.",
            [1, 2, 3, 5].map(|rounds| (format!("First to {rounds}"), Mode::versus(rounds))),
            1,
        )
    }

    /// Each variant with a short label, such as "40 lines".
    pub fn variants(&self) -> &[(String, Mode)] {
        &self.variants
    }

    /// The index of the variant that the family's own name stands for.
    pub fn usual(&self) -> usize {
        self.usual
    }

    /// The variant with this name, or the usual one for the family's name, in any letter case.
    pub fn find(&self, name: &str) -> Option<&Mode> {
        let mut modes = self.variants.iter().map(|(_, mode)| mode);
        if self.name.eq_ignore_ascii_case(name) {
            return modes.nth(self.usual);
        }
        modes.find(|mode| mode.name.eq_ignore_ascii_case(name))
    }

    fn of(
        title: &str,
        about: &str,
        variants: impl Into<Vec<(String, Mode)>>,
        usual: usize,
    ) -> Self {
        Self {
            name: title.to_lowercase(),
            title: title.into(),
            about: about.into(),
            rules: None,
            variants: variants.into(),
            usual,
        }
    }

    fn under(self, preset: &'static str) -> Self {
        let rules = Some(preset);
        Self { rules, ..self }
    }
}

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
