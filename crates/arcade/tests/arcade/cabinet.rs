use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::Duration;

use arcade::cabinet::*;
use arcade::prelude::*;
use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowFocused;
use serde::{Deserialize, Serialize};

use crate::{FRAME, run, tap};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Level {
    level: u32,
}

#[derive(Resource, Debug, Default, PartialEq)]
struct Seen {
    rounds: u32,
    jumps: usize,
}

/// A game whose one action shares its button with the menus, and its file, which is slow to save.
fn at_title() -> (App, Arc<Mutex<Save<Level>>>) {
    let file = Arc::new(Mutex::new(Save::default()));
    let shared = file.clone();
    let save = SavePlugin::new(Ok::<_, String>(Save::default()), move |change| {
        sleep(Duration::from_millis(50));
        change(&mut shared.lock().unwrap());
        Ok(())
    });
    let spawn_title = |art: Art, mut commands: Commands| {
        commands.spawn(title(&art, (), Live::new(|_| String::new())));
    };
    let new_round = |mut seen: ResMut<Seen>| seen.rounds += 1;
    let play = |mut jumps: MessageReader<ActionChanged<()>>, mut seen: ResMut<Seen>| {
        seen.jumps += jumps.read().filter(|jump| jump.down).count();
    };
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), ArcadePlugins))
        .add_plugins((CabinetPlugin::new(&default()), save))
        .add_plugins(ActionsPlugin(
            Keymap::default().with((), [GamepadButton::South]),
        ))
        .init_resource::<Seen>()
        .add_systems(OnEnter(Screen::Title), spawn_title)
        .add_systems(Update, new_round.in_set(CabinetSystems::NewRound))
        .add_systems(Update, play.in_set(CabinetSystems::Play));
    while app.world().resource::<Focus>().menu().is_none() {
        assert_eq!(app.should_exit(), None, "loading failed");
        app.update();
    }
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    run(&mut app, 2);
    app.insert_resource(Seen::default());
    (app, file)
}

fn phase(app: &App) -> Option<Phase> {
    Some(**app.world().get_resource::<State<Phase>>()?)
}

fn press(app: &mut App, button: GamepadButton) -> Option<Phase> {
    let change = |value| RawGamepadButtonChangedEvent::new(Entity::PLACEHOLDER, button, value);
    let events = [1.0, 0.0].map(change).map(RawGamepadEvent::Button);
    app.world_mut().write_message_batch(events);
    run(app, 3);
    phase(app)
}

#[test]
fn a_gamepad_starts_pauses_and_retries_and_no_menu_press_reaches_the_game() {
    use GamepadButton::*;
    let (mut app, _) = at_title();
    assert_eq!(press(&mut app, South), Some(Phase::Playing));
    assert_eq!(press(&mut app, Start), Some(Phase::Paused));
    assert_eq!(press(&mut app, South), Some(Phase::Playing));
    assert_eq!(
        *app.world().resource::<Seen>(),
        Seen {
            rounds: 1,
            jumps: 0
        }
    );
    press(&mut app, South);
    press(&mut app, Start);
    assert_eq!(press(&mut app, Select), Some(Phase::Playing));
    assert_eq!(
        *app.world().resource::<Seen>(),
        Seen {
            rounds: 2,
            jumps: 1
        }
    );
}

#[test]
fn losing_focus_pauses_and_escape_resumes() {
    let (mut app, _) = at_title();
    press(&mut app, GamepadButton::South);
    let window = Entity::PLACEHOLDER;
    let changes = [true, false].map(|focused| WindowFocused { window, focused });
    app.world_mut().write_message_batch(changes);
    run(&mut app, 2);
    assert_eq!(phase(&app), Some(Phase::Paused));
    tap(&mut app, &[KeyCode::Escape]);
    run(&mut app, 3);
    assert_eq!(phase(&app), Some(Phase::Playing));
}

#[test]
fn a_press_just_after_the_end_does_not_skip_the_result() {
    let (mut app, _) = at_title();
    press(&mut app, GamepadButton::South);
    app.world_mut().trigger(RoundOver::default());
    assert_eq!(press(&mut app, GamepadButton::Start), Some(Phase::Over));
    assert_eq!(press(&mut app, GamepadButton::South), Some(Phase::Over));
    run(&mut app, 50);
    assert_eq!(press(&mut app, GamepadButton::South), Some(Phase::Playing));
}

#[test]
fn a_save_ends_before_the_app_does_and_keeps_what_another_window_saved() {
    let (mut app, file) = at_title();
    let saved = |mine| {
        let text = format!("setup.level = 3\nbest.score = {{ theirs = 90, mine = {mine} }}");
        toml::from_str(&text).unwrap()
    };
    *file.lock().unwrap() = saved(10);
    let mut bests = app.world_mut().resource_mut::<Bests>();
    assert!(bests.offer_score("mine", 20) && bests.offer_score("theirs", 20));
    assert!(!bests.offer_score("mine", 20));
    app.world_mut().write_message(AppExit::Success);
    app.update();
    assert_eq!(*file.lock().unwrap(), saved(20));
}
