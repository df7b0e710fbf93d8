//! Lists that are longer than their room.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;

use crate::{Focus, theme};

/// How far a notch of the wheel scrolls, and how much shows beyond the focused item.
const LINE: f32 = 40.0;

#[derive(Component, Default)]
#[require(BorderGradient)]
pub(super) struct ScrollList {
    followed: Option<Entity>,
}

/// A column at most this high, which scrolls with the focus and the wheel.
pub fn scroll_list(max_height: f32) -> impl Bundle {
    let node = Node {
        max_height: px(max_height),
        overflow: Overflow::scroll_y(),
        padding: UiRect::right(px(4)),
        border: UiRect::right(px(4)),
        ..super::column(4.0)
    };
    (node, ScrollList::default())
}

fn scroll_by(units: f32, list: &ComputedNode, position: &mut ScrollPosition) {
    let end = (list.content_size.y - list.size.y).max(0.0) * list.inverse_scale_factor;
    position.y = (position.y + units).clamp(0.0, end);
}

pub(super) fn follow_focus(
    focus: Res<Focus>,
    parents: Query<&ChildOf>,
    boxes: Query<(&ComputedNode, &UiGlobalTransform)>,
    mut lists: Query<(
        &mut ScrollList,
        &mut ScrollPosition,
        &ComputedNode,
        &UiGlobalTransform,
    )>,
) {
    let Some(item) = focus.item() else { return };
    // A new item has no size until it has been laid out.
    let Some((node, place)) = boxes.get(item).ok().filter(|(node, _)| !node.is_empty()) else {
        return;
    };
    let mut lists = lists.iter_many_mut(parents.iter_ancestors(item));
    if let Some((mut list, mut position, list_node, list_place)) = lists.fetch_next()
        && list.followed.replace(item) != Some(item)
        && !focus.by_mouse
    {
        let to_units = list_node.inverse_scale_factor;
        let off_centre = (place.translation.y - list_place.translation.y) * to_units;
        let slack = ((list_node.size.y - node.size.y) / 2.0 * to_units - LINE).max(0.0);
        scroll_by(
            off_centre - off_centre.clamp(-slack, slack),
            list_node,
            &mut position,
        );
    }
}

pub(super) fn follow_wheel(
    wheel: On<Pointer<Scroll>>,
    mut lists: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollList>>,
) {
    if let Ok((list, mut position)) = lists.get_mut(wheel.entity) {
        let step = match wheel.unit {
            MouseScrollUnit::Line => LINE,
            MouseScrollUnit::Pixel => list.inverse_scale_factor,
        };
        scroll_by(-wheel.y * step, list, &mut position);
    }
}

/// Paints the right border of a list that does not fit as a scroll bar.
pub(super) fn show_bar(mut lists: Query<(&ComputedNode, &mut BorderGradient), With<ScrollList>>) {
    for (list, mut bar) in &mut lists {
        let share = |pixels: f32| percent(100.0 * pixels / list.content_size.y);
        let top = share(list.scroll_position.y);
        let bottom = share(list.scroll_position.y + list.size.y);
        let stops = [
            (theme::RAISED, top),
            (theme::TEXT_DIM, top),
            (theme::TEXT_DIM, bottom),
            (theme::RAISED, bottom),
        ];
        let stops = stops.map(|(colour, at)| ColorStop::new(colour, at));
        let overflows = list.content_size.y > list.size.y + 1.0;
        let gradient = overflows.then(|| LinearGradient::to_bottom(stops.into()).into());
        bar.set_if_neq(BorderGradient(Vec::from_iter(gradient)));
    }
}
