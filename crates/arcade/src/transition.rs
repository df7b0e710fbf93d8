//! Moves screens in and out, whenever a root [`Menu`] comes or goes.
//!
//! The old screen is despawned at once, and what leaves is only a picture of its last frame. So the
//! new screen takes input from its first frame, and no game has to keep anything alive.

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::entity::EntityHashSet;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use bevy::ui::UiSystems;
use bevy::window::PrimaryWindow;

use crate::stage::window_copy::{self, CopySystems};
use crate::{Menu, Pace, ReducedMotion};

const LEAVE_SECONDS: f32 = 0.16;
const ENTER_SECONDS: f32 = 0.24;
/// How much a screen has grown as it vanishes, and how much too large an overlay begins.
const ZOOM: f32 = 0.05;
/// How far a page rises, in stage units.
const RISE: f32 = 28.0;

/// Animates the change from one screen to the next. With reduced motion, it is a cut.
pub struct TransitionPlugin;

impl Plugin for TransitionPlugin {
    fn build(&self, app: &mut App) {
        let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
            return;
        };
        let copy = copy_last_frame
            .in_set(CopySystems)
            .in_set(Core2dSystems::Prepass);
        render_app.add_systems(Core2d, copy);
        let systems = (begin, leave, enter).chain();
        app.add_plugins(ExtractComponentPlugin::<Leaving>::default())
            .add_systems(
                PostUpdate,
                systems
                    .before(UiSystems::Prepare)
                    .before(bevy::asset::AssetEventSystems)
                    .before(bevy::camera::visibility::VisibilitySystems::VisibilityPropagate),
            );
    }
}

/// The picture of the screen that has gone.
#[derive(Component, ExtractComponent, Clone)]
struct Leaving {
    picture: Handle<Image>,
    /// `None` in the frame in which the picture is taken.
    seconds: Option<f32>,
}

/// On the root of a new screen, with its age in seconds.
#[derive(Component)]
struct Entering(f32);

fn begin(
    menus: Query<Entity, (With<Menu>, Without<ChildOf>)>,
    leaving: Query<Entity, With<Leaving>>,
    window: Single<&Window, With<PrimaryWindow>>,
    reduced: Res<ReducedMotion>,
    mut known: Local<Option<EntityHashSet>>,
    mut images: ResMut<Assets<Image>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let open: EntityHashSet = menus.iter().collect();
    // The program's first menu has no earlier screen to fade from.
    if known
        .as_ref()
        .map_or(open.is_empty(), |known| *known == open)
    {
        return;
    }
    let Some(before) = known.replace(open).filter(|_| !reduced.0) else {
        return;
    };
    pace.set_changed();
    for menu in menus.iter().filter(|menu| !before.contains(menu)) {
        commands.entity(menu).try_insert(Entering(0.0));
    }
    // A screen that is still fading is in the copy of the last frame, so its own node can go.
    for old in &leaving {
        commands.entity(old).despawn();
    }
    let pixels = window.physical_size().max(UVec2::ONE);
    let picture = images.add(window_copy::gpu_image(pixels));
    commands.spawn((
        Name::new("Leaving screen"),
        ImageNode::new(picture.clone()).with_mode(NodeImageMode::Stretch),
        Leaving {
            picture,
            seconds: None,
        },
        Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            ..default()
        },
        // Above everything but the notices.
        GlobalZIndex(i32::MAX - 1),
        Pickable::IGNORE,
    ));
}

/// What is left of a movement that starts fast and ends slowly.
fn left_of(seconds: f32, length: f32) -> f32 {
    1.0 - EaseFunction::CubicOut.sample_clamped(seconds / length)
}

fn leave(
    time: Res<Time<Real>>,
    mut pictures: Query<(Entity, &mut Leaving, &mut ImageNode, &mut UiTransform)>,
    mut commands: Commands,
) {
    for (entity, mut leaving, mut image, mut place) in &mut pictures {
        if !leaving.is_added() {
            *leaving.seconds.get_or_insert(0.0) += time.delta_secs();
        }
        // Even the first frame shows some of the new screen, so a press is answered at once.
        let left = left_of(leaving.seconds.unwrap_or(0.0) + 0.015, LEAVE_SECONDS);
        image.color.set_alpha(left);
        place.scale = Vec2::splat(1.0 + ZOOM * (1.0 - left));
        if left <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn enter(
    time: Res<Time<Real>>,
    mut roots: Query<(Entity, &mut Entering, &BackgroundColor, &mut UiTransform)>,
    mut commands: Commands,
) {
    for (entity, mut entering, background, mut place) in &mut roots {
        if !entering.is_added() {
            entering.0 += time.delta_secs();
        }
        let left = left_of(entering.0, ENTER_SECONDS);
        if background.0.is_fully_transparent() {
            place.translation.y = px(RISE * left);
        } else {
            // An overlay that rose would leave a gap at the top of the window.
            place.scale = Vec2::splat(1.0 + ZOOM * left);
        }
        if left <= 0.0 {
            commands.entity(entity).try_remove::<Entering>();
        }
    }
}

fn copy_last_frame(
    view: ViewQuery<&ViewTarget>,
    leaving: Query<&Leaving>,
    images: Res<RenderAssets<GpuImage>>,
    mut gpu: RenderContext,
) {
    let last_frame = view.into_inner().main_texture();
    let new = leaving.iter().filter(|leaving| leaving.seconds.is_none());
    for image in new.filter_map(|leaving| images.get(&leaving.picture)) {
        window_copy::copy(&mut gpu, last_frame, &image.texture);
    }
}
