//! Menus by mouse.

use bevy::prelude::*;

use super::events::FocusMoved;
use super::slider::{Slider, slide_to};
use super::{Activated, Focus, Menu, Stepped};
use crate::{Attention, Stage};

/// A child of an item that steps it by this much when clicked.
#[derive(Component)]
pub struct StepArrow(pub i32);

/// A child of a [`Slider`] whose width stands for its range.
#[derive(Component)]
pub struct SliderTrack;

/// It takes a move, so that a resting mouse does not steal the focus when a menu opens under it.
pub fn focus_on_hover(
    moved: On<Pointer<Move>>,
    menus: Query<&Menu>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    if focus.item() != Some(moved.entity) && focus.can_use(moved.entity, &menus) {
        focus.set(moved.entity);
        focus.by_mouse = true;
        commands.trigger(FocusMoved);
    }
}

/// It acts on the press, as Bevy reports no click when a move and a tap share one slow frame.
pub fn act_on_press(
    mut press: On<Pointer<Press>>,
    attention: Res<Attention>,
    parts: Query<(Option<&StepArrow>, &ChildOf), Or<(With<StepArrow>, With<SliderTrack>)>>,
    menus: Query<&Menu>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let part = parts.get(press.entity).ok();
    let entity = part.map_or(press.entity, |(_, row)| row.parent());
    let meant = press.button == PointerButton::Primary && !attention.is_returning();
    if !meant || !focus.can_use(entity, &menus) {
        return;
    }
    press.propagate(false);
    focus.set(entity);
    (focus.by_mouse, focus.took_input) = (true, true);
    match part {
        Some((Some(&StepArrow(by)), _)) => commands.trigger(Stepped { entity, by }),
        Some((None, _)) => commands
            .run_system_cached_with(move_slider, (press.entity, press.pointer_location.position)),
        None => commands.trigger(Activated { entity }),
    }
}

pub fn drag_slider(
    drag: On<Pointer<Drag>>,
    tracks: Query<&ChildOf, With<SliderTrack>>,
    menus: Query<&Menu>,
    focus: Res<Focus>,
    mut commands: Commands,
) {
    if let Ok(row) = tracks.get(drag.entity)
        && drag.button == PointerButton::Primary
        && focus.can_use(row.parent(), &menus)
    {
        commands.run_system_cached_with(move_slider, (drag.entity, drag.pointer_location.position));
    }
}

fn move_slider(
    In((track, pointer)): In<(Entity, Vec2)>,
    stage: Res<Stage>,
    tracks: Query<(&ComputedNode, &UiGlobalTransform, &ChildOf)>,
    sliders: Query<&Slider>,
    mut commands: Commands,
) {
    if let Ok((node, place, row)) = tracks.get(track)
        && let Ok(slider) = sliders.get(row.parent())
    {
        let from_centre = stage.to_pixels(pointer).x - place.translation.x;
        let value = slider.value_at(0.5 + from_centre / node.size.x.max(1.0));
        commands.run_system_cached_with(slide_to, (row.parent(), value));
    }
}
