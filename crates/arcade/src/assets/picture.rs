//! Pictures that stay clean when they are drawn small.

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

const MAX_SIDE: u32 = 4096;
const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("not a PNG picture")]
    NotPng,
    #[error("the picture is larger than {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge,
    #[error("the picture is damaged or cut short")]
    Damaged,
}

/// sRGB pixels with straight alpha, row by row.
pub struct Picture {
    pub size: UVec2,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// Reads only the header, so that a huge picture is refused before it is unpacked.
    pub fn size_of(png: &[u8]) -> Result<UVec2, PictureError> {
        let header = png
            .strip_prefix(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
            .unwrap_or_default();
        let [width, height, ..] = header.as_chunks().0 else {
            return Err(PictureError::NotPng);
        };
        let size = UVec2::new(u32::from_be_bytes(*width), u32::from_be_bytes(*height));
        (size.max_element() <= MAX_SIDE)
            .then_some(size)
            .ok_or(PictureError::TooLarge)
    }

    pub fn decode(png: &[u8]) -> Result<Self, PictureError> {
        let size = Self::size_of(png)?;
        let (kind, formats) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
        let image = Image::from_buffer(png, kind, formats, true, default(), default());
        let image = image.map_err(|_| PictureError::Damaged)?;
        let data = image.data.unwrap_or_default();
        // Bevy widens 8-bit pictures to RGBA, and leaves 16-bit ones as they are.
        let samples: Vec<u8> = if image.texture_descriptor.format == FORMAT {
            data
        } else {
            let wide = data.as_chunks().0.iter();
            wide.map(|&sample| (u16::from_ne_bytes(sample) >> 8) as u8)
                .collect()
        };
        let channels = samples.len() / size.element_product().max(1) as usize;
        let pixels = samples.chunks_exact(channels.max(1));
        let pixels = match channels {
            1 => pixels.map(|it| [it[0], it[0], it[0], u8::MAX]).collect(),
            2 => pixels.map(|it| [it[0], it[0], it[0], it[1]]).collect(),
            4 => samples.as_chunks().0.to_vec(),
            _ => return Err(PictureError::Damaged),
        };
        Ok(Self { size, pixels })
    }

    pub fn from_fn(size: UVec2, mut pixel: impl FnMut(UVec2) -> [u8; 4]) -> Self {
        let mut pixels = Vec::with_capacity(size.element_product() as usize);
        for y in 0..size.y {
            pixels.extend((0..size.x).map(|x| pixel(uvec2(x, y))));
        }
        Self { size, pixels }
    }

    #[inline]
    pub fn get(&self, at: UVec2) -> [u8; 4] {
        let at = at.min(self.size - 1);
        self.pixels[(at.y * self.size.x + at.x) as usize]
    }

    /// The average of a part, in which each pixel's colour counts as much as it is opaque.
    #[inline]
    pub fn mean(&self, part: URect) -> [u8; 4] {
        let mut sum = [0_u64; 4];
        for y in part.min.y..part.max.y {
            for x in part.min.x..part.max.x {
                let [red, green, blue, alpha] = self.get(uvec2(x, y)).map(u64::from);
                sum = [
                    sum[0] + red * alpha,
                    sum[1] + green * alpha,
                    sum[2] + blue * alpha,
                    sum[3] + alpha,
                ];
            }
        }
        let [red, green, blue, _] = sum.map(|channel| (channel / sum[3].max(1)) as u8);
        [
            red,
            green,
            blue,
            sum[3].div_ceil(part.size().element_product().into()) as u8,
        ]
    }

    /// A texture with up to `halvings` smaller copies, filtered smoothly.
    pub fn into_image(self, halvings: u32) -> Image {
        let size = Extent3d {
            width: self.size.x,
            height: self.size.y,
            ..default()
        };
        let halvings = halvings.min(self.size.max_element().ilog2()) as usize;
        let mut levels = vec![self];
        for level in 0..halvings {
            levels.push(levels[level].halved());
        }
        // Filtering mixes in the colour of clear pixels. Left black, they would darken each edge.
        for level in (0..halvings).rev() {
            let (fine, coarse) = (&levels[level], &levels[level + 1]);
            levels[level] = Self::from_fn(fine.size, |at| match fine.get(at) {
                [.., 0] => {
                    let [red, green, blue, _] = coarse.get(at / 2);
                    [red, green, blue, 0]
                }
                pixel => pixel,
            });
        }
        let mut image =
            Image::new_uninit(size, TextureDimension::D2, FORMAT, RenderAssetUsages::all());
        image.texture_descriptor.mip_level_count = levels.len() as u32;
        let bytes: Vec<_> = levels
            .iter()
            .map(|level| level.pixels.as_flattened())
            .collect();
        image.data = Some(bytes.concat());
        image.sampler = ImageSampler::linear();
        image
    }

    fn halved(&self) -> Self {
        let size = (self.size / 2).max(UVec2::ONE);
        Self::from_fn(size, |at| {
            self.mean(URect::from_corners(at * 2, at * 2 + 2))
        })
    }
}

/// Gives mipmaps to each plain picture that is loaded from a file, such as a logo.
pub fn add_mipmaps(
    mut events: MessageReader<AssetEvent<Image>>,
    mut images: ResMut<Assets<Image>>,
    server: Res<AssetServer>,
) {
    for event in events.read() {
        if let AssetEvent::LoadedWithDependencies { id } = *event
            && server
                .get_path(id)
                .is_some_and(|path| path.label().is_none())
            && let Some(mut image) = images.get_mut(id)
            && image.texture_descriptor.format == FORMAT
            && image.texture_descriptor.mip_level_count == 1
            && image.sampler == ImageSampler::Default
            && let Some(data) = &image.data
        {
            let picture = Picture {
                size: image.size(),
                pixels: data.as_chunks().0.to_vec(),
            };
            *image = picture.into_image(u32::MAX);
        }
    }
}
