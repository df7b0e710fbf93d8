//! Draws fewer frames while nothing is going on.

use std::num::NonZeroU32;
use std::time::Duration;

use bevy::a11y::ActionRequest;
use bevy::ecs::message::MessageUpdateSystems;
use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::worker::{Worker, WorkerSystems};
use crate::{ControlChanged, Fade};

const IDLE_FRAME: Duration = Duration::from_millis(50);
const STILL_FRAME: Duration = Duration::from_secs(1);
/// As in `WinitSettings::game`.
const UNFOCUSED_RATE: u32 = 60;
/// Long enough for whatever a press set moving to finish smoothly.
const FULL_SPEED_FOR: Duration = Duration::from_secs(1);

/// Applies [`Pace`] and [`FrameLimit`].
pub struct PacePlugin;

impl Plugin for PacePlugin {
    fn build(&self, app: &mut App) {
        let system = set_update_mode
            .run_if(resource_exists::<WinitSettings>)
            .before(WorkerSystems);
        let skip_sleep = skip_sleep.run_if(resource_equals(Asleep(true)));
        app.init_resource::<Pace>()
            .init_resource::<FrameLimit>()
            .init_resource::<Asleep>()
            .add_systems(
                First,
                skip_sleep.after(TimeSystems).after(MessageUpdateSystems),
            )
            .add_message::<ControlChanged>()
            .add_message::<WindowEvent>()
            .add_message::<ActionRequest>()
            .add_systems(Last, system);
    }
}

/// How often frames are drawn. The game sets it.
///
/// Any input, a job on the [`Worker`], a [`Fade`], or marking this as changed brings full speed for
/// a moment.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Every frame that the display shows.
    #[default]
    Busy,
    /// Twenty frames a second, for a clock that counts. Without the focus it is still.
    Idle,
    /// One frame a second, for a picture that only input changes. The time between those frames
    /// is left out of `Time<Virtual>`'s delta, so waking never plays it.
    Still,
}

/// The most frames a second, for when vsync is off. The game sets it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameLimit(pub Option<NonZeroU32>);

/// Whether the last frame ended in a sleep at [`Pace::Still`].
#[derive(Resource, Default, PartialEq)]
struct Asleep(bool);

fn skip_sleep(mut virtual_time: ResMut<Time<Virtual>>, mut time: ResMut<Time>) {
    virtual_time.advance_by(Duration::ZERO);
    *time = virtual_time.as_generic();
}

impl FrameLimit {
    fn full_speed(self) -> WinitSettings {
        let Some(rate) = self.0 else {
            return WinitSettings::game();
        };
        // The window waits before it reads its events, so the wait adds no lag between a key's
        // frame and its picture. No event cuts it short, or moving the mouse would lift the limit.
        let limited = |rate: u32| UpdateMode::Reactive {
            wait: Duration::from_secs(1) / rate,
            react_to_device_events: false,
            react_to_user_events: false,
            react_to_window_events: false,
        };
        WinitSettings {
            focused_mode: limited(rate.get()),
            unfocused_mode: limited(rate.get().min(UNFOCUSED_RATE)),
        }
    }
}

fn set_update_mode(
    pace: Res<Pace>,
    limit: Res<FrameLimit>,
    time: Res<Time<Real>>,
    worker: Option<Res<Worker>>,
    gamepads: Query<(), With<Gamepad>>,
    fading: Query<(), With<Fade>>,
    mut controls: MessageReader<ControlChanged>,
    mut window: MessageReader<WindowEvent>,
    mut screen_reader: MessageReader<ActionRequest>,
    mut held: Local<u32>,
    mut full_speed_until: Local<Duration>,
    mut asleep: ResMut<Asleep>,
    mut settings: ResMut<WinitSettings>,
) {
    let mut active = window.read().count() > 0 || pace.is_changed() || !fading.is_empty();
    active |= screen_reader.read().count() > 0;
    for change in controls.read() {
        *held = held.saturating_add_signed(if change.down { 1 } else { -1 });
        active = true;
    }
    if active || *held > 0 || worker.is_some_and(|worker| worker.is_busy()) {
        *full_speed_until = time.elapsed() + FULL_SPEED_FOR;
    }
    let resting = |frame| WinitSettings {
        focused_mode: UpdateMode::reactive_low_power(frame),
        unfocused_mode: UpdateMode::reactive_low_power(STILL_FRAME),
    };
    let woken = time.elapsed() < *full_speed_until;
    asleep.0 = *pace == Pace::Still && !woken;
    *settings = match *pace {
        _ if woken => limit.full_speed(),
        Pace::Busy => limit.full_speed(),
        // A gamepad cannot wake the window, so it has to be asked.
        Pace::Still if gamepads.is_empty() => resting(STILL_FRAME),
        Pace::Still | Pace::Idle => resting(IDLE_FRAME),
    };
}
