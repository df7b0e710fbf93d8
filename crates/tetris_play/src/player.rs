//! The person at the keyboard or the gamepad, and their settings.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Command;
use tetris_profile::{Action, Bindings, Settings};

use crate::board::Running;
use crate::input::until_a_pause;
use crate::{Board, Pilot, seat};

/// Steers each [`Player`] and [`Seat`](crate::Seat) by the bindings and the handling in [`PlayerSettings`].
///
/// It reads arcade's `ControlChanged`, and writes `ActionChanged<Action>` for pause and retry too.
pub struct PlayerPlugin;

impl Plugin for PlayerPlugin {
    fn build(&self, app: &mut App) {
        let steering = (follow_handling, carry_charge, steer).chain();
        app.init_resource::<PlayerSettings>()
            .add_plugins((KeymapPlugin::<Action>::default(), seat::plugin))
            .configure_sets(PreUpdate, PlayerSystems.after(ControlsSystems::Map))
            .add_systems(PreUpdate, bind.before(ControlsSystems::Map))
            .add_systems(PreUpdate, steering.in_set(PlayerSystems));
        app.world_mut().spawn(PlayerControls);
    }
}

/// Hands the frame's keys to the boards, in `PreUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayerSystems;

/// The settings in force. Changes apply at once.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut)]
pub struct PlayerSettings(pub Settings);

/// Marks a board that the player's own keys steer.
#[derive(Component, Debug, Default)]
#[require(Pilot)]
pub struct Player;

/// Marks the player's `Keymap<Action>`. It outlives each board, and so knows what is still held.
#[derive(Component, Debug)]
#[require(Keymap<Action>, Name::new("Player's controls"))]
pub struct PlayerControls;

fn bind(
    settings: Res<PlayerSettings>,
    mut keymap: Single<&mut Keymap<Action>, With<PlayerControls>>,
) {
    if settings.is_changed() {
        keymap.rebind(controls_of(Some(&settings.keys), Some(&settings.gamepad)));
    }
}

pub(crate) fn controls_of(
    keys: Option<&Bindings>,
    buttons: Option<&Bindings>,
) -> Vec<(Control, Action)> {
    let bound = Action::ALL.iter().flat_map(|&action| {
        let keys = keys.into_iter().flat_map(move |keys| keys.get(action));
        let buttons = buttons.into_iter().flat_map(move |pad| pad.get(action));
        (keys.map(|name| Control::key(name)))
            .chain(buttons.map(|name| Control::pad(name)))
            .flatten()
            .map(move |control| (control, action))
    });
    bound.collect()
}

/// A change of handling is a command, so that the replay has it too.
fn follow_handling(
    settings: Res<PlayerSettings>,
    mut boards: Query<&mut Board, (With<Player>, Running)>,
) {
    for mut board in &mut boards {
        if board.handling() != settings.handling {
            board.send(Command::Handling(settings.handling));
        }
    }
}

fn carry_charge(
    keymap: Single<&Keymap<Action>, With<PlayerControls>>,
    mut boards: Query<(Ref<Player>, &Board, &mut Pilot), Running>,
) {
    for (player, board, mut pilot) in &mut boards {
        if player.is_added() || board.ticks() == 0 {
            pilot.carry_charge(&keymap, board);
        }
    }
}

fn steer(
    mut actions: MessageReader<ActionChanged<Action>>,
    controls: Single<Entity, With<PlayerControls>>,
    mut pilots: Query<&mut Pilot, (With<Player>, Running)>,
) {
    for change in until_a_pause(actions.read().filter(|change| change.entity == *controls)) {
        for mut pilot in &mut pilots {
            pilot.obey(change);
        }
    }
}
