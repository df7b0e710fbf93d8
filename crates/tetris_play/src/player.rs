//! The person at the keyboard or the gamepad, and their settings.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Command, Key};
use tetris_profile::{Action, Settings};

use crate::board::Running;
use crate::{Board, Pilot};

/// Steers each [`Player`] board by the bindings and the handling in [`PlayerSettings`].
///
/// It reads arcade's `ControlChanged`, and writes `ActionChanged<Action>` for pause and retry too.
pub struct PlayerPlugin;

impl Plugin for PlayerPlugin {
    fn build(&self, app: &mut App) {
        let steering = (follow_handling, carry_charge, steer).chain();
        app.init_resource::<PlayerSettings>()
            .add_plugins(KeymapPlugin::<Action>::default())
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
        keymap.rebind(Action::ALL.iter().flat_map(|&action| {
            let keys = settings
                .keys
                .get(action)
                .iter()
                .map(|name| Control::key(name));
            let buttons = settings
                .gamepad
                .get(action)
                .iter()
                .map(|name| Control::pad(name));
            keys.chain(buttons)
                .flatten()
                .map(move |control| (control, action))
        }));
    }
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

/// A direction held through a retry charges during the new countdown.
fn carry_charge(
    keymap: Single<&Keymap<Action>, With<PlayerControls>>,
    mut boards: Query<(&Board, &mut Pilot), Added<Player>>,
) {
    for (board, mut pilot) in &mut boards {
        for (action, key) in [(Action::Left, Key::Left), (Action::Right, Key::Right)] {
            if keymap.is_held(action) && board.countdown_ms() > 0 {
                pilot.press(key);
            }
        }
    }
}

fn steer(
    mut actions: MessageReader<ActionChanged<Action>>,
    controls: Single<Entity, With<PlayerControls>>,
    mut pilots: Query<&mut Pilot, (With<Player>, Running)>,
) {
    for change in actions.read().filter(|change| change.entity == *controls) {
        for mut pilot in &mut pilots {
            match change.action.key() {
                Some(key) if change.down => pilot.press(key),
                Some(key) => pilot.release(key),
                None => {}
            }
        }
    }
}
