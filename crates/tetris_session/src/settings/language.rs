//! The player's language.

use tetris_profile::{Profile, Settings};
use wording::{Language, LanguageFlag, Phrase, UnknownLanguage};

use crate::library::sum_up;
use crate::text;

/// Reads the player's own languages, and sets the one to start in. Returns a warning of any file
/// that is at fault.
///
/// # Errors
///
/// If the flag names no language.
pub fn start_language(
    flag: &LanguageFlag,
    profile: &Profile,
    settings: &Settings,
) -> Result<Option<Phrase>, UnknownLanguage> {
    let faults = wording::add_languages(profile.folder());
    flag.apply(&settings.language)?;
    Ok(sum_up(&faults))
}

pub(super) fn title(settings: &Settings) -> Phrase {
    let named = Language::named(&settings.language);
    named.map_or(text!("language-of-the-system"), |one| one.name().into())
}
