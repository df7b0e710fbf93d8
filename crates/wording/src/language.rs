//! The languages, and the choice of one for the whole process.

use std::{
    error::Error,
    fmt,
    str::FromStr,
    sync::atomic::{AtomicUsize, Ordering},
};

/// A language that phrases can be shown in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// `en`, which also stands in for any message that another language lacks.
    #[default]
    English,
    /// `en-XA`: English with accented letters, 40% longer. It shows up text that bypasses the
    /// catalogue, and layouts that a longer language would break.
    Pseudo,
}

impl Language {
    /// Every language, in the order of the variants.
    pub const ALL: [Self; 2] = [Self::English, Self::Pseudo];

    /// The BCP 47 tag.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Pseudo => "en-XA",
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        (Self::ALL.into_iter())
            .find(|language| language.tag().eq_ignore_ascii_case(tag.trim()))
            .ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}

/// A tag that names no [`Language`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownLanguage(String);

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let known = Language::ALL.map(Language::tag).join(", ");
        write!(f, "there is no language {:?}; use one of: {known}", self.0)
    }
}

impl Error for UnknownLanguage {}

/// An index into [`Language::ALL`].
static CURRENT: AtomicUsize = AtomicUsize::new(0);

/// Chooses the language in which every [`Phrase`](crate::Phrase) is shown from now on.
pub fn set_language(language: Language) {
    CURRENT.store(language as usize, Ordering::Relaxed);
}

/// The current language: English, until [`set_language`] is called.
pub fn language() -> Language {
    Language::ALL[CURRENT.load(Ordering::Relaxed)]
}

/// The `--language` flag, to flatten into a program's arguments.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub struct LanguageFlag {
    /// The language of the game's text: en, or en-XA to test layouts [default: en]
    #[arg(long, value_name = "TAG", env = "WALLKICK_LANGUAGE", global = true)]
    pub language: Option<Language>,
}

impl LanguageFlag {
    /// Makes the flag's language the current one, if the flag was given.
    pub fn apply(&self) {
        if let Some(language) = self.language {
            set_language(language);
        }
    }
}
