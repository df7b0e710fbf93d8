//! Where Zen was left: one position for each ruleset.

use std::path::PathBuf;

use savefile::ErrorKind;
use serde::{Deserialize, Serialize};
use tetris_logic::{Game, Ruleset, Start};

use crate::choice::new_seed;
use crate::{Error, Profile, fingerprint, json};

pub(crate) const MODE: &str = "zen";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    start: Start,
}

pub(crate) fn load(profile: &Profile, rules: &Ruleset) -> Result<Option<Start>, Error> {
    let remedy = "delete it to start Zen afresh";
    match json::read::<Stored>(&path(profile, rules), VERSION, remedy) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        stored => Ok(Some(stored?.start)),
    }
}

/// Saves where `game`, which began at `start`, has got to. A file that does not load is left alone.
pub(crate) fn save(profile: &Profile, start: &Start, game: &Game) -> Result<(), Error> {
    let left = load(profile, start.rules())?;
    // A game with `--seed` begins afresh, and must not cost the player a longer one.
    let is_longer = |left: Start| Game::new(&left).tally().score > game.tally().score;
    if start.is_fresh() && left.is_some_and(is_longer) {
        return Ok(());
    }
    let stored = Stored {
        version: VERSION,
        start: game.resume(new_seed()),
    };
    json::write(&path(profile, start.rules()), &stored)
}

fn path(profile: &Profile, rules: &Ruleset) -> PathBuf {
    let name = fingerprint::of(rules).unwrap_or_else(|| rules.name().to_owned());
    profile.folder().join("zen").join(name + ".json")
}
