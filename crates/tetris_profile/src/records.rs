//! Every finished game, and the bests among them.

use std::collections::HashMap;

use jiff::Timestamp;
use savefile::Log;
use tetris_logic::{Mode, Ruleset};

use crate::name::tidy;
use crate::record::match_title;
use crate::{Choice, Error, Profile, Record, daily, fingerprint};

const VERSION: u32 = 1;

/// A player's finished games, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<Record>);

/// The games of one mode, or the matches against one opponent, under one ruleset.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Group<'a> {
    /// The mode's name.
    pub mode: &'a str,
    /// The mode's title.
    pub title: &'a str,
    /// The ruleset's name.
    pub rules: &'a str,
    /// What tells the ruleset from others of its name. A preset has none.
    pub fingerprint: Option<&'a str>,
    /// The games, oldest first. There is at least one.
    pub games: Vec<&'a Record>,
    /// The best of them. In Daily it is the best of the last day played.
    pub best: Option<&'a Record>,
}

impl Group<'_> {
    /// The matches won and the matches lost, if these are matches.
    pub fn wins_and_losses(&self) -> Option<[usize; 2]> {
        let standings = || self.games.iter().filter_map(|game| game.standing);
        let won_by = |side| standings().filter(|one| one.winner() == Some(side)).count();
        standings().next().map(|_| [0, 1].map(won_by))
    }

    /// Its best, or for matches the wins and losses, such as "3 won, 1 lost".
    pub fn headline(&self) -> Option<String> {
        match self.wins_and_losses() {
            Some([won, lost]) => Some(format!("{won} won, {lost} lost")),
            None => self.best.map(Record::headline),
        }
    }
}

/// A mode's name or a match's title, a ruleset's name and its fingerprint.
type GroupKey<'a> = (&'a str, &'a str, Option<&'a str>);

impl Profile {
    /// Reads the records, with an error for each line that could not be read.
    pub fn records(&self) -> (Records, Vec<Error>) {
        match self.log().read() {
            Ok(mut contents) => {
                // They are in order unless a clock was changed, or two files were joined.
                if !contents.entries.is_sorted_by_key(|record| record.date) {
                    contents.entries.sort_by_cached_key(|record| record.date);
                }
                let problems = contents.problems.into_iter().map(Error::from);
                (Records(contents.entries), problems.collect())
            }
            Err(error) => (Records::default(), vec![error.into()]),
        }
    }

    pub(crate) fn log(&self) -> Log<Record> {
        Log::new(self.folder().join("records.jsonl"), VERSION)
    }
}

impl Records {
    /// Every game, oldest first.
    pub fn all(&self) -> &[Record] {
        &self.0
    }

    /// Adds a game to this list. It is [`Profile::keep`] that saves one.
    pub fn push(&mut self, record: Record) {
        let place = self.0.partition_point(|other| other.date <= record.date);
        self.0.insert(place, record);
    }

    /// The best game of this mode under these rules. In Daily it is today's best.
    pub fn best(&self, mode: &Mode, rules: &Ruleset) -> Option<&Record> {
        let (mode, name) = (tidy(&mode.name), tidy(rules.name()));
        let fingerprint = fingerprint::of(rules);
        let today = daily::seed(Timestamp::now());
        self.best_in((&mode, &name, fingerprint.as_deref()), today)
    }

    /// The matches of this mode's family against this opponent under these rules, if there are any.
    pub fn against(&self, choice: &Choice) -> Option<Group<'_>> {
        let title = match_title(&choice.mode.title, &choice.opponent);
        let (rules, fingerprint) = (tidy(choice.rules.name()), fingerprint::of(&choice.rules));
        let wanted = (&*title, &*rules, fingerprint.as_deref());
        (self.groups().into_iter()).find(|group| key(group.games[0]) == wanted)
    }

    /// The game that a file in `replays/` belongs to.
    pub fn of_replay(&self, file_name: &str) -> Option<&Record> {
        let mut newest_first = self.0.iter().rev();
        newest_first.find(|record| record.replay.as_deref() == Some(file_name))
    }

    /// The games by mode and ruleset, with the group that was played last first.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let mut groups = Vec::new();
        let mut places = HashMap::new();
        for record in self.0.iter().rev() {
            let place = *places.entry(key(record)).or_insert_with(|| {
                groups.push(Group {
                    mode: &record.mode,
                    title: &record.title,
                    rules: &record.rules,
                    fingerprint: record.fingerprint.as_deref(),
                    games: Vec::new(),
                    best: None,
                });
                groups.len() - 1
            });
            groups[place].games.push(record);
        }
        for group in &mut groups {
            let last_seed = group.games[0].seed;
            group.games.reverse();
            group.best = best_of(group.games.iter().copied(), last_seed);
        }
        groups
    }

    /// The best that `record` competes with.
    pub(crate) fn rival(&self, record: &Record) -> Option<&Record> {
        self.best_in(key(record), record.seed)
    }

    fn best_in(&self, group: GroupKey<'_>, daily_seed: u64) -> Option<&Record> {
        let games = self.0.iter().filter(|record| key(record) == group);
        best_of(games, daily_seed)
    }
}

fn key(record: &Record) -> GroupKey<'_> {
    let name = match record.standing {
        Some(_) => &record.title,
        None => &record.mode,
    };
    (name, &record.rules, record.fingerprint.as_deref())
}

/// A Daily game's day is told by its seed, as it may have ended after midnight.
fn best_of<'a>(games: impl Iterator<Item = &'a Record>, daily_seed: u64) -> Option<&'a Record> {
    games
        .filter(|game| game.mode != daily::MODE || game.seed == daily_seed)
        .fold(None, |best, game| game.beats(best).then_some(game).or(best))
}
