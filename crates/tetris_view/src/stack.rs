//! The locked cells.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Cell, Ending};
use tetris_play::{Board, LinesCleared};

use crate::tile::{TileSprite, tile_sprite};
use crate::{BoardView, ROWS_ABOVE, ViewSystems};

const LOST: Color = Color::srgb(0.5, 0.5, 0.56);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, build.in_set(ViewSystems::Build))
        .add_systems(
            PostUpdate,
            (keep_gaps, follow).chain().in_set(ViewSystems::Follow),
        );
}

#[derive(Component)]
struct StackCell(Cell);

/// Cleared rows are gone from the game at once, but their gaps are drawn until the delay ends.
#[derive(Component, Default)]
struct Gaps {
    rows: Vec<i32>,
    /// The stack that the clear left. Once that changes, the gaps no longer belong to it.
    stack: Vec<u32>,
}

impl Gaps {
    /// The cell of the matrix that is drawn at `cell`.
    fn source(&self, cell: Cell) -> Option<Cell> {
        let below = self.rows.iter().filter(|y| **y < cell.y).count();
        (!self.rows.contains(&cell.y)).then(|| cell.moved(0, -(below as i32)))
    }
}

fn build(mut commands: Commands, boards: Query<(Entity, &Board), Added<BoardView>>) {
    for (entity, board) in &boards {
        commands
            .entity(entity)
            .insert(Gaps::default())
            .with_children(|stack| {
                for y in 0..board.rules().visible_rows() + ROWS_ABOVE {
                    for cell in (0..board.rules().width()).map(|x| Cell::new(x, y)) {
                        stack.spawn((StackCell(cell), tile_sprite(cell, Layer::Tiles)));
                    }
                }
            });
    }
}

fn keep_gaps(mut clears: MessageReader<LinesCleared>, mut boards: Query<(&Board, &mut Gaps)>) {
    for cleared in clears.read() {
        if let Ok((board, mut gaps)) = boards.get_mut(cleared.board) {
            gaps.rows = cleared.rows.iter().map(|(y, _)| *y).collect();
            gaps.stack = board.matrix().row_bits().to_vec();
        }
    }
    for (board, mut gaps) in &mut boards {
        let delayed = board.active().is_none() && board.over().is_none();
        if !delayed || gaps.stack != board.matrix().row_bits() {
            gaps.rows.clear();
        }
    }
}

fn follow(
    boards: Query<(&Board, &Gaps)>,
    mut cells: Query<(&StackCell, &ChildOf, &mut TileSprite, &mut Sprite)>,
) {
    for (cell, board, mut tile, mut sprite) in &mut cells {
        let Ok((board, gaps)) = boards.get(board.parent()) else {
            continue;
        };
        let source = gaps.source(cell.0).filter(|_| !board.hides_stack());
        tile.set_if_neq(TileSprite(source.and_then(|cell| board.matrix().get(cell))));
        let lost = board.over().is_some_and(|ending| ending != Ending::Goal);
        let tint = if lost { LOST } else { Color::WHITE };
        sprite
            .reborrow()
            .map_unchanged(|sprite| &mut sprite.color)
            .set_if_neq(tint);
    }
}
