use arcade::prelude::*;
use bevy::camera::NormalizedRenderTarget;
use bevy::picking::backend::HitData;
use bevy::picking::pointer::{Location, PointerId};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

use crate::{app, run, tap};

#[derive(Resource, Default)]
struct Log(Vec<String>);

/// A slider from 1 to 20 in tenths, at 10, above a button.
fn open() -> App {
    let mut app = app();
    let slider = Slider::new(1.0..=20.0, 0.1).with_value(10.0);
    let slid = |slid: On<Slid>, mut log: ResMut<Log>| log.0.push(slid.value.to_string());
    app.init_resource::<Log>().world_mut().spawn((
        Menu::default(),
        on_cancel(|_: On<Cancelled>, mut log: ResMut<Log>| log.0.push("back".into())),
        children![
            (widgets::slider("DAS", slider), on_slide(slid)),
            widgets::button("Done")
        ],
    ));
    app.update();
    app
}

fn press(app: &mut App, keys: &[KeyCode]) -> String {
    tap(app, keys);
    run(app, keys.len() + 1);
    std::mem::take(&mut app.world_mut().resource_mut::<Log>().0).join(" ")
}

fn shows(app: &mut App, words: &str) -> bool {
    let world = app.world_mut();
    world
        .query::<&Text>()
        .iter(world)
        .any(|text| text.0 == words)
}

#[test]
fn keys_step_it_along_its_steps_and_stop_at_its_ends() {
    let mut app = open();
    assert_eq!(press(&mut app, &[ArrowRight; 3]), "10.1 10.2 10.3");
    let keys = [
        Digit1, Period, Digit1, Digit7, Enter, ArrowLeft, ArrowLeft, ArrowLeft,
    ];
    assert_eq!(press(&mut app, &keys), "1.17 1.1 1");
}

#[test]
fn a_typed_number_is_entered_by_enter_or_by_moving_on_and_is_kept_in_range() {
    let mut app = open();
    assert_eq!(
        press(
            &mut app,
            &[Digit7, Comma, Period, Digit9, Backspace, Numpad5]
        ),
        ""
    );
    assert!(shows(&mut app, "7.5_"));
    assert_eq!(press(&mut app, &[Enter]), "7.5");
    assert!(shows(&mut app, "7.5"));
    assert_eq!(press(&mut app, &[Digit9, Digit9, ArrowDown, Digit3]), "20");
    assert_eq!(app.world().resource::<Focus>().index(), Some(1));
}

#[test]
fn escape_drops_a_typed_number_before_it_leaves_the_menu() {
    let mut app = open();
    assert_eq!(press(&mut app, &[Digit5, Escape, Period, Enter]), "");
    assert!(shows(&mut app, "10"));
    assert_eq!(press(&mut app, &[Escape]), "back");
}

#[test]
fn a_click_or_a_drag_on_its_track_goes_to_the_nearest_step() {
    let mut app = open();
    let world = app.world_mut();
    let row = world.resource::<Focus>().item().unwrap();
    let track = world.get::<Children>(row).unwrap()[1];
    // With no window there is no layout. This track runs from x = -95 to 95.
    world.get_mut::<ComputedNode>(track).unwrap().size.x = 190.0;
    let at = |x| Location {
        target: NormalizedRenderTarget::None {
            width: 1,
            height: 1,
        },
        position: vec2(x, 0.0),
    };
    let button = PointerButton::Primary;
    let hit = HitData::new(Entity::PLACEHOLDER, 0.0, None, None);
    world.trigger(Pointer::new(
        PointerId::Mouse,
        at(0.2),
        Press {
            button,
            hit,
            count: 1,
        },
        track,
    ));
    for x in [-44.8, 500.0] {
        world.flush();
        let drag = Drag {
            button,
            distance: Vec2::ZERO,
            delta: Vec2::ZERO,
        };
        world.trigger(Pointer::new(PointerId::Mouse, at(x), drag, track));
    }
    world.flush();
    assert_eq!(press(&mut app, &[]), "10.5 6 20");
}
