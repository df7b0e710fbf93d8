//! Two people at one machine, each with their own controls.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Command;
use tetris_profile::{Action, Bindings, Settings};

use crate::board::Running;
use crate::input::until_a_pause;
use crate::player::controls_of;
use crate::{Board, Pilot, PlayerSettings, PlayerSystems};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, bind.before(ControlsSystems::Map))
        .add_systems(PreUpdate, steer.in_set(PlayerSystems));
}

/// How two players divide the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sharing {
    /// Each has half of the keyboard.
    Keyboard,
    /// The first has their usual keys, and the second a gamepad.
    KeyboardAndGamepad,
    /// Each has a gamepad, in the order that they were connected, and half of the keyboard.
    Gamepads,
}

impl Sharing {
    /// The ways that this many gamepads allow. The last makes the most of them.
    pub fn with_gamepads(gamepads: usize) -> &'static [Self] {
        &[Self::Keyboard, Self::KeyboardAndGamepad, Self::Gamepads][..=gamepads.min(2)]
    }
}

/// Marks a board that one of two players steers. The board has that player's `Keymap<Action>`.
#[derive(Component, Clone, Copy, Debug)]
#[require(Pilot, Keymap<Action>)]
pub struct Seat {
    first: bool,
    sharing: Sharing,
}

impl Seat {
    /// The seats of both sides.
    pub fn both(sharing: Sharing) -> [Self; 2] {
        [true, false].map(|first| Self { first, sharing })
    }

    /// The device that this player is expected to use.
    pub fn device(self) -> LastDevice {
        self.gamepad()
            .map_or(LastDevice::Keyboard, |_| LastDevice::Gamepad)
    }

    fn gamepad(self) -> Option<usize> {
        match (self.sharing, self.first) {
            (Sharing::Keyboard, _) | (Sharing::KeyboardAndGamepad, true) => None,
            (Sharing::Gamepads, false) => Some(1),
            _ => Some(0),
        }
    }

    fn keys(self, settings: &Settings) -> Option<&Bindings> {
        match (self.sharing, self.first) {
            (Sharing::KeyboardAndGamepad, first) => first.then_some(&settings.keys),
            (_, true) => Some(&settings.player1.keys),
            (_, false) => Some(&settings.player2.keys),
        }
    }
}

/// A seat keeps its gamepad while that is unplugged, so that the other's never moves over to it.
#[derive(Component)]
struct Holding(Entity);

fn bind(
    mut commands: Commands,
    settings: Res<PlayerSettings>,
    gamepads: Query<Entity, With<Gamepad>>,
    mut seats: Query<(Entity, Ref<Seat>, Option<&Holding>, &mut Keymap<Action>)>,
) {
    for (entity, seat, holding, mut keymap) in &mut seats {
        if !settings.is_changed() && !seat.is_changed() {
            continue;
        }
        let nth = |index| {
            gamepads
                .iter()
                .sort_by_key::<Entity, _>(|pad| pad.index_u32())
                .nth(index)
        };
        let gamepad = holding.map(|held| held.0).or_else(|| nth(seat.gamepad()?));
        let buttons = gamepad.map(|gamepad| {
            commands.entity(entity).insert(Holding(gamepad));
            *keymap = keymap.clone().only_gamepad(gamepad);
            match seat.first {
                true => &settings.gamepad,
                false => &settings.player2.gamepad,
            }
        });
        keymap.rebind(controls_of(seat.keys(&settings), buttons));
    }
}

fn steer(
    settings: Res<PlayerSettings>,
    mut actions: MessageReader<ActionChanged<Action>>,
    mut seats: Query<(Ref<Seat>, &Keymap<Action>, &mut Board, &mut Pilot), Running>,
) {
    for (seat, keymap, mut board, mut pilot) in &mut seats {
        let handling = match seat.first {
            true => settings.handling,
            false => settings.player2.handling,
        };
        if board.handling() != handling {
            board.send(Command::Handling(handling));
        }
        if seat.is_added() || board.ticks() == 0 {
            pilot.carry_charge(keymap, &board);
        }
    }
    let own: Vec<_> = (actions.read())
        .filter(|change| seats.contains(change.entity))
        .collect();
    for change in until_a_pause(own.into_iter()) {
        if let Ok((.., mut pilot)) = seats.get_mut(change.entity) {
            pilot.obey(change);
        }
    }
}
