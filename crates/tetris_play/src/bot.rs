//! Boards that a bot plays.

use bevy::prelude::*;
use tetris_logic::Command;
use tetris_search::bot::Driver;
use tetris_search::protocol::Forfeit;

use crate::board::Running;
use crate::{Board, Pilot, TickSystems};

/// Sends each [`Bot`]'s keys to its board, where they are recorded like a player's.
pub struct BotPlugin;

impl Plugin for BotPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(FixedUpdate, press_keys.in_set(TickSystems::Commands));
    }
}

/// Plays its board. Taking it off ends its thread, and an outside bot's process.
#[derive(Component)]
pub struct Bot(pub Driver);

/// Takes the place of a [`Bot`] that broke down, and says how. Its board forfeits.
#[derive(Component, Clone, Debug, Deref)]
pub struct BotFailed(pub Forfeit);

fn press_keys(
    mut commands: Commands,
    mut bots: Query<(Entity, &mut Bot, &mut Board), (Running, Without<Pilot>)>,
) {
    for (entity, mut bot, mut board) in &mut bots {
        for command in bot.0.commands(&board) {
            board.send(command);
        }
        if let Some(forfeit) = bot.0.forfeit() {
            board.send(Command::Forfeit);
            let failed = BotFailed(forfeit.clone());
            commands.entity(entity).remove::<Bot>().insert(failed);
        }
    }
}
