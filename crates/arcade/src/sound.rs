//! Sound effects and music.

use std::collections::VecDeque;

use bevy::audio::Volume;
use bevy::prelude::*;

/// Plays [`PlaySound`] messages and the [`Music`], at the [`Volumes`].
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        // Bevy starts sounds after transforms are propagated.
        app.add_message::<PlaySound>()
            .init_resource::<Volumes>()
            .init_resource::<Music>()
            .configure_sets(PostUpdate, SoundSystems.before(TransformSystems::Propagate))
            .add_systems(PostUpdate, (play_sounds, play_music).in_set(SoundSystems));
    }
}

/// Starts sounds, in `PostUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SoundSystems;

/// Plays a sound once.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct PlaySound {
    /// The sound.
    pub handle: Handle<AudioSource>,
    /// Its loudness, where 1 is as recorded.
    pub volume: f32,
    /// Its speed, and so its pitch, where 2 is an octave up.
    pub speed: f32,
}

impl PlaySound {
    /// How many sounds can play at once. One more cuts the oldest short.
    pub const MAX_VOICES: usize = 16;

    /// The sound as it was recorded.
    pub fn new(handle: &Handle<AudioSource>) -> Self {
        Self {
            handle: handle.clone(),
            volume: 1.0,
            speed: 1.0,
        }
    }

    /// The same, louder or softer.
    pub fn with_volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// The same, faster or slower.
    pub fn with_speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }
}

/// The player's volumes, from 0 to 1.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Volumes {
    /// For [`PlaySound`].
    pub effects: f32,
    /// For [`Music`].
    pub music: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self {
            effects: 1.0,
            music: 0.5,
        }
    }
}

/// The music loop.
#[derive(Resource, Clone, Debug, Default)]
pub struct Music {
    track: Option<Handle<AudioSource>>,
    paused: bool,
}

impl Music {
    /// Loops this track. If it is the current one, it carries on from where it is.
    pub fn play(&mut self, track: &Handle<AudioSource>) {
        *self = Self {
            track: Some(track.clone()),
            paused: false,
        };
    }

    /// Holds the track until it is played again.
    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// Ends the track.
    pub fn stop(&mut self) {
        self.track = None;
    }
}

#[derive(Component)]
struct MusicPlayer;

fn play_sounds(
    mut requests: MessageReader<PlaySound>,
    volumes: Res<Volumes>,
    started: Query<(), With<AudioSink>>,
    mut voices: Local<VecDeque<Entity>>,
    mut commands: Commands,
) {
    // A voice that did not start in its own frame has no sound device, and Bevy would keep it.
    voices.retain(|&voice| {
        let playing = started.contains(voice);
        if !playing && let Ok(mut voice) = commands.get_entity(voice) {
            voice.try_despawn();
        }
        playing
    });
    for sound in requests.read() {
        let volume = sound.volume * volumes.effects;
        if volume > 0.0 && sound.speed > 0.0 {
            let settings = PlaybackSettings::DESPAWN
                .with_volume(Volume::Linear(volume))
                .with_speed(sound.speed);
            let player = AudioPlayer(sound.handle.clone());
            voices.push_back(commands.spawn((Name::new("Sound"), player, settings)).id());
        }
    }
    let excess = voices.len().saturating_sub(PlaySound::MAX_VOICES);
    for oldest in voices.drain(..excess) {
        commands.entity(oldest).try_despawn();
    }
}

fn play_music(
    music: Res<Music>,
    volumes: Res<Volumes>,
    mut player: Query<(Entity, &AudioPlayer, Option<&mut AudioSink>), With<MusicPlayer>>,
    mut commands: Commands,
) {
    let volume = Volume::Linear(volumes.music);
    match (player.single_mut().ok(), &music.track) {
        (Some((_, playing, sink)), Some(track)) if playing.0 == *track => {
            let Some(mut sink) = sink else { return };
            sink.set_volume(volume);
            if music.paused {
                sink.pause()
            } else {
                sink.play()
            }
        }
        (Some((entity, ..)), _) => commands.entity(entity).despawn(),
        (None, Some(track)) if !music.paused => {
            let settings = PlaybackSettings::LOOP.with_volume(volume);
            commands.spawn((
                Name::new("Music"),
                MusicPlayer,
                AudioPlayer(track.clone()),
                settings,
            ));
        }
        (None, _) => {}
    }
}
