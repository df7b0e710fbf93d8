//! Steps sprites through the clips of a sheet.

use std::time::Duration;

use bevy::prelude::*;

use crate::Clip;

/// Plays each [`SpriteAnimation`], and writes [`AnimationFinished`].
pub struct SpriteAnimationPlugin;

impl Plugin for SpriteAnimationPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<AnimationFinished>()
            .configure_sets(
                PostUpdate,
                SpriteAnimationSystems.before(crate::EffectsSystems),
            )
            .add_systems(PostUpdate, animate.in_set(SpriteAnimationSystems));
    }
}

/// Steps animations, in `PostUpdate`, so that one spawned in `Update` is right at once.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SpriteAnimationSystems;

/// Plays a clip on this entity's `Sprite`. It removes itself when it ends.
#[derive(Component, Clone, Debug)]
pub struct SpriteAnimation {
    clip: Clip,
    looping: bool,
    despawn: bool,
    delay: Duration,
    /// `None` until the first frame, so that a slow frame cannot skip a new animation.
    elapsed: Option<Duration>,
}

impl SpriteAnimation {
    /// Plays the clip, and stays on its last frame.
    pub fn once(clip: Clip) -> Self {
        Self {
            clip,
            looping: false,
            despawn: false,
            delay: Duration::ZERO,
            elapsed: None,
        }
    }

    /// Plays the clip for ever.
    pub fn looping(clip: Clip) -> Self {
        Self {
            looping: true,
            ..Self::once(clip)
        }
    }

    /// Waits on the first frame before it plays.
    pub fn after(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    /// Despawns the entity at the end.
    pub fn then_despawn(self) -> Self {
        Self {
            despawn: true,
            ..self
        }
    }
}

/// A [`SpriteAnimation::once`] has ended.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnimationFinished {
    /// The sprite, which may be gone by now.
    pub entity: Entity,
    /// What it played.
    pub clip: Clip,
}

fn animate(
    time: Res<Time>,
    mut sprites: Query<(Entity, &mut SpriteAnimation, &mut Sprite)>,
    mut finished: MessageWriter<AnimationFinished>,
    mut commands: Commands,
) {
    for (entity, mut animation, mut sprite) in &mut sprites {
        let elapsed = animation
            .elapsed
            .map_or(Duration::ZERO, |so_far| so_far + time.delta());
        animation.elapsed = Some(elapsed);
        let (clip, played) = (animation.clip, elapsed.saturating_sub(animation.delay));
        let ended = !animation.looping && played >= clip.duration();
        if let Some(atlas) = &mut sprite.texture_atlas {
            atlas.index = clip.index(if ended {
                clip.frames()
            } else {
                clip.frame_at(played)
            });
        }
        if ended {
            finished.write(AnimationFinished { entity, clip });
            if animation.despawn {
                commands.entity(entity).try_despawn();
            } else {
                commands.entity(entity).try_remove::<SpriteAnimation>();
            }
        }
    }
}
