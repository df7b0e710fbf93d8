//! The game with no window.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use arcade::cabinet::*;
use arcade::prelude::*;
use arcade::worker::Worker;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use crate::play::{self, Round};
use crate::{ASSETS, CATALOGUE, COMMON, Choices};

/// The first food of this seed is straight above the head.
const SEED: u64 = 93;

/// A snake that has just set off upward, in frames of 20 ms, and its saved file.
fn set_off() -> (App, Arc<Mutex<Save<Choices>>>) {
    let file = Arc::new(Mutex::new(Save::default()));
    let shared = file.clone();
    let save = SavePlugin::new(Ok::<_, String>(Save::default()), move |change| {
        change(&mut shared.lock().unwrap());
        Ok(())
    });
    let mut flags = CommonFlags::default();
    flags.seed = Some(SEED);
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), ArcadePlugins))
        .embed_assets("common", &COMMON, None)
        .embed_assets("game", &ASSETS, None)
        .add_plugins((CabinetPlugin::new(&flags), save))
        .add_plugins((play::plugin, crate::screens::plugin));
    while app.world().resource::<Focus>().menu().is_none() {
        assert_eq!(app.should_exit(), None, "loading failed");
        app.update();
    }
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
        20,
    )));
    tap(&mut app, KeyCode::Enter);
    tap(&mut app, KeyCode::ArrowUp);
    (app, file)
}

fn tap(app: &mut App, key: KeyCode) {
    app.world_mut()
        .write_message_batch([true, false].map(|down| ControlChanged {
            control: key.into(),
            down,
            gamepad: None,
            at: default(),
        }));
    app.update();
    app.update();
}

fn round(app: &App) -> &Round {
    app.world().resource()
}

#[test]
fn every_message_is_defined_and_used() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/snake");
    assert_eq!(wording::check(&CATALOGUE, &[source]), Ok(()));
}

#[test]
fn after_a_pause_the_snake_counts_down_and_then_moves_by_itself() {
    let (mut app, _) = set_off();
    tap(&mut app, KeyCode::Escape);
    let paused_at = round(&app).progress();
    tap(&mut app, KeyCode::Escape);
    let mut counts = Vec::new();
    while let Some(count) = round(&app).count() {
        assert_eq!(round(&app).progress(), paused_at);
        counts.push(count);
        app.update();
    }
    counts.dedup();
    assert_eq!(counts, [3, 2, 1]);
    app.update();
    assert!(round(&app).progress() > paused_at);
}

#[test]
fn a_best_is_saved_before_the_round_ends() {
    let (mut app, file) = set_off();
    (0..100)
        .find(|_| {
            app.update();
            round(&app).game.score() > 0
        })
        .expect("the snake should reach its food");
    app.world().resource::<Worker>().wait();
    assert_eq!(*app.world().resource::<State<Phase>>(), Phase::Playing);
    let saved = serde_json::to_value(&*file.lock().unwrap()).unwrap();
    assert_eq!(saved["best"]["score"]["walls"], 10);
}
