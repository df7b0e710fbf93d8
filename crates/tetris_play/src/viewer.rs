//! Showing a replay on boards.

use bevy::prelude::*;
use tetris_session::Viewer;

use crate::board::{Board, Replayed};
use crate::messages::Outbox;

/// Plays each [`ReplayViewer`] onto its boards, with the same messages as a live game.
pub struct ViewerPlugin;

impl Plugin for ViewerPlugin {
    fn build(&self, app: &mut App) {
        let in_time_to_draw = RunFixedMainLoopSystems::AfterFixedMainLoop;
        app.add_systems(RunFixedMainLoop, play.in_set(in_time_to_draw));
    }
}

/// A replay on show. It runs while it has [boards](ReplayViewer::spawn_boards).
#[derive(Component, Debug, Deref, DerefMut)]
pub struct ReplayViewer(pub Viewer);

/// On a board that shows one side of a [`ReplayViewer`].
#[derive(Component, Debug)]
#[relationship(relationship_target = ShownOn)]
#[require(Replayed)]
pub struct Shows(pub Entity);

/// The boards that show a [`ReplayViewer`], by side.
#[derive(Component, Debug, Deref)]
#[relationship_target(relationship = Shows, linked_spawn)]
pub struct ShownOn(Vec<Entity>);

impl ReplayViewer {
    /// Spawns a board for each side of this viewer, which is on `entity`.
    pub fn spawn_boards(&self, entity: Entity, commands: &mut Commands) -> Vec<Entity> {
        let spawn = |(side, game)| {
            let mut board = Board::new(self.timeline(side).recording().start());
            board.recorded_mut().show(game);
            commands.spawn((board, Shows(entity))).id()
        };
        self.games().enumerate().map(spawn).collect()
    }
}

fn play(
    time: Res<Time>,
    mut viewers: Query<(&mut ReplayViewer, &ShownOn)>,
    mut boards: Query<&mut Board>,
    mut outbox: Deferred<Outbox>,
) {
    for (mut viewer, shown_on) in &mut viewers {
        let report = |side: usize, tick, event| {
            (shown_on.get(side)).inspect(|board| outbox.post(**board, tick, event));
        };
        if viewer.advance(time.delta(), report) {
            for (game, entity) in viewer.games().zip(shown_on.iter()) {
                if let Ok(mut board) = boards.get_mut(entity) {
                    board.recorded_mut().show(game);
                }
            }
        }
    }
}
