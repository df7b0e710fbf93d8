//! Runs systems one after another.

use bevy::app::SubApp;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

/// Runs every schedule on one thread. A small game's systems take less time than it does to hand
/// them to other threads. Disable it if yours do not.
pub struct OneThreadPlugin;

impl Plugin for OneThreadPlugin {
    fn build(&self, _: &mut App) {}

    /// By now every plugin has added its schedules.
    fn cleanup(&self, app: &mut App) {
        app.sub_apps_mut().iter_mut().for_each(use_one_thread);
    }
}

fn use_one_thread(app: &mut SubApp) {
    if let Some(mut schedules) = app.world_mut().get_resource_mut::<Schedules>() {
        for (_, schedule) in schedules.iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
