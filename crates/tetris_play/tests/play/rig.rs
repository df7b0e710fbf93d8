//! A headless app with one board.

use std::time::Duration;

use arcade::worker::WorkerPlugin;
use bevy::app::Plugins;
use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use tetris_logic::{Handling, Mode, Piece, Ruleset, Start};
use tetris_play::*;
use tetris_profile::Profile;
use tetris_session::GameRequest;

pub struct Rig {
    pub app: App,
    pub board: Entity,
}

/// A `modern` game that deals T, I and O first.
pub fn start() -> Start {
    Start::new(Ruleset::default(), Mode::marathon(), 1).with_queue([Piece::T, Piece::I, Piece::O])
}

pub fn handling(das: u16, arr: u16) -> Handling {
    let mut handling = Handling::default();
    (handling.das, handling.arr) = (das, arr);
    handling
}

pub fn new_profile() -> (tempfile::TempDir, Profile) {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::open(Some(folder.path().into())).unwrap();
    (folder, profile)
}

impl Rig {
    /// With a data folder and no UI, before the first tick of the game that was asked for.
    pub fn asked_for(request: GameRequest, plugins: impl PluginGroup, profile: &Profile) -> Self {
        let profile = profile.clone();
        let open = move |app: &mut App| {
            let disk = Disk::new(profile.clone(), app.world().resource());
            app.insert_resource(disk);
        };
        let session = SessionPlugins.build().disable::<LaunchPlugin>();
        let mut rig = Self::with((WorkerPlugin, open, plugins, session), ());
        rig.app
            .world_mut()
            .write_message(GameControl::Start(request));
        rig.frame(0);
        let world = rig.app.world_mut();
        rig.board = world.query::<&GameBoards>().single(world).unwrap()[0];
        rig
    }

    /// Closes the app, which waits for whatever is being saved.
    pub fn exit(&mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.frame(0);
    }

    pub fn new(start: &Start) -> Self {
        Self::with(PlayPlugins, (Board::new(start), KeyQueue::default()))
    }

    pub fn with<M>(plugins: impl Plugins<M>, board: impl Bundle) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, plugins));
        app.edit_schedule(FixedUpdate, |schedule| {
            schedule.set_build_settings(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..default()
            });
        });
        // The first frame has no length.
        app.update();
        let board = app.world_mut().spawn(board).id();
        Self { app, board }
    }

    pub fn frame_of(&mut self, length: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.app.update();
    }

    pub fn frame(&mut self, milliseconds: u64) {
        self.frame_of(Duration::from_millis(milliseconds));
    }

    /// Runs frames of 10 ms.
    pub fn wait(&mut self, milliseconds: u64) {
        (0..milliseconds / 10).for_each(|_| self.frame(10));
    }

    pub fn game(&self) -> &Board {
        self.app.world().get(self.board).unwrap()
    }

    pub fn entity(&mut self) -> EntityWorldMut<'_> {
        self.app.world_mut().entity_mut(self.board)
    }

    pub fn keys(&mut self) -> Mut<'_, KeyQueue> {
        self.app.world_mut().get_mut(self.board).unwrap()
    }

    /// The leftmost column and the lowest row of the piece in play.
    pub fn corner(&self) -> (i32, i32) {
        let cells = self.game().active_cells().unwrap();
        let least = |values: [i32; 4]| values.into_iter().min().unwrap();
        (least(cells.map(|c| c.x)), least(cells.map(|c| c.y)))
    }

    /// The messages of the last frame or two.
    pub fn take<M: Message>(&mut self) -> Vec<M> {
        self.app
            .world_mut()
            .resource_mut::<Messages<M>>()
            .drain()
            .collect()
    }
}
