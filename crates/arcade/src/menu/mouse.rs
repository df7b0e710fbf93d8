//! Menus by mouse.

use bevy::prelude::*;

use super::events::FocusMoved;
use super::{Activated, Focus, Menu, Stepped};
use crate::Attention;

/// A child of an item that steps it by this much when clicked.
#[derive(Component)]
pub struct StepArrow(pub i32);

fn takes_input(focus: &Focus, menus: &Query<&Menu>, item: Entity) -> bool {
    let menu = focus.menu().and_then(|menu| menus.get(menu).ok());
    menu.is_some_and(|menu| !menu.suspended) && focus.items.contains(&item)
}

/// It takes a move, so that a resting mouse does not steal the focus when a menu opens under it.
pub fn focus_on_hover(
    moved: On<Pointer<Move>>,
    menus: Query<&Menu>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    if focus.item() != Some(moved.entity) && takes_input(&focus, &menus, moved.entity) {
        focus.set(moved.entity);
        focus.by_mouse = true;
        commands.trigger(FocusMoved);
    }
}

/// It acts on the press, as Bevy reports no click when a move and a tap share one slow frame.
pub fn act_on_press(
    mut press: On<Pointer<Press>>,
    attention: Res<Attention>,
    arrows: Query<(&StepArrow, &ChildOf)>,
    menus: Query<&Menu>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let arrow = arrows.get(press.entity).ok();
    let entity = arrow.map_or(press.entity, |(_, row)| row.parent());
    let meant = press.button == PointerButton::Primary && !attention.is_returning();
    if !meant || !takes_input(&focus, &menus, entity) {
        return;
    }
    press.propagate(false);
    focus.set(entity);
    (focus.by_mouse, focus.took_input) = (true, true);
    match arrow {
        Some((&StepArrow(by), _)) => commands.trigger(Stepped { entity, by }),
        None => commands.trigger(Activated { entity }),
    }
}
