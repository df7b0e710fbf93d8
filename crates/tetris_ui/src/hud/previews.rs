//! The held piece, and those to come.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Piece, Ruleset, Tile};
use tetris_play::{Board, PlayerSettings};
use tetris_view::{Skin, ViewSystems};

use super::{Compact, card};

/// In stage units. A longer queue has smaller cells, so that it takes no more room.
const CELL: f32 = 23.0;
const COMPACT_CELL: f32 = 18.0;
const ROOMY_PREVIEWS: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, follow.in_set(ViewSystems::Follow));
}

#[derive(Component)]
#[require(Shown)]
struct Previews {
    board: Entity,
    of_hold: bool,
}

impl Previews {
    fn wanted(&self, board: &Board, most: usize) -> Shown {
        Shown {
            pieces: if self.of_hold {
                vec![board.hold()]
            } else {
                board.previews().take(most).map(Some).collect()
            },
            spent: self.of_hold && !board.can_hold(),
        }
    }
}

/// A place for each piece, and whether they are greyed.
#[derive(Component, Default)]
struct Shown {
    pieces: Vec<Option<Piece>>,
    spent: bool,
}

impl Shown {
    /// How many of the last places look just like the first ones of `next`.
    fn overlap(&self, next: &Self) -> usize {
        let alike = self.spent == next.spent && self.pieces.len() == next.pieces.len();
        let fits = |count: &usize| alike && self.pieces.ends_with(&next.pieces[..*count]);
        (0..=next.pieces.len()).rfind(fits).unwrap_or(0)
    }
}

pub(super) fn hold(board: Entity) -> impl Bundle {
    let previews = Previews {
        board,
        of_hold: true,
    };
    (
        card(),
        children![widgets::caption("Hold"), (previews, widgets::column(0.0))],
    )
}

pub(super) fn queue(board: Entity) -> impl Bundle {
    let previews = Previews {
        board,
        of_hold: false,
    };
    (
        card(),
        children![widgets::caption("Next"), (previews, widgets::column(0.0))],
    )
}

/// When the queue moves up, only the places that leave and enter it are touched.
fn follow(
    mut commands: Commands,
    skin: Skin,
    stage: Res<Stage>,
    settings: Res<PlayerSettings>,
    boards: Query<(&Board, Has<Compact>)>,
    mut all: Query<(Entity, &Previews, &mut Shown, Option<&Children>)>,
) {
    for (list, previews, mut shown, places) in &mut all {
        let Ok((board, is_compact)) = boards.get(previews.board) else {
            continue;
        };
        let wanted = previews.wanted(board, settings.look.previews.into());
        let restyled = skin.is_changed() || stage.is_changed();
        let kept = if restyled { 0 } else { shown.overlap(&wanted) };
        for place in places.into_iter().flatten().rev().skip(kept) {
            commands.entity(*place).despawn();
        }
        let cell = if is_compact { COMPACT_CELL } else { CELL };
        let crowding = wanted.pieces.len().max(ROOMY_PREVIEWS) as f32 / ROOMY_PREVIEWS as f32;
        let cell = stage.snap(cell / crowding);
        for piece in &wanted.pieces[kept..] {
            let node = Node {
                width: px(4.0 * cell),
                height: px(2.5 * cell),
                ..default()
            };
            let mut place = commands.spawn((node, ChildOf(list)));
            if let Some(piece) = *piece {
                let tile = if wanted.spent {
                    Tile::Garbage
                } else {
                    piece.into()
                };
                place.with_children(|place| {
                    spawn_piece(place, &skin, board.rules(), piece, tile, cell)
                });
            }
        }
        *shown = wanted;
    }
}

pub(crate) fn spawn_piece(
    place: &mut ChildSpawnerCommands,
    skin: &Skin,
    rules: &Ruleset,
    piece: Piece,
    tile: Tile,
    cell: f32,
) {
    let cells = rules
        .silhouette(piece)
        .map(|cell| ivec2(cell.x, cell.y).as_vec2());
    let size = cells.into_iter().fold(Vec2::ZERO, Vec2::max) + 1.0;
    // A ruleset may have pieces that stand taller than the place.
    let scale = (Vec2::new(4.0, 2.0) / size).min_element().min(1.0);
    let margin = (Vec2::new(4.0, 2.5) - size * scale) / 2.0;
    for corner in cells.map(|corner| (margin + corner * scale) * cell) {
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(corner.x),
            bottom: px(corner.y),
            width: px(cell * scale),
            height: px(cell * scale),
            ..default()
        };
        place.spawn((
            node.clone(),
            skin.sheet().image_node(skin.tiles(), tile.index()),
        ));
        if let Some(glyphs) = skin.glyphs() {
            place.spawn((node, skin.sheet().image_node(glyphs, piece.index())));
        }
    }
}
