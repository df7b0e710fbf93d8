//! Puts the player's settings into effect, and saves their changes.

use arcade::prelude::*;
use arcade::worker::WorkerSystems;
use bevy::prelude::*;
use bevy::window::{ExitSystems, PresentMode, PrimaryWindow, WindowMode};
use tetris_play::{Disk, PlayerSettings};
use tetris_profile::Settings;

use crate::Page;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, remember)
        .add_systems(Update, apply.run_if(resource_changed::<PlayerSettings>))
        .add_systems(OnExit(Page::Settings), save)
        .add_systems(
            Last,
            save.run_if(on_message::<AppExit>)
                .after(ExitSystems)
                .before(WorkerSystems),
        );
}

/// The settings as the file last had them. Only what differs from these is written.
#[derive(Resource)]
struct Saved(Settings);

fn remember(mut commands: Commands, settings: Res<PlayerSettings>) {
    commands.insert_resource(Saved(settings.0.clone()));
}

fn apply(
    settings: Res<PlayerSettings>,
    mut volumes: ResMut<Volumes>,
    mut reduced_motion: ResMut<ReducedMotion>,
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
) {
    volumes.effects = f32::from(settings.sound.effects) / 100.0;
    volumes.music = f32::from(settings.sound.music) / 100.0;
    reduced_motion.set_if_neq(ReducedMotion(settings.look.reduced_motion));
    for mut window in &mut windows {
        window.mode = match settings.video.fullscreen {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
        window.present_mode = match settings.video.vsync {
            true => PresentMode::AutoVsync,
            false => PresentMode::AutoNoVsync,
        };
    }
}

fn save(settings: Res<PlayerSettings>, mut saved: ResMut<Saved>, disk: Res<Disk>) {
    if settings.0 == saved.0 {
        return;
    }
    let after = settings.0.clone();
    let before = std::mem::replace(&mut saved.0, after.clone());
    disk.run(
        move |profile| {
            profile
                .save_settings(&before, &after)
                .err()
                .map(|error| (error, before))
        },
        |failure, world| {
            if let Some((error, before)) = failure {
                world.write_message(Notice::warning(format!("Settings not saved. {error}")));
                world.insert_resource(Saved(before));
            }
        },
    );
}
