//! The colours and the typeface that the games share.

use bevy::prelude::*;
use bevy::text::FontFeatureTag;

/// Behind everything.
pub const BACKDROP: Color = Color::srgb_u8(0x12, 0x17, 0x26);
/// The surface that is played on.
pub const BOARD: Color = Color::srgb_u8(0x0b, 0x0e, 0x17);
/// Panels.
pub const PANEL: Color = Color::srgb_u8(0x18, 0x1e, 0x30);
/// Buttons and keycaps, which stand on panels.
pub const RAISED: Color = Color::srgb_u8(0x22, 0x2a, 0x42);
/// Outlines.
pub const BORDER: Color = Color::srgb_u8(0x2e, 0x38, 0x56);
/// Behind the focused item of a menu.
pub const FOCUS: Color = Color::srgb_u8(0x17, 0x3d, 0x54);
/// Over a game that is waiting for a menu.
pub const DIM: Color = Color::srgba(0.02, 0.03, 0.05, 0.9);
/// Text.
pub const TEXT: Color = Color::srgb_u8(0xea, 0xef, 0xfa);
/// Text that matters less.
pub const TEXT_DIM: Color = Color::srgb_u8(0x93, 0x9f, 0xbd);
/// What should catch the eye.
pub const ACCENT: Color = Color::srgb_u8(0x3c, 0xd6, 0xf0);
/// Success.
pub const GOOD: Color = Color::srgb_u8(0x6e, 0xe0, 0x8c);
/// Warnings, and records.
pub const GOLD: Color = Color::srgb_u8(0xff, 0xc9, 0x4d);
/// Danger and loss.
pub const DANGER: Color = Color::srgb_u8(0xff, 0x5c, 0x70);

/// The corner radius of buttons and rows.
pub const RADIUS: f32 = 10.0;

/// The typeface at a size in stage units.
pub fn font(size: f32, weight: FontWeight) -> TextFont {
    TextFont {
        font_size: size.into(),
        weight,
        ..default()
    }
}

/// The same with digits of one width, so that a number does not jitter as it counts.
pub fn tabular_font(size: f32, weight: FontWeight) -> TextFont {
    TextFont {
        font_features: [FontFeatureTag::TABULAR_FIGURES].into(),
        ..font(size, weight)
    }
}
