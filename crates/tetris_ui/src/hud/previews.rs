//! The held piece, and those to come.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Piece, Tile};
use tetris_play::{Board, PlayerSettings};
use tetris_session::text;
use tetris_view::{Skin, ViewSystems};

use super::{Hud, OfBoard};
use crate::widgets::{card, spawn_piece};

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
    let previews = Previews { of_hold: true };
    (
        card(),
        children![
            (widgets::caption(text!("action-hold")), widgets::one_line()),
            (previews, OfBoard(board), widgets::column(0.0))
        ],
    )
}

pub(super) fn queue(board: Entity) -> impl Bundle {
    let previews = Previews { of_hold: false };
    (
        card(),
        children![
            (widgets::caption(text!("hud-next")), widgets::one_line()),
            (previews, OfBoard(board), widgets::column(0.0))
        ],
    )
}

/// When the queue moves up, only the places that leave and enter it are touched.
fn follow(
    mut commands: Commands,
    skin: Skin,
    stage: Res<Stage>,
    settings: Res<PlayerSettings>,
    boards: Query<(&Board, &Hud)>,
    mut all: Query<(Entity, &Previews, &OfBoard, &mut Shown, Option<&Children>)>,
) {
    for (list, previews, of, mut shown, places) in &mut all {
        let Ok((board, hud)) = boards.get(of.0) else {
            continue;
        };
        let wanted = previews.wanted(board, settings.look.previews.into());
        let restyled = skin.is_changed() || stage.is_changed();
        let kept = if restyled { 0 } else { shown.overlap(&wanted) };
        for place in places.into_iter().flatten().rev().skip(kept) {
            commands.entity(*place).despawn();
        }
        let cell = if *hud == Hud::Compact {
            COMPACT_CELL
        } else {
            CELL
        };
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
