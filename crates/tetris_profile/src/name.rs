//! Names that come from files.

use serde::{Deserialize, Deserializer};

/// A name from a file, made printable and cut to a length that fits a screen.
pub(crate) fn tidy(name: &str) -> String {
    const LONGEST: usize = 64;
    // Opening the records tidies three names for each game, and nearly all are plain.
    if name.len() <= LONGEST && name.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return name.to_owned();
    }
    let cut = |text: &str| text.chars().take(LONGEST).collect::<String>();
    cut(&savefile::printable(&cut(name)))
}

/// Reads a name, and makes it [`tidy`].
pub(crate) fn tidied<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    String::deserialize(deserializer).map(|name| tidy(&name))
}
