//! The page on which the player steers a piece of their own, with the keys that they play with.

use std::time::Duration;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Key, Move};
use tetris_play::{PlayerControls, PlayerSettings};
use tetris_profile::Action;
use tetris_session::coach::Trial;
use tetris_session::{names, text};

use super::look::{about, heading};
use super::reading::{Reading, ShownMut, View};
use crate::nav::{CurrentVisit, NavRequests};
use crate::widgets::{Hint, Presses, hint_bar};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, steer.in_set(NavRequests))
        .add_observer(steer_by_click);
}

/// On the page: the key that is down, where it will take the piece if it is held, and when.
#[derive(Component, Default)]
struct Charging(Option<(Action, Move, Duration)>);

pub(super) fn spawn(root: &mut EntityCommands, reading: &Reading) {
    let rules = reading.board().game().review.rules();
    let end = |_: On<Activated>, mut reading: ShownMut| reading.end_trial();
    root.insert(Charging::default()).with_children(|root| {
        root.spawn(heading(text!("review-try"), about(reading), 512.0));
        root.spawn(hint_bar()).with_children(|bar| {
            for (actions, words) in names::controls(rules) {
                bar.spawn(Hint::bound(actions, words));
            }
            let back = Hint::bound(&[Action::Pause], text!("back"));
            bar.spawn((back, on_activate(end)));
        });
    });
}

/// The keys are read in every frame, so that none from before the page opened is left to act on it.
fn steer(
    mut actions: MessageReader<ActionChanged<Action>>,
    (time, settings): (Res<Time<Real>>, Res<PlayerSettings>),
    controls: Single<Entity, With<PlayerControls>>,
    mut pages: Query<&mut Charging>,
    mut readings: Query<&mut Reading, With<CurrentVisit>>,
) {
    let changes = Vec::from_iter(actions.read().filter(|change| change.entity == *controls));
    let (Ok(mut charging), Ok(mut reading)) = (pages.single_mut(), readings.single_mut()) else {
        return;
    };
    let (handling, now) = (settings.handling, time.elapsed());
    for change in changes {
        match (change.down, change.action.key()) {
            (false, _) => _ = charging.0.take_if(|(held, ..)| *held == change.action),
            (true, None) if change.action == Action::Pause => reading.end_trial(),
            (true, None) => {}
            (true, Some(key)) => {
                let (all_the_way, after_ms) = match key {
                    Key::Left => (Some(Move::WallLeft), handling.das),
                    Key::Right => (Some(Move::WallRight), handling.das),
                    Key::SoftDrop if handling.sdf == 0 => (Some(Move::Floor), 0),
                    Key::SoftDrop2 if handling.sdf2 == 0 => (Some(Move::Floor), 0),
                    Key::SoftDrop | Key::SoftDrop2 => (Some(Move::Floor), handling.das),
                    _ => (None, 0),
                };
                let due = now + Duration::from_millis(after_ms.into());
                charging.0 = (all_the_way.map(|step| (change.action, step, due))).or(charging.0);
                reading.steer(key.tap());
            }
        }
    }
    let is_in_play = reading.trial().and_then(Trial::ghost).is_some();
    let charged = charging.0.take_if(|(.., due)| *due <= now || !is_in_play);
    if let Some((_, step, _)) = charged.filter(|_| is_in_play) {
        reading.steer(step);
    }
}

fn steer_by_click(
    mut click: On<Pointer<Press>>,
    keys: Query<&Presses>,
    mut readings: Query<&mut Reading, With<CurrentVisit>>,
) {
    if let (Ok(Presses(key)), Ok(mut reading)) = (keys.get(click.entity), readings.single_mut())
        && reading.view() == View::Trial
    {
        click.propagate(false);
        reading.steer(key.tap());
    }
}
