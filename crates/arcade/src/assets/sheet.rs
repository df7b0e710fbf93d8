//! Sprite sheets with named clips.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;

use super::picture::Picture;
use super::placeholder;
use super::sheet_file::SheetFile;

/// A picture cut into frames, loaded from a `*.sheet.toml` file. It is cheap to clone.
#[derive(Asset, TypePath, Clone, Debug, Default)]
pub struct Sheet {
    image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
    frame_size: UVec2,
    clips: Arc<HashMap<String, Clip>>,
    colours: Arc<[Color]>,
}

impl Sheet {
    /// The clip of this name, or the sheet's first frame if it has none.
    pub fn clip(&self, name: &str) -> Clip {
        self.clips.get(name).copied().unwrap_or_default()
    }

    /// The size of a frame in pixels, which is the space that `Sprite::rect` cuts from.
    pub fn frame_size(&self) -> Vec2 {
        self.frame_size.as_vec2()
    }

    /// A frame of a clip, for changing what a sprite shows.
    pub fn atlas(&self, clip: Clip, frame: usize) -> TextureAtlas {
        TextureAtlas {
            layout: self.layout.clone(),
            index: clip.index(frame),
        }
    }

    /// A sprite of a frame of a clip. On a [`Grid`](crate::Grid), `Vec2::ONE` fills a cell.
    pub fn sprite(&self, clip: Clip, frame: usize, size: Vec2) -> Sprite {
        Sprite {
            custom_size: Some(size),
            ..Sprite::from_atlas_image(self.image.clone(), self.atlas(clip, frame))
        }
    }

    /// A frame of a clip as a UI image. Its `Node` gives it a size.
    pub fn image_node(&self, clip: Clip, frame: usize) -> ImageNode {
        ImageNode::from_atlas_image(self.image.clone(), self.atlas(clip, frame))
    }

    /// The average colour of a frame, opaque, for tinting effects to match a skin.
    pub fn mean_colour(&self, clip: Clip, frame: usize) -> Color {
        self.colours
            .get(clip.index(frame))
            .copied()
            .unwrap_or(Color::WHITE)
    }
}

/// A run of frames in a [`Sheet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clip {
    first: u16,
    frames: u16,
    frame_ms: u16,
}

impl Default for Clip {
    fn default() -> Self {
        Self::new(0, 1, 1)
    }
}

impl Clip {
    /// A clip of at least one frame, each lasting at least a millisecond.
    pub fn new(first: u16, frames: u16, frame_ms: u16) -> Self {
        Self {
            first,
            frames: frames.max(1),
            frame_ms: frame_ms.max(1),
        }
    }

    /// How many frames it has.
    pub fn frames(self) -> usize {
        self.frames.into()
    }

    /// How long it takes to play once.
    pub fn duration(self) -> Duration {
        Duration::from_millis(self.frame_ms.into()) * self.frames.into()
    }

    /// The frame that shows after this long, if it loops.
    pub fn frame_at(self, time: Duration) -> usize {
        (time.as_millis() / u128::from(self.frame_ms) % u128::from(self.frames)) as usize
    }

    /// The atlas index of a frame. Past the end, it is that of the last frame.
    pub fn index(self, frame: usize) -> usize {
        usize::from(self.first) + frame.min(self.frames() - 1)
    }
}

#[derive(TypePath)]
pub struct SheetLoader;

impl AssetLoader for SheetLoader {
    type Asset = Sheet;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Sheet> {
        let mut text = Vec::new();
        reader.read_to_end(&mut text).await?;
        let file = SheetFile::parse(&text)?;
        let picture = if file.image.is_empty() {
            Picture::decode(placeholder::PICTURE)?
        } else {
            let path = context.path().resolve_embed_str(&file.image)?;
            Picture::decode(&context.read_asset_bytes(path).await?)?
        };
        let (grid, frame_size) = (file.grid(), file.frame_size(picture.size)?);
        let (image, layout) = pad_frames(&picture, grid, frame_size);
        let colours = (0..grid.element_product()).map(|index| {
            let corner = uvec2(index % grid.x, index / grid.x) * frame_size;
            let [red, green, blue, _] =
                picture.mean(URect::from_corners(corner, corner + frame_size));
            Color::srgb_u8(red, green, blue)
        });
        let clips = (file.clips.into_iter())
            .map(|(name, clip)| (name, Clip::new(clip.first, clip.frames, clip.frame_ms)));
        Ok(Sheet {
            image: context.add_labeled_asset("image", image),
            layout: context.add_labeled_asset("layout", layout),
            frame_size,
            clips: Arc::new(clips.collect()),
            colours: colours.collect(),
        })
    }

    fn extensions(&self) -> &[&str] {
        &["sheet.toml"]
    }
}

/// Repeats the edge of each frame outward, by one pixel of the smallest mipmap, so that no frame
/// bleeds into its neighbour and frames that reach their edge join without a seam.
fn pad_frames(picture: &Picture, grid: UVec2, frame: UVec2) -> (Image, TextureAtlasLayout) {
    const SMALLEST_FRAME: u32 = 16;
    let halvings = (frame.min_element() / SMALLEST_FRAME).max(1).ilog2();
    let gutter = UVec2::splat(1 << halvings);
    let pitch = frame.map(|side| side.next_multiple_of(gutter.x)) + 2 * gutter;
    let size = pitch * grid;
    let source =
        |at: UVec2| at / pitch * frame + (at % pitch).saturating_sub(gutter).min(frame - 1);
    // Each axis is worked out once, since a division for each pixel would hold up the start.
    let sources: Vec<_> = (0..size.max_element())
        .map(UVec2::splat)
        .map(source)
        .collect();
    let padded = Picture::from_fn(size, |at| {
        picture.get(uvec2(sources[at.x as usize].x, sources[at.y as usize].y))
    });
    let layout = TextureAtlasLayout {
        size: padded.size,
        ..TextureAtlasLayout::from_grid(frame, grid.x, grid.y, Some(pitch - frame), Some(gutter))
    };
    (padded.into_image(halvings), layout)
}
