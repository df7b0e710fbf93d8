//! The `*.sheet.toml` format, described in docs/assets.md.

use std::collections::BTreeMap;

use bevy::math::UVec2;
use serde::Deserialize;

const MAX_KB: usize = 256;
const MAX_FRAMES_A_SIDE: u32 = 64;

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error("larger than {MAX_KB} kB")]
    TooLarge,
    #[error("not UTF-8 text")]
    NotText,
    #[error("line {line}: {message}")]
    Syntax { line: usize, message: String },
    #[error("columns and rows must be from 1 to {MAX_FRAMES_A_SIDE}")]
    BadGrid,
    #[error("the clip {0:?} must have at least one frame, and lie within the sheet")]
    BadClip(String),
    #[error("the clip {0:?} is missing")]
    MissingClip(String),
    #[error("a picture of {}x{} does not divide into {} columns and {} rows", size.x, size.y, grid.x, grid.y)]
    Uneven { size: UVec2, grid: UVec2 },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SheetFile {
    pub image: String,
    columns: u32,
    rows: u32,
    pub clips: BTreeMap<String, ClipEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClipEntry {
    pub first: u16,
    #[serde(default = "one_frame")]
    pub frames: u16,
    #[serde(default = "default_frame_ms")]
    pub frame_ms: u16,
}

fn one_frame() -> u16 {
    1
}

fn default_frame_ms() -> u16 {
    50
}

impl SheetFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, SheetError> {
        if bytes.len() > MAX_KB << 10 {
            return Err(SheetError::TooLarge);
        }
        let text = str::from_utf8(bytes).map_err(|_| SheetError::NotText)?;
        let sheet: Self = toml::from_str(text).map_err(|error: toml::de::Error| {
            let before = bytes.iter().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&&byte| byte == b'\n').count();
            SheetError::Syntax {
                line,
                message: error.message().into(),
            }
        })?;
        if sheet.grid().min_element() == 0 || sheet.grid().max_element() > MAX_FRAMES_A_SIDE {
            return Err(SheetError::BadGrid);
        }
        for (name, clip) in &sheet.clips {
            let end = u32::from(clip.first) + u32::from(clip.frames);
            if clip.frames == 0 || end > sheet.grid().element_product() {
                return Err(SheetError::BadClip(name.clone()));
            }
        }
        Ok(sheet)
    }

    pub fn grid(&self) -> UVec2 {
        UVec2::new(self.columns, self.rows)
    }

    pub fn frame_size(&self, picture: UVec2) -> Result<UVec2, SheetError> {
        let grid = self.grid();
        (picture % grid == UVec2::ZERO)
            .then_some(picture / grid)
            .ok_or(SheetError::Uneven {
                size: picture,
                grid,
            })
    }

    pub fn check_has_clips_of(&self, other: &Self) -> Result<(), SheetError> {
        let missing = other
            .clips
            .keys()
            .find(|name| !self.clips.contains_key(*name));
        missing.map_or(Ok(()), |name| Err(SheetError::MissingClip(name.clone())))
    }
}
