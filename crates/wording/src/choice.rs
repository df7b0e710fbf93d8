//! Which language to speak: the flag's, or else the setting's, or else the system's.

use std::{error::Error, fmt};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use crate::language::{Language, set_language};

/// The `--language` flag, to flatten into a program's arguments.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub struct LanguageFlag {
    /// The language of the game's text: en, zh-Hans, one in the data folder, or en-XA to test
    /// layouts [default: the one in the settings, or else the system's]
    #[arg(long, value_name = "TAG", env = "WALLKICK_LANGUAGE", global = true)]
    pub language: Option<String>,
    /// Flags that are made in code, as a test's are, give the same words on every machine.
    #[arg(skip = true)]
    follows_the_system: bool,
}

impl LanguageFlag {
    /// Sets the language to start in. `setting` is a tag, or empty for the system's language.
    ///
    /// # Errors
    ///
    /// If the flag names no language. The setting then decides.
    pub fn apply(&self, setting: &str) -> Result<(), UnknownLanguage> {
        self.follow(setting);
        if let Some(tag) = self.language.as_ref().filter(|tag| !tag.trim().is_empty()) {
            set_language(Language::named(tag).ok_or_else(|| UnknownLanguage(tag.clone()))?);
        }
        Ok(())
    }

    /// Sets the language of a setting that the player has just changed, whatever the flag says.
    pub fn follow(&self, setting: &str) {
        let system = || self.follows_the_system.then(Language::of_the_system);
        set_language(Language::named(setting).or_else(system).unwrap_or_default());
    }
}

impl Language {
    /// The language for a tag as people write it, such as `zh-Hans`, `ZH` or `zh_CN.UTF-8`.
    pub fn named(tag: &str) -> Option<Self> {
        let is_exact = |language: &Self| language.tag().eq_ignore_ascii_case(tag.trim());
        (Self::all().into_iter().find(is_exact)).or_else(|| Self::nearest([tag]))
    }

    /// The first of the system's preferred languages that there are words for, or else English.
    pub fn of_the_system() -> Self {
        Self::nearest(sys_locale::get_locales()).unwrap_or_default()
    }

    /// The best language for someone who wants these tags, the most wanted first.
    pub fn nearest(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let parse = |tag: &str| tag.trim().split(['.', '@']).next()?.parse().ok();
        let wanted: Vec<LanguageIdentifier> = (tags.into_iter())
            .filter_map(|tag| parse(tag.as_ref()))
            .filter(|wanted: &LanguageIdentifier| !wanted.language.is_empty())
            .collect();
        let offered = Self::offered();
        let known = Vec::from_iter(offered.iter().filter_map(|one| parse(one.tag())));
        let found = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Lookup);
        let found = found.first()?.to_string();
        offered.into_iter().find(|one| one.tag() == found)
    }

    /// The languages for players, which leaves out `en-XA`.
    fn offered() -> Vec<Self> {
        let mut all = Self::all();
        all.retain(|language| *language != Self::Pseudo);
        all
    }
}

/// The setting that is `by` places on from this one, among the system's language and all others.
pub fn step_setting(setting: &str, by: i32) -> String {
    let tags = Language::offered().into_iter().map(Language::tag);
    let all = Vec::from_iter([""].into_iter().chain(tags));
    let now = Language::named(setting).map_or("", Language::tag);
    let place = all.iter().position(|tag| *tag == now).unwrap_or(0);
    all[(place as i32 + by).rem_euclid(all.len() as i32) as usize].into()
}

/// A tag that names no [`Language`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownLanguage(String);

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let known = Vec::from_iter(Language::all().into_iter().map(Language::tag)).join(", ");
        write!(f, "there is no language {:?}; use one of: {known}", self.0)
    }
}

impl Error for UnknownLanguage {}
