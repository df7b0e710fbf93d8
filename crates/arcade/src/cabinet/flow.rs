//! The ways from one screen to another.

use bevy::prelude::*;

use super::CabinetSystems;
use super::actions::discard;
use super::save::Preferences;
use super::states::{NewRound, Phase, Screen, ask_for_round, needs_round};
use crate::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .add_message::<NewRound>()
        .insert_resource(Pace::Idle)
        .add_plugins(super::ActionsPlugin(shortcuts()))
        .add_systems(OnEnter(Loading::Done), show_title)
        .add_systems(OnEnter(Screen::Title), ask_for_round)
        .add_systems(OnEnter(Screen::Game), ask_for_round)
        .add_systems(OnEnter(Phase::Playing), discard::<PointerChanged>)
        .add_systems(OnEnter(Phase::Paused), set_pace(Pace::Still))
        .add_systems(OnExit(Phase::Paused), set_pace(Pace::Idle))
        .add_systems(PreUpdate, follow_shortcuts.after(MenuSystems::Navigate))
        .add_systems(
            Update,
            super::board::remove
                .run_if(needs_round)
                .before(CabinetSystems::NewRound),
        );
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shortcut {
    Pause,
    Retry,
    Mute,
}

pub fn shortcuts() -> Keymap<Shortcut> {
    Keymap::default()
        .with(Shortcut::Pause, [KeyCode::Escape, KeyCode::KeyP])
        .with(Shortcut::Pause, [GamepadButton::Start])
        .with(Shortcut::Retry, [KeyCode::KeyR, KeyCode::F2])
        .with(Shortcut::Retry, [GamepadButton::Select])
        .with(Shortcut::Mute, [KeyCode::KeyM])
}

fn set_pace(to: Pace) -> impl Fn(ResMut<Pace>) {
    move |mut pace| *pace = to
}

pub fn show_title(mut screen: ResMut<NextState<Screen>>) {
    screen.set(Screen::Title);
}

pub fn start(mut screen: ResMut<NextState<Screen>>, mut phase: ResMut<NextState<Phase>>) {
    screen.set(Screen::Game);
    phase.set(Phase::Playing);
}

pub fn resume(mut phase: ResMut<NextState<Phase>>) {
    phase.set(Phase::Playing);
}

/// An observer that runs one of the systems above.
pub fn then<E: Event, M: 'static>(
    system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static,
) -> impl Fn(On<E>, Commands) {
    move |_, mut commands| commands.run_system_cached(system)
}

pub fn follow_shortcuts(
    mut actions: MessageReader<ActionChanged<Shortcut>>,
    attention: Res<Attention>,
    phase: Option<Res<State<Phase>>>,
    mut next: ResMut<NextState<Phase>>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    // A round that has just ended must not be paused instead.
    let phase = match *next {
        NextState::Unchanged => phase.map(|phase| **phase),
        _ => None,
    };
    if attention.was_lost() && phase == Some(Phase::Playing) {
        next.set(Phase::Paused);
    }
    for press in actions.read().filter(|change| change.down) {
        match (press.action, phase) {
            (Shortcut::Pause, Some(Phase::Playing)) => next.set(Phase::Paused),
            (Shortcut::Pause, Some(Phase::Paused)) => next.set(Phase::Playing),
            (Shortcut::Retry, Some(_)) => commands.run_system_cached(start),
            (Shortcut::Mute, _) => preferences.mute ^= true,
            _ => {}
        }
    }
}
