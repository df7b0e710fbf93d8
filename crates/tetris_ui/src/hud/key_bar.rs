//! The line of the player's controls along the bottom of the stage.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Ruleset;
use tetris_profile::Action;
use tetris_session::{GameRequest, Phrase, names};

use crate::nav::{Go, Place, goes, starts};
use crate::widgets::{Hint, hint_bar};

/// `pause` is the page that the pause key opens, with its name. `retry` is what the retry key starts.
pub fn key_bar(
    rules: &Ruleset,
    pause: (Place, Phrase),
    retry: Option<GameRequest>,
) -> impl Bundle + use<> {
    let controls = names::controls(rules).into_iter();
    let controls: Vec<_> = controls
        .map(|(actions, words)| Hint::bound(actions, words))
        .collect();
    let pause = (
        Hint::bound(&[Action::Pause], pause.1),
        goes(Go::To(pause.0)),
    );
    let retry = retry.map(|request| {
        (
            Hint::bound(&[Action::Retry], names::action(Action::Retry)),
            starts(request),
        )
    });
    let hints = Children::spawn((controls, Spawn(pause), SpawnIter(retry.into_iter())));
    (
        Name::new("Key bar"),
        stage_root(),
        children![(hint_bar(), hints)],
    )
}
