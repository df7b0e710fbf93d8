//! The items of menus.

use bevy::prelude::*;

use super::{label, row, text};
use crate::menu::StepArrow;
use crate::{Focus, Focusable, Steppable, theme};

/// The colour of an item that does not have the focus.
#[derive(Component)]
pub(super) struct RestingColour(Color);

/// The value that a [`stepper`] shows. The game sets it.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq)]
pub struct Stepper(pub String);

#[derive(Component)]
pub(super) struct StepperText;

fn item(node: Node, resting: Color) -> impl Bundle {
    let node = Node {
        min_height: px(46),
        flex_shrink: 0.0,
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(theme::RADIUS)),
        ..node
    };
    (node, Focusable, RestingColour(resting))
}

/// A button. Give it an [`on_activate`](crate::on_activate).
pub fn button(words: &str) -> impl Bundle + use<> {
    let node = Node {
        min_width: px(140),
        padding: UiRect::horizontal(px(24)),
        justify_content: JustifyContent::Center,
        ..row(10.0)
    };
    (
        item(node, theme::RAISED),
        children![(label(words), TextLayout::no_wrap())],
    )
}

/// An item that spreads your own children from left to right.
pub fn focus_row() -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(16), px(2)),
        justify_content: JustifyContent::SpaceBetween,
        ..row(8.0)
    };
    item(node, Color::NONE)
}

/// A row of "Name  ‹ value ›". Give it an [`on_step`](crate::on_step), and set its [`Stepper`].
pub fn stepper(name: &str, value: &str) -> impl Bundle + use<> {
    let name = (
        label(name),
        Node {
            flex_grow: 1.0,
            margin: UiRect::right(px(16)),
            ..default()
        },
    );
    let shown = (
        StepperText,
        text(
            value,
            theme::tabular_font(21.0, FontWeight::SEMIBOLD),
            theme::TEXT,
        ),
        TextLayout::no_wrap(),
    );
    let slot = Node {
        min_width: px(130),
        justify_content: JustifyContent::Center,
        ..default()
    };
    (
        focus_row(),
        Steppable,
        Stepper(value.into()),
        children![
            name,
            arrow("‹", -1),
            (slot, children![shown]),
            arrow("›", 1)
        ],
    )
}

fn arrow(glyph: &str, by: i32) -> impl Bundle + use<> {
    let node = Node {
        width: px(36),
        height: px(38),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let glyph = text(
        glyph,
        theme::font(28.0, FontWeight::SEMIBOLD),
        theme::ACCENT,
    );
    // The eye finds these glyphs low beside capitals and digits.
    (
        node,
        StepArrow(by),
        children![(
            glyph,
            Node {
                bottom: px(2),
                ..default()
            }
        )],
    )
}

pub(super) fn show_focus(
    focus: Res<Focus>,
    mut items: Query<(
        Entity,
        &RestingColour,
        &mut BackgroundColor,
        &mut BorderColor,
    )>,
) {
    for (item, resting, mut background, mut border) in &mut items {
        let focused = focus.item() == Some(item);
        let (fill, edge) = if focused {
            (theme::FOCUS, theme::ACCENT)
        } else {
            (resting.0, resting.0)
        };
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge));
    }
}

pub(super) fn show_values(
    steppers: Query<(Entity, &Stepper), Changed<Stepper>>,
    children: Query<&Children>,
    mut texts: Query<&mut Text, With<StepperText>>,
) {
    for (row, Stepper(value)) in &steppers {
        let mut texts = texts.iter_many_mut(children.iter_descendants(row));
        if let Some(mut text) = texts.fetch_next() {
            text.set_if_neq(Text::new(value));
        }
    }
}
