//! The locked cells.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Cell, Ending, Matrix, Tile};
use tetris_play::{Board, LinesCleared};

use crate::tile::{TileSprite, tile_sprite};
use crate::{BoardView, ROWS_ABOVE, ViewSystems};

const LOST: Color = Color::srgb(0.5, 0.5, 0.56);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, build.in_set(ViewSystems::Build))
        .add_systems(
            PostUpdate,
            (keep_gaps, note_look, follow)
                .chain()
                .in_set(ViewSystems::Follow),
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

/// All that decides how the cells are drawn. In most frames it is unchanged, and they are left be.
#[derive(Component, Default, PartialEq)]
struct Look {
    stack: Option<Matrix>,
    gaps: Vec<i32>,
    lost: bool,
}

impl Look {
    fn tile(&self, cell: Cell) -> Option<Tile> {
        let stack = self
            .stack
            .as_ref()
            .filter(|_| !self.gaps.contains(&cell.y))?;
        let below = self.gaps.iter().filter(|y| **y < cell.y).count();
        stack.get(cell.moved(0, -(below as i32)))
    }
}

fn build(mut commands: Commands, boards: Query<(Entity, &Board), Added<BoardView>>) {
    for (entity, board) in &boards {
        commands
            .entity(entity)
            .insert((Gaps::default(), Look::default()))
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

fn note_look(mut boards: Query<(&Board, &Gaps, &mut Look)>) {
    for (board, gaps, mut look) in &mut boards {
        look.set_if_neq(Look {
            stack: (!board.hides_stack()).then(|| board.matrix().clone()),
            gaps: gaps.rows.clone(),
            lost: board.over().is_some_and(|ending| ending != Ending::Goal),
        });
    }
}

fn follow(
    looks: Query<(&Look, &Children), Changed<Look>>,
    mut cells: Query<(&StackCell, &mut TileSprite, &mut Sprite)>,
) {
    for (look, children) in &looks {
        let mut cells = cells.iter_many_mut(children);
        while let Some((cell, mut tile, sprite)) = cells.fetch_next() {
            tile.set_if_neq(TileSprite(look.tile(cell.0)));
            let tint = if look.lost { LOST } else { Color::WHITE };
            sprite
                .map_unchanged(|sprite| &mut sprite.color)
                .set_if_neq(tint);
        }
    }
}
