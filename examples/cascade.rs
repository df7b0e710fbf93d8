//! A mod that changes the board: after a clear, cells fall loose, and the rows they fill chain.

use bevy::prelude::*;
use wallkick::prelude::*;

/// How long loose cells take to fall one row.
const STEP_MS: u32 = 50;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, WallkickPlugins, Cascade))
        .run()
}

/// Lets cells fall between the clear phase and the score phase, which then scores what they fill.
pub struct Cascade;

impl Plugin for Cascade {
    fn build(&self, app: &mut App) {
        let systems = (loosen, settle).chain();
        app.add_systems(
            FixedUpdate,
            systems.after(TickSystems::Clear).before(TickSystems::Score),
        );
    }
}

/// On a board while its cells are falling.
#[derive(Component)]
struct Loose;

fn loosen(mut commands: Commands, mut clears: MessageReader<LinesCleared>) {
    for cleared in clears.read() {
        commands.entity(cleared.board).try_insert(Loose);
    }
}

fn settle(mut commands: Commands, loose: Query<Entity, With<Loose>>, mut boards: Boards) {
    for board in &loose {
        boards.one(board, |game, report| {
            let falling = unsupported(game.matrix());
            if falling.is_empty() {
                commands.entity(board).remove::<Loose>();
                return;
            }
            game.delay_spawn(2);
            if game.ticks() % STEP_MS == 0 {
                game.change_matrix(|matrix| drop_one_row(matrix, &falling), report);
            }
        });
    }
}

/// Every tile with a gap somewhere under it, from the floor up.
fn unsupported(matrix: &Matrix) -> Vec<(Cell, Tile)> {
    let has_gap = |cell: Cell| (0..cell.y).any(|y| !matrix.is_solid(Cell::new(cell.x, y)));
    matrix.tiles().filter(|(cell, _)| has_gap(*cell)).collect()
}

fn drop_one_row(matrix: &mut Matrix, tiles: &[(Cell, Tile)]) {
    for &(cell, tile) in tiles {
        matrix.set(cell, None);
        matrix.set(cell.moved(0, -1), Some(tile));
    }
}
