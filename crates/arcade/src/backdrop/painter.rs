//! Paints each [`Canvas`], in the render world, and lays the window's under all else.
//!
//! A sprite that filled the window would cost a software adapter a third of its frame. Copying a
//! finished picture in place of clearing the window costs about as much as the clearing did.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_component::ExtractComponentPlugin;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::binding_types::uniform_buffer;
use bevy::render::render_resource::*;
use bevy::render::renderer::{
    RenderContext, RenderGraph, RenderGraphSystems, RenderQueue, ViewQuery,
};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;

use super::Scenery;
use super::canvas::{Canvas, Inputs};
use super::window::WindowCanvas;
use crate::stage::window_copy::{self, CopySystems, FORMAT};
use crate::theme;

/// The blocks that frame.wgsl cuts a picture into: `COLUMNS * (ROWS + MOST_LAG)`.
const BLOCKS: f32 = 32.0 * (18.0 + 6.0);

pub(super) fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    let shaders = Scenery::ALL.iter().map(|&scenery| {
        let path = format!("arcade/scenes/{}.wgsl", scenery.name());
        (
            scenery,
            shaders.add(Shader::from_wgsl(scenery.shader(), path)),
        )
    });
    let entries = BindGroupLayoutEntries::single(
        ShaderStages::VERTEX_FRAGMENT,
        uniform_buffer::<Inputs>(false),
    );
    let pipelines = Pipelines {
        layout: BindGroupLayoutDescriptor::new("scenery", &entries),
        shaders: shaders.collect(),
        queued: default(),
    };
    let lay = lay_backdrop
        .in_set(Core2dSystems::Prepass)
        .after(CopySystems);
    app.add_plugins(ExtractComponentPlugin::<Canvas>::default())
        .add_plugins(ExtractComponentPlugin::<WindowCanvas>::default())
        .sub_app_mut(RenderApp)
        .insert_resource(pipelines)
        .add_systems(RenderGraph, paint.in_set(RenderGraphSystems::Begin))
        .add_systems(Core2d, lay);
}

#[derive(Resource)]
struct Pipelines {
    layout: BindGroupLayoutDescriptor,
    shaders: HashMap<Scenery, Handle<Shader>>,
    queued: HashMap<Scenery, CachedRenderPipelineId>,
}

impl Pipelines {
    /// A scene is compiled when it is first shown, and never beside another pipeline, so that
    /// it does not hold up the text and the sprites of a new screen.
    fn get<'a>(
        &mut self,
        scenery: Scenery,
        cache: &'a PipelineCache,
    ) -> Option<&'a RenderPipeline> {
        let is_busy = || {
            let mut own = self.queued.values();
            own.any(|id| {
                matches!(
                    cache.get_render_pipeline_state(*id),
                    CachedPipelineState::Queued
                )
            }) || (cache.pipelines()).any(|it| matches!(it.state, CachedPipelineState::Creating(_)))
        };
        if !self.queued.contains_key(&scenery) && !is_busy() {
            let id = cache.queue_render_pipeline(self.describe(scenery));
            self.queued.insert(scenery, id);
        }
        cache.get_render_pipeline(*self.queued.get(&scenery)?)
    }

    fn describe(&self, scenery: Scenery) -> RenderPipelineDescriptor {
        let shader = &self.shaders[&scenery];
        RenderPipelineDescriptor {
            label: Some(scenery.name().into()),
            layout: vec![self.layout.clone()],
            vertex: VertexState {
                shader: shader.clone(),
                ..default()
            },
            fragment: Some(FragmentState {
                shader: shader.clone(),
                targets: vec![Some(FORMAT.into())],
                ..default()
            }),
            primitive: PrimitiveState {
                topology: PrimitiveTopology::TriangleStrip,
                ..default()
            },
            ..default()
        }
    }
}

/// What is on a canvas so far.
#[derive(Default)]
struct Progress {
    texture: Option<TextureId>,
    /// The picture that is being painted. A living one is the same picture whatever its inputs.
    subject: Option<(Scenery, Option<Inputs>)>,
    share: f32,
    uniform: UniformBuffer<Inputs>,
}

impl Progress {
    /// Moves on by a frame, and returns the blocks to paint in it.
    fn advance(&mut self, canvas: &Canvas, is_resized: bool) -> Range<u32> {
        let subject = (canvas.scenery, (!canvas.living).then_some(canvas.inputs));
        if self.subject.replace(subject) != Some(subject) || is_resized {
            self.share = 0.0;
        }
        let has_moved = canvas.living && *self.uniform.get() != canvas.inputs;
        let first = if has_moved { 0.0 } else { self.share };
        // While a window is dragged to a new size, there is no old picture to build over.
        let step = if is_resized { 1.0 } else { canvas.step };
        self.share = (self.share + step).min(1.0);
        (first * BLOCKS) as u32..(self.share * BLOCKS) as u32
    }
}

fn paint(
    canvases: Query<(Entity, &Canvas)>,
    images: Res<RenderAssets<GpuImage>>,
    cache: Res<PipelineCache>,
    queue: Res<RenderQueue>,
    mut pipelines: ResMut<Pipelines>,
    mut progress: Local<EntityHashMap<Progress>>,
    mut gpu: RenderContext,
) {
    progress.retain(|entity, _| canvases.contains(*entity));
    for (entity, canvas) in &canvases {
        // With no window to take a size from, a canvas has only the default image.
        let is_sized = canvas.image != Handle::default();
        let Some(image) = images.get(&canvas.image).filter(|_| is_sized) else {
            continue;
        };
        let progress = progress.entry(entity).or_default();
        let is_new = progress.texture.replace(image.texture.id()) != Some(image.texture.id());
        let pipeline = pipelines.get(canvas.scenery, &cache);
        let is_resized = is_new && progress.share > 0.0;
        let blocks = match pipeline {
            Some(_) => progress.advance(canvas, is_resized),
            None => {
                progress.subject = None;
                0..0
            }
        };
        if pipeline.is_none() || progress.share < 1.0 {
            canvas.unfinished.store(true, Relaxed);
        }
        if blocks.is_empty() && !is_new {
            continue;
        }

        let device = gpu.render_device();
        progress.uniform.set(canvas.inputs);
        progress.uniform.write_buffer(device, &queue);
        let layout = cache.get_bind_group_layout(&pipelines.layout);
        let entries = BindGroupEntries::single(&progress.uniform);
        let inputs = device.create_bind_group("scenery", &layout, &entries);
        let load = match is_new {
            true => LoadOp::Clear(theme::BACKDROP.to_linear().into()),
            false => LoadOp::Load,
        };
        let mut pass = window_copy::begin_pass(&mut gpu, &image.texture_view, load);
        if let Some(pipeline) = pipeline {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, &inputs, &[]);
            pass.draw(0..4, blocks);
        }
    }
}

fn lay_backdrop(
    view: ViewQuery<&ViewTarget>,
    canvas: Single<&Canvas, With<WindowCanvas>>,
    images: Res<RenderAssets<GpuImage>>,
    mut gpu: RenderContext,
) {
    let target = view.into_inner();
    if let Some(image) = images.get(&canvas.image)
        && window_copy::copy(&mut gpu, &image.texture, target.main_texture())
    {
        // Bevy has the first user of the attachment clear it. Asking for it here keeps a later pass
        // from wiping the copy.
        target.get_color_attachment();
    }
}
