//! Changes those of Bevy's defaults that are wrong for a game that must answer at once.

use std::num::NonZeroU32;

use bevy::prelude::*;
use bevy::render::pipelined_rendering::RenderExtractApp;
use bevy::time::TimeReceiver;
use bevy::window::OnMonitor;

/// Present under Wayland. A hidden window gets no vsync there, so an app that waits for one stops
/// altogether until it is shown again.
#[derive(Resource, Clone, Copy, Debug)]
pub struct OnWayland;

/// Draws each frame as soon as it is worked out, reads the clock at the frame's start, and keeps
/// the window open when its monitor goes away.
pub struct WindowTuningPlugin;

impl Plugin for WindowTuningPlugin {
    fn build(&self, app: &mut App) {
        app.add_observer(outlive_monitor);
        if super::display::is_wayland() {
            app.insert_resource(OnWayland);
        }
        #[cfg(windows)]
        app.add_message::<bevy::window::WindowCreated>()
            .add_systems(Last, super::windows::show_icon);
    }

    fn finish(&self, app: &mut App) {
        // Pipelined rendering draws a frame while the next is worked out, so every key would show
        // a frame late. Its plugin starts in `cleanup`, and only if it finds this.
        app.remove_sub_app(RenderExtractApp);

        // With this, a frame's time is the moment when the previous one had been drawn. A sleep
        // would be reported a frame late, and keys would be newer than their frame.
        let world = app.world_mut();
        world.remove_resource::<TimeReceiver>();

        for mut window in world.query::<&mut Window>().iter_mut(world) {
            (window.desired_maximum_frame_latency).get_or_insert(NonZeroU32::MIN);
        }
    }
}

/// Bevy despawns a monitor that is unplugged, and with it every window that is `OnMonitor` it.
///
/// `Add` would be too early: the monitor would list the window after the link was removed.
fn outlive_monitor(inserted: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(inserted.entity).try_remove::<OnMonitor>();
}
