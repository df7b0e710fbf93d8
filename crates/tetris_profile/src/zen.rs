//! Where Zen was left: one position for each ruleset.

use std::path::PathBuf;

use savefile::ErrorKind;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use tetris_logic::{Game, Ruleset, Start};

use crate::profile::new_seed;
use crate::{Error, Profile, fingerprint};

pub(crate) const MODE: &str = "zen";
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    start: T,
}

pub(crate) fn load(profile: &Profile, rules: &Ruleset) -> Result<Option<Start>, Error> {
    let path = path(profile, rules);
    let text = match savefile::read_text(&path, MAX_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        text => text?,
    };
    let damaged = |error| Error::in_file(&path, format!("{error}; delete it to start Zen afresh"));
    let head: Stored<Option<IgnoredAny>> = serde_json::from_str(&text).map_err(damaged)?;
    if head.version > VERSION {
        return Err(Error::newer(&path, head.version, VERSION));
    }
    let stored: Stored<Start> = serde_json::from_str(&text).map_err(damaged)?;
    Ok(Some(stored.start))
}

/// Saves where `game`, which began at `start`, has got to. A file that does not load is left alone.
pub(crate) fn save(profile: &Profile, start: &Start, game: &Game) -> Result<(), Error> {
    let left = load(profile, start.rules())?;
    // A game with `--seed` begins afresh, and must not cost the player a longer one.
    let is_longer = |left: Start| Game::new(&left).tally().score > game.tally().score;
    if start.is_fresh() && left.is_some_and(is_longer) {
        return Ok(());
    }
    let path = path(profile, start.rules());
    let stored = Stored {
        version: VERSION,
        start: game.resume(new_seed()),
    };
    let text = serde_json::to_string(&stored).map_err(|error| Error::in_file(&path, error))?;
    Ok(savefile::write(path, text + "\n")?)
}

fn path(profile: &Profile, rules: &Ruleset) -> PathBuf {
    let name = fingerprint::of(rules).unwrap_or_else(|| rules.name().to_owned());
    profile.folder().join("zen").join(name + ".json")
}
