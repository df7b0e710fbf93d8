use arcade::prelude::*;
use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::text::{FontAtlas, FontAtlasKey, FontAtlasSet};
use bevy::window::{PrimaryWindow, WindowEvent, WindowResolution};
use proptest::prelude::*;

use crate::{app, frame, run};

#[test]
fn a_window_size_is_read_as_people_type_it_and_has_a_stated_range() {
    for text in ["800x600", " 800 X 600 ", "800×600"] {
        assert_eq!(text.parse(), WindowSize::new(800, 600));
    }
    for text in ["", "800", "0x0", "-1x600", "99999x600", "800x600x2"] {
        let error = text.parse::<WindowSize>().unwrap_err().to_string();
        assert_eq!(error, "expected WIDTHxHEIGHT, from 320x240 to 7680x4320");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..crate::seeded() })]

    #[test]
    fn cells_lie_on_whole_pixels_and_a_click_finds_the_cell_drawn_there(
        width in 320_u32..4000, height in 240_u32..2200, scale in 1.0_f32..3.0,
        columns in 2_u32..100, rows in 2_u32..100,
    ) {
        let mut app = app();
        let resolution = WindowResolution::new(width, height).with_scale_factor_override(scale);
        let window = app.world_mut().spawn((Window { resolution, ..default() }, PrimaryWindow)).id();
        let area = Rect::new(-400.0, -330.0, 450.0, 300.0);
        let grid = app.world_mut().spawn(Grid::new(columns, rows, area)).id();
        app.update();

        let per_unit = (width as f32 / 1040.0).min(height as f32 / 720.0);
        prop_assert!((app.world().resource::<UiScale>().0 * scale - per_unit).abs() < 1e-4);
        let transform = *app.world().get::<Transform>(grid).unwrap();
        let pixel_of = |cells: Vec2| {
            let world = transform.transform_point(cells.extend(0.0));
            vec2(width as f32, height as f32) / 2.0 + vec2(world.x, -world.y) * per_unit
        };
        let cells = [IVec2::ZERO, uvec2(columns - 1, rows - 1).as_ivec2(), ivec2(-1, 0)];
        for cell in cells {
            let corner = pixel_of(cell.as_vec2());
            prop_assert!(corner.abs_diff_eq(corner.round(), 0.01));
            let position = pixel_of(Grid::centre(cell)) / scale;
            let press = MouseButtonInput { button: MouseButton::Left, state: ButtonState::Pressed, window };
            app.world_mut().write_message(WindowEvent::from(CursorMoved { window, position, delta: None }));
            app.world_mut().write_message(WindowEvent::from(press));
        }
        let clicks = frame::<PointerChanged>(&mut app);
        let clicked: Vec<_> = clicks.iter().map(|click| click.at.cell.map(|at| at.cell)).collect();
        prop_assert_eq!(clicked, [Some(cells[0]), Some(cells[1]), None]);
    }
}

#[test]
fn the_glyphs_of_one_window_size_are_freed_at_the_next() {
    let mut app = app();
    let window = (Window::default(), PrimaryWindow);
    let window = app
        .init_resource::<FontAtlasSet>()
        .world_mut()
        .spawn(window)
        .id();
    app.update();

    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    let atlas = FontAtlas::new(&mut images, UVec2::splat(8), default());
    let glyphs = atlas.texture.id();
    let key = FontAtlasKey {
        id: 0,
        index: 0,
        font_size_bits: 0,
        variations_hash: 0,
        hinting: FontHinting::Disabled,
        font_smoothing: default(),
    };
    app.world_mut()
        .resource_mut::<FontAtlasSet>()
        .insert(key, vec![atlas]);
    for (height, kept) in [(720.0, true), (700.0, false)] {
        app.world_mut()
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(1280.0, height);
        run(&mut app, 3);
        assert_eq!(
            app.world().resource::<Assets<Image>>().contains(glyphs),
            kept
        );
    }
}
