//! The board gives a little under a hard drop, and jumps when garbage rises.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::{GarbageRose, HardDropped, Scored};

use crate::{BoardView, ViewSystems};

/// In stage units.
const DROP: f32 = -2.5;
const ATTACK: f32 = -6.0;
const RISE: f32 = 5.0;
const RECOVERY: f32 = 14.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, shake.in_set(ViewSystems::Follow));
}

fn shake(
    time: Res<Time>,
    mut drops: MessageReader<HardDropped>,
    mut scores: MessageReader<Scored>,
    mut garbage: MessageReader<GarbageRose>,
    mut grids: Query<&mut Grid, With<BoardView>>,
) {
    for mut grid in &mut grids {
        grid.nudge
            .smooth_nudge(&Vec2::ZERO, RECOVERY, time.delta_secs());
    }
    let heavy = scores.read().filter(|scored| scored.award.attack >= 4);
    let pushes = (drops.read().map(|drop| (drop.board, DROP)))
        .chain(heavy.map(|scored| (scored.board, ATTACK)))
        .chain(garbage.read().map(|rose| (rose.board, RISE)));
    for (board, push) in pushes {
        if let Ok(mut grid) = grids.get_mut(board) {
            grid.nudge.y = push;
        }
    }
}
