//! Words and numbers.

use bevy::ecs::spawn::SpawnIter;
use bevy::prelude::*;
use bevy::text::{FontAtlasSet, LetterSpacing};

use crate::theme;

/// Text in any font and colour.
pub fn text(text: &str, font: TextFont, colour: Color) -> impl Bundle + use<> {
    (Text::new(text), font, TextColor(colour), Pickable::IGNORE)
}

/// The title of a screen.
pub fn heading(words: &str) -> impl Bundle + use<> {
    text(words, theme::font(40.0, FontWeight::BOLD), theme::TEXT)
}

/// Ordinary text.
pub fn label(words: &str) -> impl Bundle + use<> {
    text(words, theme::font(21.0, FontWeight::MEDIUM), theme::TEXT)
}

/// Small, dim capitals, to name a figure or a panel.
pub fn caption(words: &str) -> impl Bundle + use<> {
    let font = theme::font(16.0, FontWeight::SEMIBOLD);
    (
        text(&words.to_uppercase(), font, theme::TEXT_DIM),
        LetterSpacing::Px(1.2),
    )
}

/// A number that does not jitter as it counts.
pub fn figure(digits: &str) -> impl Bundle + use<> {
    let font = theme::tabular_font(32.0, FontWeight::SEMIBOLD);
    (text(digits, font, theme::TEXT), TextLayout::no_wrap())
}

/// A key or a button, with a label from [`KeyLabels`](crate::KeyLabels).
pub fn keycap(key: &str) -> impl Bundle + use<> {
    let node = Node {
        min_width: px(28),
        height: px(28),
        flex_shrink: 0.0,
        padding: UiRect::horizontal(px(7)),
        border_radius: BorderRadius::all(px(6)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let face = text(key, theme::font(16.0, FontWeight::SEMIBOLD), theme::TEXT);
    (
        node,
        BackgroundColor(theme::BORDER),
        Pickable::IGNORE,
        children![(face, TextLayout::no_wrap())],
    )
}

/// Keycaps, and what they do.
pub fn hint(keys: &[&str], action: &str) -> impl Bundle + use<> {
    let keycaps: Vec<_> = keys.iter().map(|key| keycap(key)).collect();
    let words = (
        text(
            action,
            theme::font(17.0, FontWeight::MEDIUM),
            theme::TEXT_DIM,
        ),
        TextLayout::no_wrap(),
        Node {
            margin: UiRect::left(px(4)),
            ..default()
        },
    );
    (
        super::row(4.0),
        Children::spawn((SpawnIter(keycaps.into_iter()), Spawn(words))),
    )
}

/// Bevy keeps the glyphs of every size that it has drawn, and each size of the window has its own.
pub(super) fn redraw_glyphs(
    mut atlases: If<ResMut<FontAtlasSet>>,
    mut texts: Query<&mut TextLayout>,
) {
    atlases.clear();
    texts.iter_mut().for_each(|mut text| text.set_changed());
}
