//! The whole game with its renderer, drawing into an image by a clock of our own.

use std::path::PathBuf;

use arcade::Stage;
use bevy::audio::AudioPlugin;
use bevy::camera::RenderTarget;
use bevy::gilrs::GilrsPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::winit::WinitPlugin;
use tetris_play::{GameBoards, PlayerSettings};
use tetris_profile::{BackdropChoice, Look};
use wallkick::prelude::*;

use super::frame::{Frame, ShownBoard};
use crate::rig::Rig;

pub const FRAME_MS: u64 = 40;
/// The stage at half size.
const SIZE: UVec2 = UVec2::new(520, 360);

pub struct Studio {
    pub rig: Rig,
    image: Handle<Image>,
    size: UVec2,
    /// `WALLKICK_FRAMES` names a folder to write each frame to.
    folder: Option<PathBuf>,
    frames: u32,
}

impl Studio {
    /// At the countdown of a mode, with a living backdrop. A match is between two players.
    pub fn new(mode: &str) -> Self {
        let size = std::env::var("WALLKICK_FRAMES_SIZE").map_or(SIZE, |size| {
            let (width, height) = size.split_once('x').expect("a size is WIDTHxHEIGHT");
            UVec2::new(width.parse().unwrap(), height.parse().unwrap())
        });
        Self::of_size(mode, size)
    }

    pub fn of_size(mode: &str, size: UVec2) -> Self {
        // With no winit the window never opens, but the stage still takes its size from it.
        let mut window = WindowPlugin::default();
        window.primary_window.as_mut().unwrap().resolution = size.into();
        let renderer = RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        };
        let engine = (DefaultPlugins.set(window).set(renderer))
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<AudioPlugin>()
            .disable::<GilrsPlugin>();
        let mut app = App::new();
        app.add_plugins(engine);

        let format = TextureFormat::Rgba8UnormSrgb;
        let mut image = Image::new_target_texture(size.x, size.y, format, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        let image = app.world_mut().add_asset(image);
        let target = RenderTarget::Image(image.clone().into());
        let aim = move |mut commands: Commands, camera: Single<Entity, With<Camera2d>>| {
            (commands.entity(*camera)).insert((target.clone(), IsDefaultUiCamera));
        };
        app.add_systems(PostStartup, aim);

        let data = tempfile::tempdir().unwrap();
        let mut launch = Launch::default();
        (launch.data_dir, launch.mode) = (Some(data.path().into()), Some(mode.into()));
        launch.seed = Some(1);
        launch.opponent = mode.starts_with("versus").then(|| "player".into());
        let rig = Rig::on(app, data, None, |app, wallkick| {
            app.add_plugins(wallkick.set(ProfilePlugin::new(launch)))
        });
        let folder = std::env::var_os("WALLKICK_FRAMES").map(PathBuf::from);
        let mut studio = Self {
            rig,
            image,
            size,
            folder,
            frames: 0,
        };
        studio.set_look(|look| look.backdrop = BackdropChoice::Living);
        studio.skip(300);
        studio
    }

    pub fn world(&mut self) -> &mut World {
        self.rig.app.world_mut()
    }

    pub fn set_look(&mut self, change: impl FnOnce(&mut Look)) {
        change(&mut self.world().resource_mut::<PlayerSettings>().look);
    }

    pub fn boards(&mut self) -> Vec<Entity> {
        let world = self.world();
        world.query::<&GameBoards>().single(world).unwrap().to_vec()
    }

    pub fn board(&mut self, side: usize) -> Mut<'_, Board> {
        let board = self.boards()[side];
        self.world().get_mut(board).unwrap()
    }

    /// Puts another position on a board, in the same mode.
    pub fn set_up(&mut self, side: usize, rows: &[&str], queue: &str) {
        let start = self.board(side).recording().start().clone();
        let start = start.with_countdown(0).with_board(rows).unwrap();
        *self.board(side) = Board::new(&start.with_queue(Piece::parse_queue(queue).unwrap()));
    }

    /// Sends steps such as "cw left drop", which the next frame plays.
    pub fn play(&mut self, side: usize, steps: &str) {
        for step in steps.split(' ') {
            (self.board(side)).send(GameCommand::Step(step.parse().unwrap()));
        }
    }

    /// Lets time pass in long frames, of which only the last is drawn.
    pub fn skip(&mut self, ms: u64) {
        (1..ms.div_ceil(100)).for_each(|_| self.advance(100));
        self.rig.frame_of(100);
    }

    /// One frame that is not drawn.
    pub fn advance(&mut self, ms: u64) {
        self.set_camera(false);
        self.rig.frame_of(ms);
        self.set_camera(true);
    }

    fn set_camera(&mut self, is_active: bool) {
        let world = self.world();
        let mut cameras = world.query::<&mut Camera>();
        cameras.single_mut(world).unwrap().is_active = is_active;
    }

    /// Every frame of this much time. `take` begins the names of their files.
    pub fn film(&mut self, take: &str, ms: u64) -> Vec<Frame> {
        (0..ms / FRAME_MS).map(|_| self.shoot(take)).collect()
    }

    fn shoot(&mut self, take: &str) -> Frame {
        self.rig.frame_of(FRAME_MS);
        self.frames += 1;
        let world = self.world();
        let stage = *world.resource::<Stage>();
        let mut boards = world.query_filtered::<(&Board, &Transform), With<BoardView>>();
        let boards = boards.iter(world).map(|(board, place)| ShownBoard {
            game: Game::clone(board),
            corner: stage.to_window(place.translation.xy()).round().as_ivec2(),
            cell: (place.scale.x * stage.pixels_per_unit).round() as i32,
        });
        let frame = Frame {
            boards: boards.collect(),
            name: format!("{take}-{:04}", self.frames),
            size: self.size.as_ivec2(),
            pixels: self.read_pixels(),
        };
        if let Some(folder) = &self.folder {
            frame.save(folder);
        }
        frame
    }

    /// Bevy's own read-back answers some frames later, and this must be of the frame just drawn.
    fn read_pixels(&self) -> Vec<u8> {
        let world = self.rig.app.sub_app(RenderApp).world();
        let device = world.resource::<RenderDevice>();
        let image = world.resource::<RenderAssets<GpuImage>>().get(&self.image);
        let texture = &image.unwrap().texture;
        let row = 4 * self.size.x as usize;
        let padded_row = RenderDevice::align_copy_bytes_per_row(row);
        let buffer = device.create_buffer(&BufferDescriptor {
            label: None,
            size: padded_row as u64 * u64::from(self.size.y),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = TexelCopyBufferLayout {
            bytes_per_row: Some(padded_row as u32),
            ..default()
        };
        let into = TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        };
        let mut encoder = device.create_command_encoder(&default());
        encoder.copy_texture_to_buffer(texture.as_image_copy(), into, texture.size());
        world.resource::<RenderQueue>().submit([encoder.finish()]);
        buffer
            .slice(..)
            .map_async(MapMode::Read, |mapped| mapped.unwrap());
        device.poll(PollType::wait_indefinitely()).unwrap();
        let bytes = buffer.slice(..).get_mapped_range();
        Vec::from_iter(bytes.chunks(padded_row).map(|padded| &padded[..row])).concat()
    }
}
