//! From the command line to the first screen.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Family, Mode};
use tetris_play::Disk;
use tetris_profile::Launch;

use crate::play::Chosen;
use crate::states::go;
use crate::watch::open_replay;
use crate::{Page, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Modes>()
        .add_systems(OnEnter(Loading::Done), open);
}

/// The flags that the game was started with.
#[derive(Resource, Clone, Debug, Default, Deref)]
pub struct Launched(pub Launch);

/// The modes in the menu.
#[derive(Resource, Deref)]
pub(crate) struct Modes(Vec<Family>);

impl Default for Modes {
    fn default() -> Self {
        Self(families())
    }
}

/// The modes that the desktop game has before any mod adds one.
pub fn families() -> Vec<Family> {
    let practice =
        "A sandbox: undo, paint cells, set the queue, ask for a hint, find perfect clears.";
    let finesse = "Learn the fewest keys. A piece that wastes one comes back, with the right keys.";
    let sandboxes = [
        Family::new(Mode::practice(), practice),
        Family::new(Mode::finesse(), finesse),
    ];
    [Family::built_in(), vec![Family::versus()], sandboxes.into()].concat()
}

/// Adds modes to the game.
pub trait AddMode {
    /// Puts the mode in the menu, and lets `--mode` name it. Its records are kept under its name.
    fn add_mode(&mut self, family: Family) -> &mut Self;
}

impl AddMode for App {
    fn add_mode(&mut self, family: Family) -> &mut Self {
        self.world_mut()
            .get_resource_or_init::<Modes>()
            .0
            .push(family);
        self
    }
}

/// The flags are judged here, once every mod has added its modes.
fn open(mut commands: Commands, launch: Res<Launched>, modes: Res<Modes>, disk: Res<Disk>) {
    match launch.choice(disk.profile(), &modes) {
        Ok(choice) => commands.insert_resource(Chosen(choice)),
        Err(error) => {
            eprintln!("wallkick: {error}");
            commands.write_message(AppExit::error());
            return;
        }
    }
    match (&launch.replay, &launch.mode) {
        (Some(path), _) => open_replay(&disk, path.clone()),
        (None, Some(_)) => commands.queue(go(Screen::Play, Page::None)),
        (None, None) => commands.queue(go(Screen::Title, Page::Main)),
    }
}
