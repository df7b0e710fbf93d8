//! How menus group the modes.

use super::Mode;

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
