//! A mod that only listens: a HUD panel with the pieces since the last I, and the share of quads.

use bevy::prelude::*;
use wallkick::prelude::*;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, WallkickPlugins, Drought))
        .run()
}

/// Adds a panel to each board's HUD, and fills it in from the board's messages.
pub struct Drought;

impl Plugin for Drought {
    fn build(&self, app: &mut App) {
        app.add_observer(add_panel).add_systems(Update, count);
    }
}

#[derive(Component)]
struct Counts {
    board: Entity,
    drought: u32,
    lines: usize,
    quad_lines: usize,
}

fn add_panel(added: On<Add, HudSlot>, slots: Query<&HudSlot>, mut commands: Commands) {
    let Ok(slot) = slots.get(added.entity) else {
        return;
    };
    let counts = Counts {
        board: slot.board,
        drought: 0,
        lines: 0,
        quad_lines: 0,
    };
    commands
        .entity(added.entity)
        .with_child(hud_panel("Drought · quads", counts));
}

fn count(
    mut locks: MessageReader<PieceLocked>,
    mut clears: MessageReader<LinesCleared>,
    mut panels: Query<(&mut Counts, &mut Text)>,
) {
    let (locks, clears): (Vec<_>, Vec<_>) = (locks.read().collect(), clears.read().collect());
    for (mut counts, mut text) in &mut panels {
        let board = counts.board;
        for locked in locks.iter().filter(|locked| locked.board == board) {
            counts.drought = if locked.piece == Piece::I {
                0
            } else {
                counts.drought + 1
            };
        }
        for cleared in clears.iter().filter(|cleared| cleared.board == board) {
            counts.lines += cleared.rows.len();
            counts.quad_lines += if cleared.rows.len() == 4 { 4 } else { 0 };
        }
        if counts.is_changed() {
            let share = 100 * counts.quad_lines / counts.lines.max(1);
            text.0 = format!("{} · {share}%", counts.drought);
        }
    }
}
