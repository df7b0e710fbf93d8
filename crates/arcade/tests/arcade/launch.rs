use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use arcade::prelude::*;
use bevy::app::SubApp;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::RenderExtractApp;
use bevy::time::{TimeUpdateStrategy, create_time_channels};
use bevy::window::{HasWindows, OnMonitor};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::{FRAME, app, run, tap};

#[test]
fn a_window_outlives_its_monitor() {
    let mut app = app();
    let world = app.world_mut();
    let monitor = world.spawn(HasWindows::default()).id();
    let window = world.spawn(Window::default()).id();
    world.commands().entity(window).insert(OnMonitor(monitor));
    world.flush();
    world.despawn(monitor);
    assert!(world.get::<Window>(window).is_some());
}

#[test]
fn bevys_default_frames_of_lag_are_taken_out() {
    let mut app = app();
    let window = app.world_mut().spawn(Window::default()).id();
    app.insert_sub_app(RenderExtractApp, SubApp::new());
    app.finish();
    assert!(app.get_sub_app(RenderExtractApp).is_none());
    let window = app.world().get::<Window>(window).unwrap();
    assert_eq!(window.desired_maximum_frame_latency, NonZeroU32::new(1));
}

#[test]
fn a_frames_time_is_its_start_and_not_the_end_of_the_last_drawing() {
    let (mut app, (renderer, receiver)) = (app(), create_time_channels());
    app.insert_resource(TimeUpdateStrategy::Automatic);
    renderer.0.send(Instant::now()).unwrap();
    app.insert_resource(receiver).finish();
    let woken = Instant::now();
    app.update();
    assert!(app.world().resource::<Time<Real>>().last_update() >= Some(woken));
}

#[test]
fn the_frame_that_wakes_from_a_sleep_plays_none_of_it() {
    let mut app = app();
    app.insert_resource(WinitSettings::game())
        .insert_resource(Pace::Still);
    run(&mut app, 110);
    tap(&mut app, &[KeyCode::Escape]);
    let deltas = [(); 2].map(|()| {
        app.update();
        app.world().resource::<Time>().delta()
    });
    assert_eq!(deltas, [Duration::ZERO, FRAME]);
}

#[test]
fn a_frame_limit_sets_the_wait_between_frames() {
    let mut app = app();
    app.insert_resource(WinitSettings::game());
    let waits = [250, 0].map(|rate| {
        app.insert_resource(FrameLimit(NonZeroU32::new(rate)))
            .update();
        match app.world().resource::<WinitSettings>().focused_mode {
            UpdateMode::Reactive { wait, .. } => Some(wait),
            UpdateMode::Continuous => None,
        }
    });
    assert_eq!(waits, [Some(Duration::from_millis(4)), None]);
}

/// Bevy's handler would end this whole process at the second signal.
#[cfg(unix)]
#[test]
fn several_signals_lead_to_one_orderly_exit_even_after_bevys_handler() {
    let mut app = App::new();
    app.add_plugins((bevy::app::TerminalCtrlCHandlerPlugin, SignalsPlugin));
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        signal_hook::low_level::raise(signal).unwrap();
    }
    let exit = (0..1000).find_map(|_| {
        std::thread::sleep(FRAME);
        app.update();
        app.should_exit()
    });
    assert_eq!(exit, Some(AppExit::from_code(130)));
}
