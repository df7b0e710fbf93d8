//! What every screen shares.

use std::collections::VecDeque;
use std::fmt::Display;

use tetris_logic::{Family, Key, Mode};
use tetris_profile::{Action, Error, Kept, Launch, Played, Profile, Records, Settings};

use super::keyboard::Keyboard;
use super::theme::{Colours, Theme};

pub struct Context {
    pub launch: Launch,
    pub profile: Profile,
    pub families: Vec<Family>,
    pub settings: Settings,
    pub records: Records,
    pub theme: Theme,
    pub keyboard: Keyboard,
    /// Problems that the player has yet to read.
    pub notices: VecDeque<String>,
    /// Whether a game has been kept since the program started.
    pub has_kept: bool,
}

impl Context {
    pub fn open(launch: Launch, colours: Colours, ascii: bool) -> Result<Self, Error> {
        let profile = Profile::open(launch.data_dir.clone())?;
        let (settings, (records, problems)) = (profile.settings(), profile.records());
        let mut families = Family::built_in();
        families.push(Family::versus());
        let about = "No gravity and no losing. Undo any piece and try it again.";
        families.push(Family::new(Mode::practice(), about));
        let mut context = Self {
            launch,
            profile,
            families,
            settings: settings.clone().unwrap_or_default(),
            records,
            theme: Theme::new(colours, ascii),
            keyboard: Keyboard::default(),
            notices: VecDeque::new(),
            has_kept: false,
        };
        let typo = settings.err();
        context.report(typo.map(|error| format!("{error}. Using the default settings for now.")));
        context.report(problems);
        Ok(context)
    }

    /// The keys that are down and shift, by name. They charge during the next countdown.
    pub fn held_directions(&self) -> impl Iterator<Item = (&str, Key)> {
        let bound = self.keyboard.down().iter().flat_map(|name| {
            let keys = self.settings.keys.actions(name).filter_map(Action::key);
            keys.map(|key| (name.as_str(), key))
        });
        bound.filter(|(_, key)| matches!(key, Key::Left | Key::Right))
    }

    /// Shows the first of these problems, and counts the rest.
    pub fn report(&mut self, problems: impl IntoIterator<Item = impl Display>) {
        let mut problems = problems.into_iter();
        if let Some(first) = problems.next() {
            let first = savefile::printable(&first.to_string());
            self.notices.push_back(match problems.count() {
                0 => first,
                more => format!("{first} (and {more} more)"),
            });
        }
    }

    /// Saves a game that has ended or been left. No game is running, so this waits for the disk.
    pub fn keep(&mut self, mut played: Played) -> Kept {
        self.has_kept = true;
        played.details.record_to = self.launch.record.clone();
        let kept = self.profile.keep(played);
        if let Some(record) = &kept.record {
            self.records.push(record.clone());
        }
        self.report(&kept.problems);
        kept
    }
}
