use arcade::prelude::*;
use bevy::prelude::*;

use crate::{app, run};

fn players(app: &mut App) -> usize {
    app.world_mut()
        .query::<&AudioPlayer>()
        .iter(app.world())
        .count()
}

#[test]
fn voices_are_capped_and_none_is_left_when_there_is_no_sound_device() {
    let mut app = app();
    app.world_mut()
        .write_message_batch(vec![PlaySound::new(&default()); 100]);
    app.update();
    assert_eq!(players(&mut app), PlaySound::MAX_VOICES);
    app.update();
    assert_eq!(players(&mut app), 0);
}

#[test]
fn music_has_one_player_until_it_is_stopped() {
    let mut app = app();
    for _ in 0..3 {
        app.world_mut().resource_mut::<Music>().play(&default());
        run(&mut app, 2);
        assert_eq!(players(&mut app), 1);
    }
    app.world_mut().resource_mut::<Music>().stop();
    app.update();
    assert_eq!(players(&mut app), 0);
}
