//! A place on a board that the player is being pointed to.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Cell;
use tetris_view::{Skin, ViewSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw.in_set(ViewSystems::Follow));
}

/// On a board. Each of its cells has a dot, so that it cannot be taken for the ghost.
#[derive(Component, Default, PartialEq)]
pub struct Target {
    cells: Option<[Cell; 4]>,
    colour: Color,
}

impl Target {
    pub fn new(cells: Option<[Cell; 4]>, colour: Color) -> Self {
        Self { cells, colour }
    }
}

#[derive(Component)]
struct Mark;

fn draw(
    mut commands: Commands,
    skin: Skin,
    boards: Query<(Entity, &Target), Changed<Target>>,
    marks: Query<(Entity, &ChildOf), With<Mark>>,
) {
    for (board, target) in &boards {
        for (mark, _) in marks.iter().filter(|(_, parent)| parent.parent() == board) {
            commands.entity(mark).despawn();
        }
        for cell in target.cells.into_iter().flatten() {
            let place = Layer::Marks.at(Grid::centre(ivec2(cell.x, cell.y)));
            for (clip, size) in [("ghost", 1.0), ("debris", 0.36)] {
                commands.spawn((
                    Mark,
                    skin.sprite(clip, Vec2::splat(size), target.colour),
                    place,
                    ChildOf(board),
                ));
            }
        }
    }
}
