//! The person at the keyboard or the gamepad.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_profile::{Action, Bindings};
use tetris_session::follow_handling;

use super::PlayerSystems;
use super::key_queue::{KeyQueue, in_order};
use crate::board::{Board, Running};
use crate::data::PlayerSettings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayerSettings>()
        .add_plugins(KeymapPlugin::<Action>::default())
        .add_systems(PreUpdate, bind.before(ControlsSystems::Map))
        .add_systems(PreUpdate, steer.in_set(PlayerSystems));
    app.world_mut().spawn(PlayerControls);
}

/// Marks a board that the player's own keys steer.
#[derive(Component, Debug, Default, Reflect)]
#[reflect(Component)]
#[require(KeyQueue)]
pub struct Player;

/// Marks the player's `Keymap<Action>`. It outlives each board, and so knows what is still held.
#[derive(Component, Debug)]
#[require(Keymap<Action>, Name::new("Player's controls"))]
pub struct PlayerControls;

/// The controls with these full names, of keys and of gamepad buttons.
pub fn controls_named<'a>(
    keys: &'a [String],
    buttons: &'a [String],
) -> impl Iterator<Item = Control> {
    let keys = keys.iter().filter_map(|name| Control::key(name));
    keys.chain(buttons.iter().filter_map(|name| Control::pad(name)))
}

pub(super) fn bindings_of(
    keys: Option<&Bindings>,
    buttons: Option<&Bindings>,
) -> Vec<(Control, Action)> {
    let bound = Action::ALL.iter().flat_map(|&action| {
        let [keys, buttons] =
            [keys, buttons].map(|device| device.map_or(&[][..], |all| all.get(action)));
        controls_named(keys, buttons).map(move |control| (control, action))
    });
    bound.collect()
}

fn bind(
    settings: Res<PlayerSettings>,
    mut keymap: Single<&mut Keymap<Action>, With<PlayerControls>>,
) {
    if settings.is_changed() {
        keymap.rebind(bindings_of(Some(&settings.keys), Some(&settings.gamepad)));
    }
}

fn steer(
    settings: Res<PlayerSettings>,
    mut actions: MessageReader<ActionChanged<Action>>,
    controls: Single<(Entity, &Keymap<Action>), With<PlayerControls>>,
    mut boards: Query<(Ref<Player>, &mut Board, &mut KeyQueue), Running>,
) {
    let (controls, keymap) = *controls;
    let changes = in_order(actions.read().filter(|change| change.entity == controls));
    for (player, mut board, mut queue) in &mut boards {
        follow_handling(board.recorded_mut(), settings.handling);
        if player.is_added() || board.ticks() == 0 {
            queue.carry_charge(keymap, &board);
        }
        changes.iter().for_each(|change| queue.push(change));
    }
}
