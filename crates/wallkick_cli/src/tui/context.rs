//! What every screen shares.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use tetris_logic::Scores;
use tetris_profile::{Error, Kept, Pending, Profile, Saver, Settings};
use tetris_session::online::Network;
use tetris_session::progress::{Achievements, Progress};
use tetris_session::{
    Background, Catalogue, Launch, Library, Phrase, Recovery, Setups, sum_up, text,
};
use wording::LanguageFlag;

use super::in_room::InRoom;
use super::keyboard::Keyboard;
use super::theme::Theme;

/// A read that takes no longer than this is waited for, so that no screen shows empty first.
pub const BRIEF_WAIT: Duration = Duration::from_millis(80);

/// Something that the player must read before going on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    News(Phrase),
    Problem(Phrase),
}

pub struct Context {
    pub saver: Saver,
    /// Change them through [`Context::change_settings`].
    pub settings: Settings,
    pub library: Library,
    pub setups: Setups,
    pub recovery: Recovery,
    /// The `--record` flag.
    pub record_to: Option<PathBuf>,
    /// The flags that limit the network.
    pub network: Network,
    /// The online room that the player is in.
    pub room: Option<InRoom>,
    /// The score of the last match in the room that they left.
    pub last_score: Option<Scores>,
    pub theme: Theme,
    pub keyboard: Keyboard,
    pub notices: VecDeque<Notice>,
    /// What the terminal is to put on the clipboard, before the next frame.
    pub to_copy: Option<String>,
    language: LanguageFlag,
    /// The library, until it has been read.
    reading: Option<Pending<(Library, Vec<Phrase>)>>,
    /// What the replays of older games hold, while they are examined.
    examining: Option<Background<Achievements>>,
    /// The games that are on their way to the disk, oldest first.
    keeping: VecDeque<Pending<Kept>>,
    last_kept: Option<Kept>,
    /// A file that refuses one save usually refuses the next, and is reported once.
    last_refusal: Option<Phrase>,
}

impl Context {
    /// Checks the flags and reads the settings.
    pub fn open(launch: &Launch, catalogue: &Catalogue, theme: Theme) -> Result<Self, Error> {
        let profile = Profile::open(launch.data_dir.clone())?;
        let settings = profile.settings();
        let typo = sum_up(settings.as_ref().err().as_slice());
        let typo = typo.map(|cause| Notice::Problem(text!("settings-defaults", cause = cause)));
        let mut setups = Setups::new(catalogue, launch, &profile)?;
        let unread = setups.warning.take().map(Notice::Problem);
        Ok(Self {
            setups,
            saver: Saver::new(profile),
            settings: settings.unwrap_or_default(),
            library: Library::default(),
            recovery: Recovery::default(),
            record_to: launch.record.clone(),
            network: launch.network.clone(),
            room: None,
            last_score: None,
            theme,
            keyboard: Keyboard::default(),
            notices: typo.into_iter().chain(unread).collect(),
            to_copy: None,
            language: launch.language.clone(),
            reading: None,
            examining: None,
            keeping: VecDeque::new(),
            last_kept: None,
            last_refusal: None,
        })
    }

    /// Recovers the games that were cut short, and starts to read the records and the rulesets.
    pub fn read_games(&mut self) {
        self.recovery = Recovery::run(self.profile());
        // With a game to continue, the menu gives the news beside it.
        let news = (self.recovery.news).take_if(|_| self.recovery.offer.is_none());
        self.notices.extend(news.map(Notice::News));
        let lost = self.recovery.warning.take();
        self.warn(lost);
        // A setup must offer these at once, however long the records take.
        self.library.rulesets = self.profile().rulesets().0;
        self.reading = Some(self.saver.run(Library::read));
    }

    /// Gives the library a moment to arrive, so that a menu does not show without it first.
    pub fn wait_for_library(&mut self) {
        self.poll_library(BRIEF_WAIT);
    }

    /// Takes in the library, and what older replays add to it. Returns whether either has come.
    fn poll_library(&mut self, wait: Duration) -> bool {
        if let Some(found) = self.examining.as_ref().and_then(Background::get) {
            self.library.progress.catch_up(found);
            self.examining = None;
            return true;
        }
        let Some(read) = self.reading.as_ref().and_then(|job| job.poll_for(wait)) else {
            return false;
        };
        let failed = |error: Error| (Library::default(), vec![error.to_string().into()]);
        let (library, warnings) = read.unwrap_or_else(failed);
        (self.library, self.reading) = (library, None);
        self.warn(warnings);
        if self.library.progress.is_behind() {
            let profile = self.profile().clone();
            self.examining = Some(Background::start(move || {
                Progress::examine_replays(&profile)
            }));
        }
        true
    }

    /// Asks the terminal to put this on the clipboard, and shows it, as not every terminal can.
    pub fn copy(&mut self, words: &Phrase) {
        self.to_copy = Some(words.to_string());
        self.notices
            .push_back(Notice::News(text!("term-copied", words = words)));
    }

    pub fn profile(&self) -> &Profile {
        self.saver.profile()
    }

    pub fn warn(&mut self, problems: impl IntoIterator<Item = Phrase>) {
        self.notices
            .extend(problems.into_iter().map(Notice::Problem));
    }

    /// Changes the settings, and has them saved.
    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let before = self.settings.clone();
        let result = change(&mut self.settings);
        if self.settings.language != before.language {
            self.language.follow(&self.settings.language);
        }
        if self.settings != before {
            self.saver.save_settings(before, self.settings.clone());
        }
        result
    }

    /// Follows the saving of a game that has ended or been left.
    pub fn keep(&mut self, game: Option<Pending<Kept>>) {
        self.keeping.extend(game);
    }

    /// What saving the latest game found, once that is known. It is given only once.
    pub fn take_kept(&mut self) -> Option<Kept> {
        self.last_kept.take_if(|_| self.keeping.is_empty())
    }

    /// Takes in what the saver has done. Returns whether that includes a game or the library.
    pub fn poll_saver(&mut self) -> bool {
        let has_read = self.poll_library(Duration::ZERO);
        // A game that was added before the library came would be lost from it.
        if self.reading.is_some() {
            return false;
        }
        let (mut problems, before) = (self.saver.problems(), self.keeping.len());
        while let Some(result) = self.keeping.front().and_then(Pending::poll) {
            self.keeping.pop_front();
            self.last_kept = result.map_err(|error| problems.push(error)).ok();
            if let Some(kept) = &self.last_kept {
                self.library.add(kept);
                problems.extend(kept.problems.iter().cloned());
            }
        }
        let has_kept = self.keeping.len() < before;
        problems.dedup();
        let refusal = sum_up(&problems).map(|cause| text!("not-saved", cause = cause));
        if refusal.is_some() && (has_kept || refusal != self.last_refusal) {
            self.last_refusal.clone_from(&refusal);
            self.warn(refusal);
        }
        has_kept || has_read
    }

    /// Waits for the disk, and returns what it refused of these last saves.
    pub fn finish_saving(&mut self) -> Option<Phrase> {
        self.saver.wait();
        (self.last_refusal, self.notices) = Default::default();
        self.poll_saver();
        self.last_refusal.take()
    }
}
