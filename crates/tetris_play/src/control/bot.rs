//! Boards that a bot plays.

use bevy::prelude::*;
use tetris_session::BotPlayer;

use super::key_queue::KeyQueue;
use crate::board::{Board, Running};
use crate::tick::TickSystems;

/// Sends each [`Bot`]'s keys to its board, where they are recorded like a player's.
pub struct BotPlugin;

impl Plugin for BotPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(FixedUpdate, press_keys.in_set(TickSystems::Commands));
    }
}

/// Plays its board. Taking it off ends its thread, and an outside bot's process.
#[derive(Component)]
pub struct Bot(pub BotPlayer);

fn press_keys(mut bots: Query<(&mut Bot, &mut Board), (Running, Without<KeyQueue>)>) {
    for (mut bot, mut board) in &mut bots {
        bot.0.press_keys(board.recorded_mut());
    }
}
