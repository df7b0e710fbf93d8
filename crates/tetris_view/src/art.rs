//! The sprite sheets, and which of their frames stands for a tile.

use arcade::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tetris_logic::Tile;
use tetris_play::PlayerSettings;
use tetris_profile::TileStyle;
use tetris_session::Era;

use crate::joins::Joins;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ShownEra>().load_collection::<Art>();
}

/// The game's pictures.
#[derive(AssetCollection, Resource)]
#[non_exhaustive]
pub struct Art {
    /// The Gloss skin's tiles, the glyphs and the effects. A player's own skin replaces it.
    #[asset(path = "embedded://wallkick/tiles.sheet.toml")]
    pub tiles: Handle<Sheet>,
    /// The tiles of the other built-in skins.
    #[asset(path = "embedded://wallkick/tile_styles.sheet.toml")]
    pub tile_styles: Handle<Sheet>,
    /// The name, for the title screen.
    #[asset(path = "embedded://wallkick/logo.png")]
    pub logo: Handle<Image>,
}

/// The era of the game that is on the stage. It chooses the field's frame, and may choose the tiles.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShownEra(pub Era);

/// The sheets as the player's settings dress them.
#[derive(SystemParam)]
pub struct Skin<'w> {
    art: Res<'w, Art>,
    sheets: Res<'w, Assets<Sheet>>,
    settings: Res<'w, PlayerSettings>,
    era: Res<'w, ShownEra>,
    reskinned: Res<'w, Reskinned>,
}

impl Skin<'_> {
    /// The sheet with the glyphs and the effects.
    pub fn sheet(&self) -> &Sheet {
        self.loaded(&self.art.tiles)
    }

    /// The clip of [that sheet](Self::sheet) with a frame for each [`Tile::index`], in the player's
    /// palette. [`Self::joined_sprite`] follows their choice of skin too.
    pub fn tiles(&self) -> Clip {
        self.sheet()
            .clip(self.in_palette("tile", "tile_colour_blind"))
    }

    /// The skin in use, which is never [`TileStyle::ByMode`].
    pub fn style(&self) -> TileStyle {
        match (self.settings.look.tiles, self.era.0) {
            // A player who has drawn their own tiles wants them in every mode.
            (TileStyle::ByMode, _) if self.reskinned.has("wallkick/tiles.png") => TileStyle::Gloss,
            (TileStyle::ByMode, Era::Modern) => TileStyle::Gloss,
            (TileStyle::ByMode, Era::Console) => TileStyle::Console,
            (TileStyle::ByMode, Era::Arcade) => TileStyle::Arcade,
            (chosen, _) => chosen,
        }
    }

    /// A tile among its neighbours, in this light.
    pub fn joined_sprite(&self, tile: Tile, joins: Joins, light: Color) -> Sprite {
        let (sheet, clip, frame, color) = self.picture(tile, joins, light);
        Sprite {
            color,
            ..sheet.sprite(clip, frame, Vec2::ONE)
        }
    }

    /// A tile by itself, as a UI image.
    pub fn tile_node(&self, tile: impl Into<Tile>) -> ImageNode {
        self.joined_node(tile.into(), Joins::default(), Color::WHITE)
    }

    /// A tile among its neighbours and in this light, as a UI image.
    pub fn joined_node(&self, tile: Tile, joins: Joins, light: Color) -> ImageNode {
        let (sheet, clip, frame, colour) = self.picture(tile, joins, light);
        sheet.image_node(clip, frame).with_color(colour)
    }

    /// One cell of the ghost of a piece.
    pub fn ghost_sprite(&self, tile: impl Into<Tile>) -> Sprite {
        let (sheet, clip) = match self.style() {
            TileStyle::Console => (self.loaded(&self.art.tile_styles), "console_ghost"),
            _ => (self.sheet(), "ghost"),
        };
        Sprite {
            color: self.colour(tile),
            ..sheet.sprite(sheet.clip(clip), 0, Vec2::ONE)
        }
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
        let (sheet, clip) = self.palette();
        sheet.mean_colour(clip, tile.into().index())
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
        self.settings.is_changed()
            || self.sheets.is_changed()
            || self.era.is_changed()
            || self.reskinned.is_changed()
    }

    fn loaded(&self, sheet: &Handle<Sheet>) -> &Sheet {
        (self.sheets.get(sheet)).expect("the loading state waits for the sheets")
    }

    fn in_palette<'a>(&self, usual: &'a str, colour_blind: &'a str) -> &'a str {
        match self.settings.look.colour_blind {
            true => colour_blind,
            false => usual,
        }
    }

    /// The clip with a frame in each tile's colour.
    fn palette(&self) -> (&Sheet, Clip) {
        let name = match self.style() {
            TileStyle::Flat | TileStyle::Joined => self.in_palette("flat", "flat_colour_blind"),
            TileStyle::Console => self.in_palette("console", "console_colour_blind"),
            TileStyle::Arcade => self.in_palette("arcade", "arcade_colour_blind"),
            TileStyle::Gloss | TileStyle::ByMode => return (self.sheet(), self.tiles()),
        };
        let sheet = self.loaded(&self.art.tile_styles);
        (sheet, sheet.clip(name))
    }

    /// A frame, and its tint. Joined tiles are grey in their sheet.
    fn picture(&self, tile: Tile, joins: Joins, light: Color) -> (&Sheet, Clip, usize, Color) {
        let (sheet, clip) = self.palette();
        if self.style() != TileStyle::Joined {
            return (sheet, clip, tile.index(), light);
        }
        let tint = self.colour(tile).to_linear().to_vec4() * light.to_linear().to_vec4();
        let tint = LinearRgba::from_vec4(tint).into();
        (sheet, sheet.clip("joined"), joins.frame(), tint)
    }
}
