//! The choices before a game: its length, rules, start level and opponent.

use tetris_profile::{Error, Opponent, Profile, Records, SavedPosition, Settings};
use wording::Phrase;

use crate::bot_player::BotPlayer;
use crate::catalogue::{Catalogue, Family};
use crate::choice::Choice;
use crate::launch::Launch;
use crate::library::Library;
use crate::{names, numbers, text};

/// One thing to choose before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// Who plays the other board.
    Opponent,
    /// Which mode of the family.
    Length,
    /// The ruleset.
    Rules,
    /// The start level.
    Level,
    /// Which saved game to go on with.
    Position,
}

impl Field {
    /// What players call it.
    pub fn title(self) -> Phrase {
        match self {
            Self::Opponent => text!("setup-opponent"),
            Self::Length => text!("setup-length"),
            Self::Rules => text!("setup-rules"),
            Self::Level => text!("setup-level"),
            Self::Position => text!("setup-position"),
        }
    }
}

/// A family, and what the player has chosen of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// The family.
    pub family: Family,
    /// The game that Start would begin.
    pub choice: Choice,
    positions: Vec<SavedPosition>,
}

impl Setup {
    /// The fields that apply to it, in menu order.
    pub fn fields(&self) -> Vec<Field> {
        let mode = &self.choice.mode;
        let is_match = mode.rounds().is_some();
        let fields = [
            (Field::Opponent, is_match),
            (Field::Length, self.family.lengths().len() > 1),
            (Field::Rules, self.family.offers_rules),
            (Field::Position, mode.resumes),
            (Field::Level, !is_match),
        ];
        let offered = fields.into_iter().filter(|(_, offered)| *offered);
        offered.map(|(field, _)| field).collect()
    }

    /// What a field is set to.
    pub fn value(&self, field: Field) -> Phrase {
        let choice = &self.choice;
        match field {
            Field::Opponent => names::opponent(&choice.opponent),
            Field::Length => (self.family.find(&choice.mode.name))
                .map_or_else(Phrase::default, |length| length.label.clone()),
            Field::Rules => savefile::printable(choice.rules.name()).into(),
            Field::Level => choice.start_level().to_string().into(),
            Field::Position => match choice.position.and_then(|index| self.positions.get(index)) {
                Some(saved) => text!("points", points = numbers::grouped(saved.score)),
                None => text!("setup-new-game"),
            },
        }
    }

    /// The player's best, and what to expect of this game.
    pub fn notes(&self, records: &Records) -> Vec<Phrase> {
        let choice = &self.choice;
        let mut notes = Vec::new();
        if choice.mode.rounds().is_some() {
            let matches = records.against(&choice.mode, &choice.opponent, &choice.rules);
            let record = matches.as_ref().and_then(names::group_headline);
            notes.extend(record.map(|record| text!("setup-matches", record = record)));
            notes.push(BotPlayer::describe(&choice.opponent, &choice.rules));
        } else {
            let best = records.best(&choice.mode, &choice.rules);
            notes.extend(best.map(|best| text!("setup-best", best = names::headline(best))));
            let raised = choice.start_level() > *choice.rules.start_levels().start();
            notes.push(match choice.rules.fixes_handling() {
                _ if raised && choice.mode.start_level_helps() => text!("setup-level-helps"),
                true => text!("setup-fixed-handling"),
                false => text!("setup-own-handling"),
            });
        }
        notes.extend(choice.seed.map(|seed| text!("setup-seed", seed = seed)));
        notes
    }

    /// Looks for saved games to go on with. Call it when the setup comes into view.
    pub fn read_positions(&mut self, profile: &Profile) {
        if self.choice.mode.resumes && self.choice.seed.is_none() {
            self.positions = profile.positions(&self.choice.mode, &self.choice.rules).0;
            self.choice.position = Some(0);
        }
    }
}

/// What a [`Field`] can be stepped through.
#[derive(Clone, Copy, Debug)]
pub struct Alternatives<'a> {
    /// For the saved games.
    pub profile: &'a Profile,
    /// For the rulesets.
    pub library: &'a Library,
    /// For the outside bots.
    pub settings: &'a Settings,
    /// Whether the front end can seat a second person.
    pub two_players: bool,
}

/// The [`Setup`] of every family, which lasts while the program runs.
#[derive(Clone, Debug)]
pub struct Setups {
    setups: Vec<Setup>,
    last: usize,
    /// The game that the flags asked for. Its rules may be a file from anywhere.
    flagged: Choice,
}

impl Setups {
    /// Each family's usual game, changed by whichever flags apply to it.
    pub fn new(catalogue: &Catalogue, launch: &Launch, profile: &Profile) -> Result<Self, Error> {
        let flagged = launch.choice(profile, catalogue)?;
        let setup = |family: &Family| {
            let mut choice = flagged.clone();
            if family.find(&flagged.mode.name).is_none() {
                choice.mode = family.usual().mode.clone();
                if launch.rules.is_none() || !family.offers_rules {
                    choice.rules = family.ruleset();
                }
                let levels = choice.rules.start_levels();
                let is_match = choice.mode.rounds().is_some();
                (choice.level).take_if(|level| is_match || !levels.contains(level));
                choice.seed.take_if(|_| choice.mode.daily);
            }
            let (family, positions) = (family.clone(), Vec::new());
            Setup {
                family,
                choice,
                positions,
            }
        };
        Ok(Self {
            setups: catalogue.families().iter().map(setup).collect(),
            last: (catalogue.find(&flagged.mode.name)).map_or(0, |(index, _)| index),
            flagged,
        })
    }

    /// In the catalogue's order.
    pub fn all(&self) -> &[Setup] {
        &self.setups
    }

    /// The place of the one that was [selected](Self::select) last, or that the flags asked for.
    pub fn selected_index(&self) -> usize {
        self.last
    }

    /// The one that was selected last.
    pub fn selected(&self) -> &Setup {
        &self.setups[self.last]
    }

    /// Turns to the setup at this place.
    pub fn select(&mut self, index: usize, profile: &Profile) {
        self.last = index.min(self.setups.len() - 1);
        self.setups[self.last].read_positions(profile);
    }

    /// Moves a field of the selected setup on by this many places, going round.
    pub fn step(&mut self, field: Field, by: i32, among: Alternatives) {
        let setup = &mut self.setups[self.last];
        let choice = &mut setup.choice;
        match field {
            Field::Opponent => {
                let mut opponents = Opponent::all(among.settings);
                opponents.retain(|one| among.two_players || *one != Opponent::Player);
                choice.opponent = cycle(&opponents, &choice.opponent, by);
            }
            Field::Length => {
                let lengths = setup.family.lengths().iter();
                let modes: Vec<_> = lengths.map(|length| length.mode.clone()).collect();
                choice.mode = cycle(&modes, &choice.mode, by);
            }
            Field::Level => {
                let level = cycle(&choice.rules.menu_levels(), &choice.start_level(), by);
                choice.level = Some(level);
            }
            Field::Position => {
                let saved = (0..setup.positions.len()).map(Some);
                choice.position = cycle(
                    &saved.chain([None]).collect::<Vec<_>>(),
                    &choice.position,
                    by,
                );
            }
            Field::Rules => {
                let mut rulesets = among.library.rulesets.clone();
                if !rulesets.contains(&self.flagged.rules) {
                    rulesets.push(self.flagged.rules.clone());
                }
                let (rules, usual) = (cycle(&rulesets, &choice.rules, by), setup.family.rules);
                // The families that usually share their rules go on sharing them.
                for setup in &mut self.setups {
                    if setup.family.offers_rules && setup.family.rules == usual {
                        (setup.choice.rules, setup.choice.level) = (rules.clone(), None);
                    }
                }
                self.setups[self.last].read_positions(among.profile);
            }
        }
    }
}

/// The value `by` places on from `current`, going round. From any other value, it is the first.
pub fn cycle<T: Clone + PartialEq>(values: &[T], current: &T, by: i32) -> T {
    let index = values.iter().position(|value| value == current);
    let next = index.map_or(0, |index| {
        (index as i32 + by).rem_euclid(values.len() as i32)
    });
    values.get(next as usize).unwrap_or(current).clone()
}
