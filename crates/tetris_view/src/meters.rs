//! The bars beside the field: garbage that waits on the left, progress to the goal on the right.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::Board;

use crate::field::{WALL, bar};
use crate::{BoardView, ViewSystems};

/// In cells.
const WIDTH: f32 = 0.22;
const GAP: f32 = 0.06;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, build.in_set(ViewSystems::Build))
        .add_systems(PostUpdate, fill.in_set(ViewSystems::Follow));
}

#[derive(Component, Clone, Copy)]
enum Meter {
    /// All that waits.
    Incoming,
    /// The part of it that the next lock can raise.
    Ready,
    Goal,
}

fn build(mut commands: Commands, boards: Query<(Entity, &Board), Added<BoardView>>) {
    for (entity, board) in &boards {
        let (left, right) = (
            -WALL - GAP - WIDTH,
            board.rules().width() as f32 + WALL + GAP,
        );
        for (meter, x, colour, layer) in [
            (Meter::Incoming, left, theme::GOLD, Layer::Board),
            (Meter::Ready, left, theme::DANGER, Layer::Grid),
            (Meter::Goal, right, theme::ACCENT, Layer::Board),
        ] {
            commands.spawn((
                meter,
                bar(Vec2::X * x, Vec2::ZERO, colour, layer),
                ChildOf(entity),
            ));
        }
    }
}

fn fill(boards: Query<&Board>, mut meters: Query<(&Meter, &ChildOf, &mut Sprite)>) {
    for (meter, board, mut sprite) in &mut meters {
        let Ok(board) = boards.get(board.parent()) else {
            continue;
        };
        let height = board.rules().visible_rows() as f32;
        let waiting = |only_ready: bool| {
            let attacks = board.incoming().filter(|(_, ready)| *ready || !only_ready);
            attacks.map(|(lines, _)| lines as f32).sum()
        };
        let rows: f32 = match (meter, board.progress()) {
            (Meter::Incoming, _) => waiting(false),
            (Meter::Ready, _) => waiting(true),
            (Meter::Goal, Some((done, goal))) => height * done as f32 / goal.max(1) as f32,
            (Meter::Goal, None) => 0.0,
        };
        sprite.custom_size = Some(Vec2::new(WIDTH, rows.min(height)));
    }
}
