//! Text that shrinks when its line is too short for it.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

/// See [`one_line`].
#[derive(Component)]
pub struct ShrinkToFit;

/// Keeps a text on one line, and draws it smaller when its parent has no room for all of it.
pub fn one_line() -> (ShrinkToFit, TextLayout, Node) {
    let node = Node {
        min_width: px(0),
        max_width: percent(100),
        ..default()
    };
    (ShrinkToFit, TextLayout::no_wrap(), node)
}

/// A `UiTransform` does not change the layout, so shrinking cannot feed back into the room.
pub(super) fn shrink_to_fit(
    mut texts: Query<(&ComputedNode, &TextLayoutInfo, &mut UiTransform), With<ShrinkToFit>>,
) {
    for (node, text, mut transform) in &mut texts {
        let room = node.size.x * node.inverse_scale_factor;
        // Layout rounds to pixels, and that alone must not blur the text.
        let fits = text.size.x <= room + node.inverse_scale_factor;
        let scale = if fits { 1.0 } else { room / text.size.x };
        // The text starts at the node's left edge, and the node is scaled about its centre.
        transform.set_if_neq(UiTransform {
            translation: Val2::px((scale - 1.0) * room / 2.0, 0.0),
            scale: Vec2::splat(scale),
            ..*transform
        });
    }
}
