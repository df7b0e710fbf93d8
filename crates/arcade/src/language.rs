//! Tells systems that the language has changed, so that they can word their text again.

use bevy::prelude::*;
use wording::Language;

/// A run condition: whether the language is another than when it was last asked.
///
/// A `Text` holds finished words, so whatever outlasts a change of language must be spawned again.
pub fn language_changed(mut last: Local<Option<Language>>) -> bool {
    let now = wording::language();
    last.replace(now).is_some_and(|last| last != now)
}
