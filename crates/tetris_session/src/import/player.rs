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

/// The names to offer when asking "which one is you?", the most frequent in these games first.
///
/// It is empty if there is no need to ask: `name` is set, or none of the games is a match.
pub fn names_to_ask<'a>(name: &str, games: impl IntoIterator<Item = &'a Imported>) -> Vec<String> {
    let (mut counts, mut any_match) = (BTreeMap::<&str, usize>::new(), false);
    for game in games {
        any_match |= game.players().len() > 1;
        for player in game
            .players()
            .iter()
            .filter(|player| !player.name.trim().is_empty())
        {
            *counts.entry(&player.name).or_default() += 1;
        }
    }
    if !any_match || !name.trim().is_empty() {
        return Vec::new();
    }
    let mut names = Vec::from_iter(counts);
    names.sort_by_key(|(_, count)| Reverse(*count));
    names.into_iter().map(|(name, _)| name.into()).collect()
}
