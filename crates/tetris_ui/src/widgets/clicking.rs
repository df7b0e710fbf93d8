//! Playing with the mouse alone: the hint for a key is a button for it.

use arcade::prelude::*;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use tetris_logic::Key;
use tetris_play::{KeyQueue, Paused, Player};

pub(super) fn plugin(app: &mut App) {
    let release = release.after(PointerSystems).after(PickingSystems::Hover);
    app.init_resource::<Clicked>()
        .add_systems(PreUpdate, release)
        .add_observer(press);
}

/// Makes a node hold this key down for as long as a click on it lasts.
#[derive(Component, Clone, Copy)]
pub struct Presses(pub Key);

#[derive(Resource, Default)]
struct Clicked(Vec<Key>);

type Queues<'w, 's> = Query<'w, 's, &'static mut KeyQueue, (With<Player>, Without<Paused>)>;

fn press(
    mut click: On<Pointer<Press>>,
    buttons: Query<&Presses>,
    mut clicked: ResMut<Clicked>,
    mut queues: Queues,
) {
    if let Ok(&Presses(key)) = buttons.get(click.entity) {
        click.propagate(false);
        clicked.0.push(key);
        queues.iter_mut().for_each(|mut queue| queue.press(key));
    }
}

fn release(
    mut buttons: MessageReader<PointerChanged>,
    mut clicked: ResMut<Clicked>,
    mut queues: Queues,
) {
    if buttons.read().filter(|button| !button.down).count() > 0 {
        for key in clicked.0.drain(..) {
            queues.iter_mut().for_each(|mut queue| queue.release(key));
        }
    }
}
