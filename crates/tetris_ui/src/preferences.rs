//! Puts the player's settings into effect on the window, the sound and the language.

use std::num::NonZeroU32;

use arcade::prelude::*;
use bevy::prelude::*;
use bevy::window::{Monitor, PresentMode, PrimaryWindow, WindowMode};
use tetris_play::{CurrentRoom, Disk, Launched, PlayerSettings};
use tetris_profile::BackdropChoice;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (apply, apply_skin, apply_language.in_set(LanguageSystems))
            .run_if(resource_changed::<PlayerSettings>),
    )
    .add_systems(Update, apply_vsync.after(apply));
}

/// Sets the language, in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LanguageSystems;

/// The game starts in the flag's language, if there is one, so only a change is applied.
fn apply_language(
    settings: Res<PlayerSettings>,
    launch: Res<Launched>,
    mut applied: Local<Option<String>>,
) {
    let language = &settings.language;
    if applied
        .replace(language.clone())
        .is_some_and(|old| old != *language)
    {
        launch.language.follow(language);
    }
}

/// The skin that the game starts with is already in place.
fn apply_skin(
    settings: Res<PlayerSettings>,
    disk: Res<Disk>,
    mut applied: Local<Option<String>>,
    mut commands: Commands,
) {
    let skin = &settings.look.skin;
    if applied
        .replace(skin.clone())
        .is_some_and(|old| old != *skin)
    {
        commands.queue(change_skin(disk.profile().skin_folder(&settings)));
    }
}

fn apply(
    settings: Res<PlayerSettings>,
    mut volumes: ResMut<Volumes>,
    mut reduced_motion: ResMut<ReducedMotion>,
    mut strength: ResMut<EffectStrength>,
    mut motion: ResMut<BackdropMotion>,
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
) {
    let video = settings.video;
    volumes.effects = f32::from(settings.sound.effects) / 100.0;
    volumes.music = f32::from(settings.sound.music) / 100.0;
    reduced_motion.set_if_neq(ReducedMotion(settings.look.reduced_motion));
    strength.0 = f32::from(settings.look.effect_strength) / 100.0;
    motion.set_if_neq(match settings.look.backdrop {
        BackdropChoice::Auto => BackdropMotion::Auto,
        BackdropChoice::Living => BackdropMotion::Living,
        BackdropChoice::Still => BackdropMotion::Still,
    });
    for mut window in &mut windows {
        window.mode = match video.fullscreen {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}

/// Under Wayland, vsync stops a hidden window. In a room that would drop the host who turns to a
/// chat to send the invitation, so frames are paced by the clock there. Wayland shows no tearing.
fn apply_vsync(
    settings: Res<PlayerSettings>,
    wayland: Option<Res<OnWayland>>,
    rooms: Query<(), With<CurrentRoom>>,
    monitors: Query<&Monitor>,
    mut limit: ResMut<FrameLimit>,
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
) {
    let (mode, rate) = if !settings.video.vsync {
        (PresentMode::AutoNoVsync, settings.video.frame_limit.into())
    } else if wayland.is_some() && !rooms.is_empty() {
        let rates = monitors.iter().filter_map(|it| it.refresh_rate_millihertz);
        // Twice the display's rate, so that each of its frames finds a new picture.
        (
            PresentMode::Mailbox,
            2 * rates.max().unwrap_or(60_000) / 1000,
        )
    } else {
        (PresentMode::AutoVsync, 0)
    };
    limit.set_if_neq(FrameLimit(NonZeroU32::new(rate)));
    for mut window in windows.iter_mut().filter(|it| it.present_mode != mode) {
        window.present_mode = mode;
    }
}
