//! The colours and the typefaces that the games share.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::text::FontFeatureTag;

/// Behind everything, until a backdrop has been painted.
pub const BACKDROP: Color = Color::srgb_u8(0x0d, 0x0b, 0x22);
/// The surface that is played on.
pub const BOARD: Color = Color::srgb_u8(0x09, 0x09, 0x14);
/// Panels: dark glass, through which the backdrop shows a little.
pub const PANEL: Color = Color::srgba(0.035, 0.035, 0.095, 0.92);
/// Buttons and keycaps, which stand on panels.
pub const RAISED: Color = Color::srgb_u8(0x20, 0x20, 0x42);
/// Outlines.
pub const BORDER: Color = Color::srgb_u8(0x3c, 0x3e, 0x6c);
/// Behind the focused item of a menu.
pub const FOCUS: Color = Color::srgb_u8(0x12, 0x44, 0x70);
/// Over a game that is waiting for a menu.
pub const DIM: Color = Color::srgba(0.02, 0.02, 0.06, 0.84);
/// Text.
pub const TEXT: Color = Color::srgb_u8(0xf4, 0xf5, 0xff);
/// Text that matters less.
pub const TEXT_DIM: Color = Color::srgb_u8(0xb8, 0xbf, 0xde);
/// What should catch the eye.
pub const ACCENT: Color = Color::srgb_u8(0x3c, 0xd6, 0xf0);
/// Success.
pub const GOOD: Color = Color::srgb_u8(0x6e, 0xe0, 0x8c);
/// Warnings, and records.
pub const GOLD: Color = Color::srgb_u8(0xff, 0xc9, 0x4d);
/// Second place.
pub const SILVER: Color = Color::srgb_u8(0xcf, 0xd8, 0xe8);
/// Third place.
pub const BRONZE: Color = Color::srgb_u8(0xdc, 0x90, 0x58);
/// Danger and loss.
pub const DANGER: Color = Color::srgb_u8(0xff, 0x5c, 0x70);
/// Seven colours to tell things apart by: cyan, blue, orange, yellow, green, purple and red.
pub const ACCENTS: [Color; 7] = [
    ACCENT,
    Color::srgb_u8(0x5c, 0x8c, 0xff),
    Color::srgb_u8(0xff, 0x91, 0x38),
    GOLD,
    GOOD,
    Color::srgb_u8(0xbc, 0x7c, 0xff),
    DANGER,
];
/// The hard shadow under a heading.
pub const HEADING_SHADOW: Color = Color::srgb_u8(0xc8, 0x28, 0x8c);

/// The radius of the two round corners of buttons and rows.
pub const RADIUS: f32 = 10.0;

/// The file of the typeface for text, Inter.
pub const TEXT_TYPEFACE: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
/// Noto Sans CJK SC, regular and bold, which `scripts/typeface` cuts down to the characters in use.
pub const CHINESE_TYPEFACES: [&[u8]; 2] = [
    include_bytes!("../fonts/NotoSansSC-Regular.otf"),
    include_bytes!("../fonts/NotoSansSC-Bold.otf"),
];
/// The file of the display typeface, Exo 2 Extra Bold Italic.
pub const DISPLAY_TYPEFACE: &[u8] = include_bytes!("../fonts/Exo2-ExtraBoldItalic.ttf");
pub(crate) const DISPLAY_FONT: Handle<Font> = uuid_handle!("6f1d0c52-8a4e-4b7b-9c35-2e7a5d90b1c4");

/// The corners of every box: round at the top left and the bottom right, so that it leans forward
/// as the display typeface does.
pub fn corners(radius: f32) -> BorderRadius {
    BorderRadius::px(radius, 2.0, radius, 2.0)
}

/// The typeface for text, at a size in stage units.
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

/// The typeface for headings, call-outs and large numbers. Its digits are of one width.
pub fn display_font(size: f32) -> TextFont {
    TextFont {
        font: DISPLAY_FONT.into(),
        style: FontStyle::Italic,
        ..tabular_font(size, FontWeight::EXTRA_BOLD)
    }
}
