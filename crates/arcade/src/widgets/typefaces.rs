//! Gives Bevy the theme's typefaces.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{Blob, FallbackKey, FontInfoOverride, Script};

use crate::theme;

/// A name of its own keeps the subset apart from a whole Noto Sans that the system may have.
const CHINESE_FAMILY: &str = "Wallkick Chinese";

pub(super) fn add_latin(fonts: &mut Assets<Font>) {
    for (id, file) in [
        (AssetId::default(), theme::TEXT_TYPEFACE),
        (theme::DISPLAY_FONT.id(), theme::DISPLAY_TYPEFACE),
    ] {
        let (data, alias) = (Blob::new(Arc::new(file)), String::new());
        let inserted = fonts.insert(id, Font { data, alias });
        inserted.expect("a UUID is always a valid id");
    }
}

/// Makes the Chinese typeface stand in for each character that the Latin ones lack, and the
/// system's for the rest. A `TextFont` names one family, so this goes through Bevy's collection.
///
/// It looks in every frame, since Bevy empties the collection when any font asset is dropped.
pub(super) fn add_chinese(mut context: If<ResMut<FontCx>>) {
    let fonts = &mut context.0.bypass_change_detection().collection;
    if fonts.family_id(CHINESE_FAMILY).is_some() {
        return;
    }
    for file in theme::CHINESE_TYPEFACES {
        let renamed = FontInfoOverride {
            family_name: Some(CHINESE_FAMILY),
            ..default()
        };
        fonts.register_fonts(Blob::new(Arc::new(file)), Some(renamed));
    }
    let han = Script::from_bytes(*b"Hani");
    let mut families = Vec::from_iter(fonts.family_id(CHINESE_FAMILY));
    families.extend(fonts.fallback_families((han, "zh-CN")));
    fonts.set_fallbacks(FallbackKey::new(han, None), families.into_iter());
}
