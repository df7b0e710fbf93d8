//! A mod that replaces a built-in plugin: pieces start at rest and speed up, as real things do.

use bevy::prelude::*;
use wallkick::prelude::*;

/// Rows a second, gained each second.
const PULL: f32 = 3.0;

fn main() -> AppExit {
    let wallkick = WallkickPlugins.build().disable::<GravityPlugin>();
    App::new()
        .add_plugins((DefaultPlugins, wallkick, FreeFall))
        .run()
}

/// Runs the gravity phase in place of `GravityPlugin`.
pub struct FreeFall;

impl Plugin for FreeFall {
    fn build(&self, app: &mut App) {
        app.add_systems(FixedUpdate, fall.in_set(TickSystems::Gravity));
    }
}

/// Kept on the board, so that each board of a match has its own.
#[derive(Component, Default)]
struct Fall {
    speed: f32,
    rows_owed: f32,
}

fn fall(
    time: Res<Time>,
    mut commands: Commands,
    mut spawns: MessageReader<PieceSpawned>,
    mut falls: Query<(Entity, &mut Fall)>,
    mut boards: Boards,
) {
    for (board, mut fall) in &mut falls {
        boards.one(board, |game, report| {
            fall.speed += PULL * time.delta_secs();
            fall.rows_owed += fall.speed * time.delta_secs();
            while fall.rows_owed >= 1.0 {
                fall.rows_owed -= 1.0;
                if !game.nudge(0, -1, &mut *report) {
                    *fall = Fall::default();
                }
            }
        });
    }
    for spawned in spawns.read() {
        commands.entity(spawned.board).try_insert(Fall::default());
    }
}
