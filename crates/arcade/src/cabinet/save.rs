//! What a game keeps from one run to the next.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{CabinetSystems, states};
use crate::worker::{Worker, WorkerPlugin, WorkerSystems};
use crate::{Notice, ReducedMotion, Volumes};

/// A game's resource that holds what the player chose on the title screen.
pub trait Setup: Resource<Mutability = Mutable> + Clone + Default + PartialEq {}

impl<S: Resource<Mutability = Mutable> + Clone + Default + PartialEq> Setup for S {}

/// The content of a game's file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Save<S: Default> {
    setup: S,
    pub(super) preferences: Preferences,
    best: Bests,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    pub mute: bool,
    pub reduced_motion: bool,
    /// A tag, or empty for the system's language.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
}

/// The highest scores and the shortest times, each under a name in lower case.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bests {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    score: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    milliseconds: BTreeMap<String, u32>,
}

impl Bests {
    /// The highest score, which is 0 at first.
    pub fn score(&self, name: &str) -> u32 {
        self.score.get(name).copied().unwrap_or(0)
    }

    /// The shortest time, if there is one.
    pub fn time(&self, name: &str) -> Option<Duration> {
        Some(Duration::from_millis(
            (*self.milliseconds.get(name)?).into(),
        ))
    }

    /// Keeps the score if it is the highest, and says whether it is.
    pub fn offer_score(&mut self, name: &str, score: u32) -> bool {
        let best = score > self.score(name);
        self.score.extend(best.then(|| (name.into(), score)));
        best
    }

    /// Keeps the time if it is the shortest, and says whether it is.
    pub fn offer_time(&mut self, name: &str, time: Duration) -> bool {
        let time = time.as_millis().try_into().unwrap_or(u32::MAX);
        let best = self.milliseconds.get(name).is_none_or(|&old| time < old);
        self.milliseconds.extend(best.then(|| (name.into(), time)));
        best
    }
}

impl<S: Setup> Save<S> {
    /// The file's format. Version 2 only adds the language, so a file of version 1 is read as it is.
    pub const VERSION: u32 = 2;

    /// Takes only what changed, so as not to undo what another window saved meanwhile.
    fn take_changes(&mut self, old: Self, new: Self) {
        if new.setup != old.setup {
            self.setup = new.setup;
        }
        if new.preferences != old.preferences {
            self.preferences = new.preferences;
        }
        for (name, score) in new.best.score {
            self.best.offer_score(&name, score);
        }
        for (name, time) in new.best.milliseconds {
            self.best
                .offer_time(&name, Duration::from_millis(time.into()));
        }
    }
}

type Change<S> = Box<dyn FnOnce(&mut Save<S>) + Send>;
type Store<S> = Arc<dyn Fn(Change<S>) -> Result<(), String> + Send + Sync>;

/// Makes resources of the game's [`Setup`] and [`Bests`], and saves each change off the main thread.
///
/// A change that is made before the app runs, as for a flag, holds for this run only. If the file
/// cannot be read or written, the player is told and play goes on.
pub struct SavePlugin<S: Setup> {
    loaded: Result<Save<S>, String>,
    store: Store<S>,
}

impl<S: Setup> SavePlugin<S> {
    /// Takes the file's content, and a function that applies a change to the file.
    pub fn new<T, E: Display>(
        loaded: Result<Save<S>, E>,
        update: impl Fn(Change<S>) -> Result<T, E> + Send + Sync + 'static,
    ) -> Self {
        let explain = |error: E| text!("cannot-save", problem = error.to_string()).to_string();
        Self {
            loaded: loaded.map_err(explain),
            store: Arc::new(move |change| update(change).map(drop).map_err(explain)),
        }
    }
}

impl<S: Setup> Plugin for SavePlugin<S> {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<WorkerPlugin>() {
            app.add_plugins(WorkerPlugin);
        }
        let loaded = self.loaded.clone().unwrap_or_else(|problem| {
            app.world_mut().write_message(Notice::warning(problem));
            default()
        });
        let follow_changes = (
            states::ask_for_round.run_if(resource_changed::<S>),
            apply.run_if(resource_changed::<Preferences>),
        );
        app.insert_resource(loaded.setup)
            .insert_resource(loaded.preferences)
            .insert_resource(loaded.best)
            .insert_resource(File {
                store: self.store.clone(),
                last: None,
            })
            .add_systems(
                Update,
                follow_changes
                    .before(super::board::remove)
                    .before(CabinetSystems::NewRound),
            )
            .add_systems(Last, save::<S>.before(WorkerSystems));
    }
}

#[derive(Resource)]
struct File<S: Setup> {
    store: Store<S>,
    /// What the resources held when they were last looked at.
    last: Option<Save<S>>,
}

fn apply(
    preferences: Res<Preferences>,
    mut volumes: ResMut<Volumes>,
    mut reduced: ResMut<ReducedMotion>,
) {
    volumes.effects = if preferences.mute { 0.0 } else { 1.0 };
    reduced.0 = preferences.reduced_motion;
}

fn save<S: Setup>(
    setup: Res<S>,
    preferences: Res<Preferences>,
    best: Res<Bests>,
    mut file: ResMut<File<S>>,
    worker: Res<Worker>,
) {
    if !(setup.is_changed() || preferences.is_changed() || best.is_changed()) {
        return;
    }
    let new = Save {
        setup: setup.clone(),
        preferences: preferences.clone(),
        best: best.clone(),
    };
    if let Some(old) = file.last.replace(new.clone()).filter(|old| *old != new) {
        let store = file.store.clone();
        worker.run(
            move || store(Box::new(|saved| saved.take_changes(old, new))),
            |result, world| _ = world.write_message_batch(result.err().map(Notice::warning)),
        );
    }
}
