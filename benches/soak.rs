//! The bot plays 100,000 pieces in tours of every mode and screen, and nothing may pile up.
//!
//! `cargo bench --bench soak`
//!
//! It draws each frame into a small image, so it needs a GPU driver but no display.

#[allow(dead_code)]
#[path = "../tests/game/rig.rs"]
mod rig;
#[path = "../tests/game/tour.rs"]
mod tour;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::winit::WinitPlugin;
use rig::Rig;

const PIECES: u32 = 100_000;
const CHANGES: u32 = 1_000;
const PIECES_A_GAME: u32 = 600;
/// Room for each size and weight of type in the game. A leak of one a tour would exceed it.
const MOST_GLYPH_PAGES: usize = 56;

fn main() {
    // With no winit the window never opens, but the stage and the backdrop take their size from it.
    let engine = arcade::window_plugins("Soak", Some(arcade::WindowSize::MIN));
    let mut app = App::new();
    app.add_plugins(engine.disable::<WinitPlugin>())
        .add_systems(PostStartup, draw_into_an_image)
        .add_systems(First, (wait_for_the_gpu, stop_at_ctrl_c));
    let mut rig = Rig::on(app, tempfile::tempdir().unwrap(), None, |app, wallkick| {
        app.add_plugins((wallkick, tour::plugin))
    });

    let mut early = None;
    let (census, memory) = loop {
        let (pieces, changes) = (rig.log().pieces, rig.log().changes);
        let memory = memory_stats::memory_stats().unwrap().physical_mem as f64 / 1e6;
        let (census, pages) = (rig.census(), rig.glyph_pages());
        println!(
            "{pieces:6} pieces {changes:5} changes {memory:6.1} MB {pages} glyph pages {census:?}"
        );
        if pieces >= PIECES && changes >= CHANGES {
            break (census, memory);
        } else if pieces >= PIECES / 10 {
            early.get_or_insert((census, memory));
        }
        rig.tour(PIECES_A_GAME);
    };
    let (early_census, early_memory) = early.unwrap();
    let growth = memory / early_memory;
    println!("memory is {growth:.3} times what it was after the first 10,000 pieces");
    println!("all {} replays verify", rig.verify_replays());
    assert_eq!(census, early_census);
    assert!(rig.glyph_pages() <= MOST_GLYPH_PAGES);
    assert!(growth < 1.1);
}

fn draw_into_an_image(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    camera: Single<Entity, With<Camera>>,
    mut window: Single<&mut Window>,
) {
    // In a focused window the title's board would play, and its effects would be counted.
    window.focused = false;
    let image = Image::new_target_texture(320, 240, TextureFormat::Rgba8UnormSrgb, None);
    let target = RenderTarget::Image(images.add(image).into());
    commands.entity(*camera).insert((target, IsDefaultUiCamera));
}

/// With no display to wait for, frames would queue up without end.
fn wait_for_the_gpu(device: Res<RenderDevice>) -> Result {
    device.poll(PollType::wait_indefinitely())?;
    Ok(())
}

/// The rig runs the frames itself, so nothing else would act on the exit that a signal asks for.
fn stop_at_ctrl_c(mut exits: MessageReader<AppExit>) {
    if let Some(AppExit::Error(code)) = exits.read().next() {
        std::process::exit(code.get().into());
    }
}
