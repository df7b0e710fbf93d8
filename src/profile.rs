//! Opens the player's data folder, and builds the assets in.

use arcade::prelude::*;
use bevy::prelude::*;
use clap::Parser;
use include_dir::{Dir, include_dir};
use tetris_play::{Disk, Launched, PlayerSettings};
use tetris_profile::{Profile, Settings};
use tetris_session::settings::start_language;
use tetris_session::{Launch, text};

static GAME_ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/wallkick");
static MENU_ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/common");

/// Wallkick, with mods
#[derive(Parser)]
struct Options {
    #[command(flatten)]
    launch: Launch,
}

/// Reads the flags and the player's settings, and serves the assets with their skin over them.
#[derive(Default)]
pub struct ProfilePlugin {
    launch: Option<Launch>,
}

impl ProfilePlugin {
    /// Uses these flags. By default they come from the program's command line.
    pub fn new(launch: Launch) -> Self {
        Self {
            launch: Some(launch),
        }
    }
}

impl Plugin for ProfilePlugin {
    fn build(&self, app: &mut App) {
        let launch = self
            .launch
            .clone()
            .unwrap_or_else(|| Options::parse().launch);
        let profile = Profile::open(launch.data_dir.clone())
            .unwrap_or_else(|error| exit_with(1, format!("wallkick: {error}")));
        let mut warnings = Vec::new();
        let settings = profile.settings().unwrap_or_else(|error| {
            warnings.push(text!("settings-defaults", cause = error.to_string()));
            Settings::default()
        });
        match start_language(&launch.language, &profile, &settings) {
            Ok(warning) => warnings.extend(warning),
            Err(error) => exit_with(2, format!("wallkick: {error}")),
        }
        app.add_message::<Notice>()
            .world_mut()
            .write_message_batch(warnings.into_iter().map(Notice::warning));

        let skin = profile.skin_folder(&settings);
        let disk = Disk::new(profile, app.world().resource());
        app.embed_assets("wallkick", &GAME_ASSETS, Some(&skin))
            .embed_assets("common", &MENU_ASSETS, Some(&skin))
            .insert_resource(PlayerSettings(settings))
            .insert_resource(disk)
            .insert_resource(Launched(launch));
    }
}
