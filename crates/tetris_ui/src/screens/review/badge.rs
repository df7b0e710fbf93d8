//! How a verdict looks. Each has a sign as well as a colour.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_search::review::Verdict;

const ORANGE: Color = Color::srgb_u8(0xff, 0x96, 0x45);

pub(super) fn colour(verdict: Verdict) -> Color {
    match verdict {
        Verdict::Best => theme::ACCENT,
        Verdict::Good => theme::GOOD,
        Verdict::Inaccuracy => theme::GOLD,
        Verdict::Mistake => ORANGE,
        Verdict::Blunder => theme::DANGER,
    }
}

/// The signs for bad moves are those of chess.
pub(super) fn sign(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "★",
        Verdict::Good => "✓",
        Verdict::Inaccuracy => "?!",
        Verdict::Mistake => "?",
        Verdict::Blunder => "??",
    }
}

pub(super) fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "Best",
        Verdict::Good => "Good",
        Verdict::Inaccuracy => "Inaccuracy",
        Verdict::Mistake => "Mistake",
        Verdict::Blunder => "Blunder",
    }
}

pub(super) fn badge(verdict: Verdict, size: f32) -> impl Bundle {
    let disc = Node {
        width: px(size),
        height: px(size),
        flex_shrink: 0.0,
        border_radius: BorderRadius::MAX,
        justify_content: JustifyContent::Center,
        ..widgets::row(0.0)
    };
    let font = theme::font(0.6 * size, FontWeight::EXTRA_BOLD);
    let sign = widgets::text(sign(verdict), font, theme::BOARD);
    (
        disc,
        BackgroundColor(colour(verdict)),
        children![(sign, TextLayout::no_wrap())],
    )
}
