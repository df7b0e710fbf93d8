//! The games that were in progress when the program was last killed.

use std::sync::Arc;

use tetris_profile::Profile;
use wording::Phrase;

use crate::library::sum_up;
use crate::request::GameRequest;
use crate::{names, text};

/// What was found at the start of the program.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Recovery {
    /// What to tell the player.
    pub news: Option<Phrase>,
    /// What could not be recovered.
    pub warning: Option<Phrase>,
    /// The menu item that goes on with the last unfinished game, and what it starts.
    pub offer: Option<(Phrase, GameRequest)>,
}

impl Recovery {
    /// Saves each game that was cut short. Run it before the records are read.
    pub fn run(profile: &Profile) -> Self {
        let (mut games, mut problems) = profile.recover();
        problems.extend(games.iter().flat_map(|game| game.kept.problems.clone()));
        let mut recovery = Self {
            warning: sum_up(&problems),
            ..Self::default()
        };
        games.retain(|game| game.kept.path.is_some());
        games.sort_by_key(|game| (game.can_continue(), game.kept.replay.date));
        let Some(last) = games.pop().map(Arc::new) else {
            return recovery;
        };
        let mode = names::mode(last.kept.replay.recording.start().mode());
        recovery.news = Some(text!("recovered", mode = &mode, others = games.len()));
        let offer = (
            text!("continue-mode", mode = mode),
            GameRequest::Continue(last.clone()),
        );
        recovery.offer = last.can_continue().then_some(offer);
        recovery
    }
}
