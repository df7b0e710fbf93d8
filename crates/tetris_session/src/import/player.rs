//! Which side of an imported match is the player's.
//!
//! The player is asked once for their name, and the settings keep it as `name`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tetris_profile::{Imported, Replay};

/// The side to show and review first, for a player called `name`. It is side 0 in our own
/// matches, and in a match between two other people.
pub fn own_side(replay: &Replay, name: &str) -> usize {
    let imported = replay.imported.as_ref();
    imported
        .and_then(|imported| imported.side_of(name))
        .unwrap_or(0)
}

/// The names in these games, the most frequent first. Use them for "which one is you?".
pub fn names_in<'a>(games: impl IntoIterator<Item = &'a Imported>) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for player in games.into_iter().flat_map(Imported::players) {
        *counts.entry(&player.name).or_default() += 1;
    }
    counts.retain(|name, _| !name.trim().is_empty());
    let mut names = Vec::from_iter(counts);
    names.sort_by_key(|(_, count)| Reverse(*count));
    names.into_iter().map(|(name, _)| name.into()).collect()
}

/// The same after an import, or none if there is no need to ask: `name` is set, or none of the
/// games is a match.
pub fn names_to_ask<'a>(name: &str, games: impl IntoIterator<Item = &'a Imported>) -> Vec<String> {
    let games = Vec::from_iter(games);
    match name.trim().is_empty() && games.iter().any(|game| game.players().len() > 1) {
        true => names_in(games),
        false => Vec::new(),
    }
}
