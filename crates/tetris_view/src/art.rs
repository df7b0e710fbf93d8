//! The sprite sheet, and which of its frames stands for a tile.

use arcade::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tetris_logic::Tile;
use tetris_play::PlayerSettings;

pub(crate) fn plugin(app: &mut App) {
    app.load_collection::<Art>();
}

/// The game's pictures.
#[derive(AssetCollection, Resource)]
#[non_exhaustive]
pub struct Art {
    /// Tiles and effects.
    #[asset(path = "embedded://wallkick/tiles.sheet.toml")]
    pub tiles: Handle<Sheet>,
    /// The name, for the title screen.
    #[asset(path = "embedded://wallkick/logo.png")]
    pub logo: Handle<Image>,
}

/// The sheet as the player's settings dress it.
#[derive(SystemParam)]
pub struct Skin<'w> {
    art: Res<'w, Art>,
    sheets: Res<'w, Assets<Sheet>>,
    settings: Res<'w, PlayerSettings>,
}

impl Skin<'_> {
    /// The sheet.
    pub fn sheet(&self) -> &Sheet {
        self.sheets
            .get(&self.art.tiles)
            .expect("the loading state waits for the sheet")
    }

    /// The clip with a frame for each [`Tile::index`], in the player's palette.
    pub fn tiles(&self) -> Clip {
        let colour_blind = self.settings.look.colour_blind;
        self.sheet().clip(if colour_blind {
            "tile_colour_blind"
        } else {
            "tile"
        })
    }

    /// The clip of marks to draw over the tiles, if the player wants them.
    pub fn glyphs(&self) -> Option<Clip> {
        self.settings
            .look
            .glyphs
            .then(|| self.sheet().clip("glyph"))
    }

    /// A tile's colour, for whatever should match it.
    pub fn colour(&self, tile: impl Into<Tile>) -> Color {
        self.sheet().mean_colour(self.tiles(), tile.into().index())
    }

    /// The first frame of a clip, tinted, and this many cells in size.
    pub fn sprite(&self, clip: &str, size: Vec2, colour: Color) -> Sprite {
        let sprite = self.sheet().sprite(self.sheet().clip(clip), 0, size);
        Sprite {
            color: colour,
            ..sprite
        }
    }

    /// Whether what was drawn before may now look different.
    pub fn is_changed(&self) -> bool {
        self.settings.is_changed() || self.sheets.is_changed()
    }
}
