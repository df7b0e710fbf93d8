//! From controls to a game's own actions.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::{Control, ControlChanged, ControlsSystems, InputTime, LastDevice};

/// Writes [`ActionChanged<A>`] for every entity with a [`Keymap<A>`].
pub struct KeymapPlugin<A>(PhantomData<A>);

impl<A> Default for KeymapPlugin<A> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<A: Copy + Eq + Send + Sync + 'static> Plugin for KeymapPlugin<A> {
    fn build(&self, app: &mut App) {
        app.add_message::<ControlChanged>()
            .add_message::<ActionChanged<A>>()
            .add_systems(PreUpdate, map_controls::<A>.in_set(ControlsSystems::Map));
    }
}

/// An action was pressed or released.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionChanged<A> {
    /// The entity with the [`Keymap`].
    pub entity: Entity,
    /// Which action.
    pub action: A,
    /// Whether it was pressed.
    pub down: bool,
    /// When it happened.
    pub at: InputTime,
}

/// One player's bindings. Put it on an entity, or keep it anywhere and call [`Self::apply`].
///
/// An action can have several controls. Each of their presses is a press of the action, which is
/// released when the last of them is.
#[derive(Component, Clone, Debug)]
pub struct Keymap<A> {
    bindings: Vec<(Control, A)>,
    only_gamepad: Option<Entity>,
    held: Vec<(Control, Option<Entity>, A)>,
}

impl<A> Default for Keymap<A> {
    fn default() -> Self {
        Self {
            bindings: Vec::new(),
            only_gamepad: None,
            held: Vec::new(),
        }
    }
}

impl<A> FromIterator<(Control, A)> for Keymap<A> {
    fn from_iter<I: IntoIterator<Item = (Control, A)>>(bindings: I) -> Self {
        Self {
            bindings: bindings.into_iter().collect(),
            ..default()
        }
    }
}

impl<A: Copy + Eq> Keymap<A> {
    /// Adds controls for an action.
    pub fn with(
        mut self,
        action: A,
        controls: impl IntoIterator<Item = impl Into<Control>>,
    ) -> Self {
        self.bindings
            .extend(controls.into_iter().map(|control| (control.into(), action)));
        self
    }

    /// Ignores all other gamepads.
    pub fn only_gamepad(self, gamepad: Entity) -> Self {
        Self {
            only_gamepad: Some(gamepad),
            ..self
        }
    }

    /// Replaces the bindings. What is held now is still released when its control is.
    pub fn rebind(&mut self, bindings: impl IntoIterator<Item = (Control, A)>) {
        self.bindings = bindings.into_iter().collect();
    }

    /// The controls of an action, in the order that they were bound.
    pub fn controls(&self, action: A) -> impl Iterator<Item = Control> {
        let bound = self
            .bindings
            .iter()
            .filter(move |(_, bound)| *bound == action);
        bound.map(|(control, _)| *control)
    }

    /// The control to name in a hint: the action's first on this device.
    pub fn first_control(&self, action: A, device: LastDevice) -> Option<Control> {
        self.controls(action)
            .find(|control| control.device() == device)
    }

    /// Whether any control of the action is down.
    pub fn is_held(&self, action: A) -> bool {
        self.held.iter().any(|(.., held)| *held == action)
    }

    /// The actions that this change presses, if it is a press, or releases, if it is a release.
    pub fn apply(&mut self, change: &ControlChanged) -> Vec<A> {
        let ControlChanged {
            control,
            down,
            gamepad,
            ..
        } = *change;
        let mut actions = Vec::new();
        if !down {
            let lifted = self
                .held
                .extract_if(.., |held| (held.0, held.1) == (control, gamepad));
            actions.extend(lifted.map(|(.., action)| action));
            actions.retain(|action| !self.is_held(*action));
        } else if gamepad
            .zip(self.only_gamepad)
            .is_none_or(|(this, ours)| this == ours)
        {
            for &(bound, action) in &self.bindings {
                if bound == control && !self.held.contains(&(control, gamepad, action)) {
                    self.held.push((control, gamepad, action));
                    actions.push(action);
                }
            }
        }
        actions
    }
}

fn map_controls<A: Copy + Eq + Send + Sync + 'static>(
    mut controls: MessageReader<ControlChanged>,
    mut keymaps: Query<(Entity, &mut Keymap<A>)>,
    mut actions: MessageWriter<ActionChanged<A>>,
) {
    let mut changes: Vec<ActionChanged<A>> = Vec::new();
    for change in controls.read() {
        for (entity, mut keymap) in &mut keymaps {
            // `Changed<Keymap>` is for bindings, which is what hints are redrawn by.
            for action in keymap.bypass_change_detection().apply(change) {
                let previous = (changes.iter())
                    .rfind(|other| (other.entity, other.action) == (entity, action));
                changes.push(ActionChanged {
                    entity,
                    action,
                    down: change.down,
                    at: change.at.not_before(previous.map(|other| other.at)),
                });
            }
        }
    }
    actions.write_batch(changes);
}
