use arcade::collision::{first_contact, overlap, sweep};
use bevy::math::{Rect, Vec2, vec2};
use proptest::prelude::*;

const WALL: Rect = Rect {
    min: vec2(0.0, -1e6),
    max: vec2(1.0, 1e6),
};

fn body(centre: Vec2) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(0.5))
}

#[test]
fn a_sweep_gives_the_time_and_normal_of_the_first_contact() {
    let floor = Rect::new(-9.0, -2.25, 9.0, -1.25);
    let contact = first_contact(body(vec2(-3.25, 0.0)), vec2(4.0, -4.0), [WALL, floor]).unwrap();
    assert_eq!((contact.time, contact.normal), (0.25, Vec2::Y));
    assert_eq!(contact.bounce(vec2(4.0, -4.0), 0.5), vec2(4.0, 2.0));
}

#[test]
fn a_body_that_touches_a_wall_can_slide_or_leave_but_not_enter() {
    let touching = body(vec2(-0.25, 0.0));
    assert!(!overlap(touching, WALL));
    for free in [Vec2::Y, Vec2::NEG_X, Vec2::ZERO] {
        assert_eq!(sweep(touching, free, WALL), None);
    }
    assert_eq!(sweep(touching, Vec2::X, WALL).unwrap().time, 0.0);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn no_body_passes_a_one_cell_wall_where_overlap_lets_it_through(
        x in -50.0_f32..-0.3, beyond in 1.3_f32..1e5, rise in -100.0_f32..100.0,
    ) {
        let (mut centre, motion) = (vec2(x, 0.0), vec2(beyond - x, rise));
        prop_assert!(!overlap(body(centre), WALL) && !overlap(body(centre + motion), WALL));
        // It keeps pushing, from wherever rounding has left it.
        for _ in 0..4 {
            let contact = sweep(body(centre), motion, WALL).unwrap();
            prop_assert_eq!(contact.normal, Vec2::NEG_X);
            centre += motion * contact.time;
            prop_assert!((centre.x + 0.25).abs() < 1e-3);
        }
    }
}
