//! Draws fewer frames while nothing is going on.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::ControlChanged;

/// A gamepad cannot wake the window, so an idle app still looks this often.
const IDLE_FRAME: Duration = Duration::from_millis(50);
const UNFOCUSED_IDLE_FRAME: Duration = Duration::from_millis(200);
/// Long enough for whatever a press set moving to finish smoothly.
const ALERT_FOR: Duration = Duration::from_secs(1);

/// Applies [`Pace`].
pub struct PacePlugin;

impl Plugin for PacePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Pace>()
            .add_message::<ControlChanged>()
            .add_systems(
                Last,
                set_update_mode.run_if(resource_exists::<WinitSettings>),
            );
    }
}

/// How often frames are drawn. The game sets it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// Every frame that the display shows.
    #[default]
    Busy,
    /// Twenty frames a second, and full speed for a moment after any input.
    Idle,
}

fn set_update_mode(
    pace: Res<Pace>,
    time: Res<Time<Real>>,
    mut controls: MessageReader<ControlChanged>,
    mut alert_until: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
) {
    if controls.read().count() > 0 || pace.is_changed() {
        *alert_until = time.elapsed() + ALERT_FOR;
    }
    *settings = if *pace == Pace::Busy || time.elapsed() < *alert_until {
        WinitSettings::game()
    } else {
        WinitSettings {
            focused_mode: UpdateMode::reactive_low_power(IDLE_FRAME),
            unfocused_mode: UpdateMode::reactive_low_power(UNFOCUSED_IDLE_FRAME),
        }
    };
}
