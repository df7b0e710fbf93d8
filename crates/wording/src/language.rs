//! The languages, and the one that the whole process speaks.

use std::{fmt, sync::RwLock};

use crate::added::{self, AddedLanguage};

/// A language that phrases can be shown in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `en`, which also stands in for any message that another language lacks.
    #[default]
    English,
    /// `zh-Hans`: Simplified Chinese.
    Chinese,
    /// `en-XA`: English with accented letters, 40% longer. It shows up text that bypasses the
    /// catalogue, and layouts that a longer language would break.
    Pseudo,
    /// One that [`add_languages`](crate::add_languages) read from a player's file.
    Added(&'static AddedLanguage),
}

impl Language {
    /// The languages that need no file.
    pub const BUILT_IN: [Self; 3] = [Self::English, Self::Chinese, Self::Pseudo];

    /// Every language, each tag once. A player's file takes the place of a built-in language.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::from(Self::BUILT_IN);
        for added in added::languages().into_iter().map(Self::Added) {
            match all.iter_mut().find(|known| known.tag() == added.tag()) {
                Some(known) => *known = added,
                None => all.push(added),
            }
        }
        all
    }

    /// The BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
            Self::Pseudo => "en-XA",
            Self::Added(added) => &added.tag,
        }
    }

    /// What its own speakers call it.
    pub fn name(self) -> String {
        let named = match self {
            Self::English => Some("English".into()),
            Self::Chinese => Some("简体中文".into()),
            Self::Pseudo => None,
            Self::Added(added) => (added.name()).or(Self::built_in(self.tag()).map(Self::name)),
        };
        named.unwrap_or_else(|| self.tag().into())
    }

    /// The built-in language with this tag, in any letter case.
    pub(crate) fn built_in(tag: &str) -> Option<Self> {
        (Self::BUILT_IN.into_iter()).find(|language| language.tag().eq_ignore_ascii_case(tag))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.tag())
    }
}

static CURRENT: RwLock<Language> = RwLock::new(Language::English);

/// Chooses the language in which every [`Phrase`](crate::Phrase) is shown from now on.
pub fn set_language(language: Language) {
    *CURRENT.write().expect("no holder of the lock can panic") = language;
}

/// The current language: English, until [`set_language`] is called.
pub fn language() -> Language {
    *CURRENT.read().expect("no holder of the lock can panic")
}
