//! Text that shrinks when there is no room for it.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

/// Draws a text smaller when it overflows its node.
///
/// A node is never smaller than its text by default. For text that wraps, allow it with
/// `Overflow::hidden_y`; Bevy would take a `min_height` of 0 for the text's height.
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
        let room = node.size * node.inverse_scale_factor;
        let excess = (text.size - room).max(Vec2::ZERO);
        // Layout rounds to pixels, and that alone must not blur the text.
        let (scale, shift) = if excess.max_element() <= node.inverse_scale_factor {
            (1.0, Vec2::ZERO)
        } else {
            let scale = (room / text.size).min_element();
            // The text starts at the node's top left, and the node is scaled about its centre.
            (scale, -scale * excess / 2.0)
        };
        transform.set_if_neq(UiTransform {
            translation: Val2::px(shift.x, shift.y),
            scale: Vec2::splat(scale),
            ..*transform
        });
    }
}
