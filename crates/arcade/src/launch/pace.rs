//! Draws fewer frames while nothing is going on.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::ControlChanged;
use crate::worker::{Worker, WorkerSystems};

const IDLE_FRAME: Duration = Duration::from_millis(50);
const STILL_FRAME: Duration = Duration::from_secs(1);
/// Long enough for whatever a press set moving to finish smoothly.
const ALERT_FOR: Duration = Duration::from_secs(1);

/// Applies [`Pace`].
pub struct PacePlugin;

impl Plugin for PacePlugin {
    fn build(&self, app: &mut App) {
        let system = set_update_mode
            .run_if(resource_exists::<WinitSettings>)
            .before(WorkerSystems);
        app.init_resource::<Pace>()
            .add_message::<ControlChanged>()
            .add_message::<WindowEvent>()
            .add_systems(Last, system);
    }
}

/// How often frames are drawn. The game sets it.
///
/// Any input, a job on the [`Worker`], or marking this as changed brings full speed for a moment.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Every frame that the display shows.
    #[default]
    Busy,
    /// Twenty frames a second, for a clock that counts. Without the focus it is still.
    Idle,
    /// One frame a second, for a picture that only input changes.
    Still,
}

fn set_update_mode(
    pace: Res<Pace>,
    time: Res<Time<Real>>,
    worker: Option<Res<Worker>>,
    gamepads: Query<(), With<Gamepad>>,
    mut controls: MessageReader<ControlChanged>,
    mut window: MessageReader<WindowEvent>,
    mut held: Local<u32>,
    mut alert_until: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
) {
    let mut stirred = window.read().count() > 0 || pace.is_changed();
    for change in controls.read() {
        *held = held.saturating_add_signed(if change.down { 1 } else { -1 });
        stirred = true;
    }
    if stirred || *held > 0 || worker.is_some_and(|worker| worker.is_busy()) {
        *alert_until = time.elapsed() + ALERT_FOR;
    }
    let resting = |frame| WinitSettings {
        focused_mode: UpdateMode::reactive_low_power(frame),
        unfocused_mode: UpdateMode::reactive_low_power(STILL_FRAME),
    };
    *settings = match *pace {
        _ if time.elapsed() < *alert_until => WinitSettings::game(),
        Pace::Busy => WinitSettings::game(),
        // A gamepad cannot wake the window, so it has to be asked.
        Pace::Still if gamepads.is_empty() => resting(STILL_FRAME),
        Pace::Still | Pace::Idle => resting(IDLE_FRAME),
    };
}
