//! Two people at one machine, each with their own controls.

use arcade::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tetris_profile::{Action, Bindings, Settings};
use tetris_session::follow_handling;

use super::PlayerSystems;
use super::key_queue::{KeyQueue, in_order};
use super::player::bindings_of;
use crate::board::{Board, Running};
use crate::data::PlayerSettings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PreferredSharing>()
        .add_systems(PreUpdate, bind.before(ControlsSystems::Map))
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

#[derive(Resource, Default)]
struct PreferredSharing(Option<Sharing>);

/// The way that two players will divide the controls in their next match.
#[derive(SystemParam)]
pub struct Seating<'w, 's> {
    preferred: ResMut<'w, PreferredSharing>,
    gamepads: Query<'w, 's, (), With<Gamepad>>,
}

impl Seating<'_, '_> {
    /// The ways that the connected gamepads allow. The last makes the most of them.
    pub fn choices(&self) -> &'static [Sharing] {
        let all = &[
            Sharing::Keyboard,
            Sharing::KeyboardAndGamepad,
            Sharing::Gamepads,
        ];
        &all[..=self.gamepads.count().min(2)]
    }

    /// The one that they chose, while the gamepads allow it. Otherwise every gamepad is used.
    pub fn sharing(&self) -> Sharing {
        let choices = self.choices();
        let possible = self.preferred.0.filter(|one| choices.contains(one));
        possible.unwrap_or(choices[choices.len() - 1])
    }

    /// Chooses one.
    pub fn prefer(&mut self, sharing: Sharing) {
        self.preferred.0 = Some(sharing);
    }
}

/// Marks a board that one of two players steers. The board has that player's `Keymap<Action>`.
#[derive(Component, Clone, Copy, Debug)]
#[require(KeyQueue, Keymap<Action>)]
pub struct Seat {
    first: bool,
    sharing: Sharing,
}

impl Seat {
    /// The seats of both sides.
    pub fn both(sharing: Sharing) -> [Self; 2] {
        [true, false].map(|first| Self { first, sharing })
    }

    /// Whether it is the first player's.
    pub fn is_first(self) -> bool {
        self.first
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
#[derive(Component, Clone)]
struct HeldGamepad(Entity);

/// Moves a seat to the next round's board, with its gamepad and the keys that are down.
pub(crate) fn hand_over_seat(commands: &mut Commands, from: Entity, to: Entity) {
    commands
        .entity(from)
        .move_components::<(Seat, HeldGamepad, Keymap<Action>)>(to);
}

fn bind(
    mut commands: Commands,
    settings: Res<PlayerSettings>,
    gamepads: Query<Entity, With<Gamepad>>,
    mut seats: Query<(Entity, Ref<Seat>, Option<&HeldGamepad>, &mut Keymap<Action>)>,
) {
    for (entity, seat, held, mut keymap) in &mut seats {
        if !settings.is_changed() && !seat.is_changed() {
            continue;
        }
        let nth = |index| {
            gamepads
                .iter()
                .sort_by_key::<Entity, _>(|pad| pad.index_u32())
                .nth(index)
        };
        let gamepad = held.map(|held| held.0).or_else(|| nth(seat.gamepad()?));
        let buttons = gamepad.map(|gamepad| {
            commands.entity(entity).insert(HeldGamepad(gamepad));
            *keymap = keymap.clone().only_gamepad(gamepad);
            match seat.first {
                true => &settings.gamepad,
                false => &settings.player2.gamepad,
            }
        });
        keymap.rebind(bindings_of(seat.keys(&settings), buttons));
    }
}

fn steer(
    settings: Res<PlayerSettings>,
    mut actions: MessageReader<ActionChanged<Action>>,
    mut seats: Query<(Ref<Seat>, &Keymap<Action>, &mut Board, &mut KeyQueue), Running>,
) {
    let changes = in_order(
        actions
            .read()
            .filter(|change| seats.contains(change.entity)),
    );
    for (seat, keymap, mut board, mut queue) in &mut seats {
        let handling = match seat.first {
            true => settings.handling,
            false => settings.player2.handling,
        };
        follow_handling(board.recorded_mut(), handling);
        if seat.is_added() || board.ticks() == 0 {
            queue.carry_charge(keymap, &board);
        }
    }
    for change in changes {
        if let Ok((.., mut queue)) = seats.get_mut(change.entity) {
            queue.push(change);
        }
    }
}
