use std::time::Duration;

use arcade::prelude::*;
use bevy::prelude::*;

use crate::{app, frame, run};

fn sprite() -> Sprite {
    Sheet::default().sprite(Clip::default(), 0, Vec2::ONE)
}

fn indices(animation: SpriteAnimation) -> [usize; 8] {
    let mut app = app();
    let entity = app.world_mut().spawn((sprite(), animation)).id();
    [(); 8].map(|()| {
        app.update();
        app.world()
            .get::<Sprite>(entity)
            .unwrap()
            .texture_atlas
            .as_ref()
            .unwrap()
            .index
    })
}

#[test]
fn a_clip_is_stepped_by_time() {
    let clip = Clip::new(4, 3, 20);
    assert_eq!(
        indices(SpriteAnimation::once(clip)),
        [4, 4, 5, 5, 6, 6, 6, 6]
    );
    assert_eq!(
        indices(SpriteAnimation::looping(clip)),
        [4, 4, 5, 5, 6, 6, 4, 4]
    );
    let late = SpriteAnimation::once(clip).after(Duration::from_millis(30));
    assert_eq!(indices(late), [4, 4, 4, 4, 4, 5, 5, 6]);
}

#[test]
fn an_animation_finishes_once_and_despawns_if_asked() {
    let mut app = app();
    let once = SpriteAnimation::once(Clip::new(0, 2, 10));
    let stays = app.world_mut().spawn((sprite(), once.clone())).id();
    let goes = app.world_mut().spawn((sprite(), once.then_despawn())).id();
    assert_eq!(
        [(); 4].map(|()| frame::<AnimationFinished>(&mut app).len()),
        [0, 0, 2, 0]
    );
    assert!(app.world().get_entity(stays).is_ok() && app.world().get_entity(goes).is_err());
}

#[test]
fn a_particle_drifts_and_fades_away_but_stays_put_with_reduced_motion() {
    for (reduced, x) in [(false, 5.0), (true, 0.0)] {
        let mut app = app();
        app.insert_resource(ReducedMotion(reduced));
        let drift = Drift {
            velocity: vec2(100.0, 0.0),
            ..default()
        };
        let particle = app
            .world_mut()
            .spawn((sprite(), drift, Fade::over(0.1)))
            .id();
        run(&mut app, 6);
        assert!((app.world().get::<Sprite>(particle).unwrap().color.alpha() - 0.5).abs() < 1e-3);
        assert!(
            (app.world()
                .get::<Transform>(particle)
                .unwrap()
                .translation
                .x
                - x)
                .abs()
                < 1e-3
        );
        run(&mut app, 6);
        assert!(app.world().get_entity(particle).is_err());
    }
}
