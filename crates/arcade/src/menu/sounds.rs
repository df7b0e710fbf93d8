//! The sounds of menus.

use bevy::prelude::*;

use super::events::FocusMoved;
use super::{Activated, Cancelled, Stepped};
use crate::PlaySound;

/// Plays `menu_move.wav`, `menu_confirm.wav` and `menu_back.wav`, which the game
/// [embeds](crate::EmbedAssets) as the set `common`.
pub struct MenuSoundPlugin;

impl Plugin for MenuSoundPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<PlaySound>()
            .add_systems(Startup, load_sounds);
    }
}

fn load_sounds(server: Res<AssetServer>, mut commands: Commands) {
    let sound = |name| PlaySound::new(&server.load(format!("embedded://common/menu_{name}.wav")));
    commands.spawn(play_on::<FocusMoved>(sound("move")));
    commands.spawn(play_on::<Stepped>(sound("move")));
    commands.spawn(play_on::<Activated>(sound("confirm")));
    commands.spawn(play_on::<Cancelled>(sound("back")));
}

fn play_on<E: Event>(sound: PlaySound) -> impl Bundle {
    let play = move |_: On<E>, mut sounds: MessageWriter<PlaySound>| {
        sounds.write(sound.clone());
    };
    (Name::new("Menu sound"), Observer::new(play))
}
