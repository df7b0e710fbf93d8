//! What a player chose to play, and the start that it leads to.

use jiff::Timestamp;
use tetris_logic::{Handling, Mode, Ruleset, Start};

use crate::{Daily, Error, Opponent, Profile, Settings};

/// What a player chose to play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The mode.
    pub mode: Mode,
    /// The ruleset.
    pub rules: Ruleset,
    /// The start level, if it is not the ruleset's first.
    pub level: Option<u32>,
    /// The seed, if each game is not to have a new one.
    pub seed: Option<u64>,
    /// Who plays the other board, if the mode has [rounds](Mode::rounds).
    pub opponent: Opponent,
}

impl Choice {
    /// This mode under these rules, from their first level and with a new seed for each game.
    pub fn new(mode: Mode, rules: Ruleset) -> Self {
        Self {
            mode,
            rules,
            level: None,
            seed: None,
            opponent: Opponent::default(),
        }
    }

    /// The choice for a retry: the same, but Zen begins on an empty matrix and does not resume.
    #[must_use]
    pub fn afresh(&self) -> Self {
        let own_seed = self.mode.resumes.then(new_seed);
        Self {
            seed: self.seed.or(own_seed),
            ..self.clone()
        }
    }
}

impl Profile {
    /// The start of the chosen game, with the player's handling and a countdown.
    ///
    /// Unless the choice has a seed, Daily takes the date's, Zen goes on from where it was left,
    /// and any other mode gets a new one. The error is a warning: the start can still be played.
    pub fn start(&self, choice: &Choice, settings: &Settings) -> (Start, Option<Error>) {
        let mut warning = None;
        let mut left = None;
        if choice.mode.resumes && choice.seed.is_none() {
            let (positions, problems) = self.positions(&choice.mode, &choice.rules);
            left = positions.into_iter().next().map(|position| position.start);
            warning = problems.into_iter().next();
        }
        let mut start = match left {
            Some(start) => start.with_mode(choice.mode.clone()),
            None => Start::new(choice.rules.clone(), choice.mode.clone(), seed(choice)),
        };
        if let Some(level) = choice.level {
            match start.clone().with_level(level) {
                Ok(at_level) => start = at_level,
                Err(error) => warning = Some(Error::Refused(error.to_string())),
            }
        }
        let start = start.with_handling(settings.handling);
        (start.with_countdown(Start::COUNTDOWN_MS), warning)
    }

    /// The starts of both sides of the chosen match. They are dealt the same pieces.
    pub fn starts(&self, choice: &Choice, settings: &Settings) -> ([Start; 2], Option<Error>) {
        let (first, warning) = self.start(choice, settings);
        let second = first.clone().with_handling(match choice.opponent {
            Opponent::Player => settings.player2.handling,
            Opponent::Bot(_) | Opponent::Outside(_) => Handling::default(),
        });
        ([first, second], warning)
    }
}

fn seed(choice: &Choice) -> u64 {
    match choice.seed {
        Some(seed) => seed,
        None if choice.mode.daily => Daily::seed(Timestamp::now()),
        None => new_seed(),
    }
}

/// 48 bits, so that a spreadsheet or a JavaScript program reads it without rounding.
pub(crate) fn new_seed() -> u64 {
    getrandom::u64().expect("the system gives random numbers") >> 16
}
