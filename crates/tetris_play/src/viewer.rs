//! Watching a recording: at any speed, from any moment.

use std::time::Duration;

use bevy::prelude::*;
use tetris_logic::{Command, Event, Key, Playback, Timeline};

use crate::messages::Outbox;
use crate::tick::TICK;
use crate::{Board, Paused};

/// Plays each [`Viewer`] onto its board, with the same messages as a live game.
pub struct ViewerPlugin;

impl Plugin for ViewerPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            RunFixedMainLoop,
            (play, follow)
                .chain()
                .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        );
    }
}

/// Makes a board show a recording. The phases pass it by, so no mod can change what was played.
#[derive(Component, Debug)]
pub struct Viewer {
    /// Game time for each unit of real time.
    pub speed: f32,
    /// Whether it is running. It stops by itself at the end.
    pub playing: bool,
    timeline: Timeline,
    playback: Playback,
    owed: Duration,
    seek: Option<u32>,
    seeks: u32,
}

impl Viewer {
    /// A board that plays the timeline from its beginning.
    pub fn board(timeline: Timeline) -> (Board, Self) {
        let board = Board::new(timeline.recording().start());
        let viewer = Self {
            speed: 1.0,
            playing: true,
            playback: timeline.seek(0),
            timeline,
            owed: Duration::ZERO,
            seek: None,
            seeks: 0,
        };
        (board, viewer)
    }

    /// What is being watched.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The moment on show.
    pub fn ticks(&self) -> u32 {
        self.seek.unwrap_or(self.playback.game().ticks())
    }

    /// Jumps to a moment.
    pub fn seek(&mut self, ticks: u32) {
        self.seek = Some(ticks.min(self.timeline.ticks()));
    }

    /// A live board that carries on from the moment on show, unless the game is over by then.
    pub fn take_over(&self) -> Option<Board> {
        let game = self.timeline.seek(self.ticks()).into_game();
        let mut recording = self.timeline.recording().clone();
        recording.truncate(game.ticks());
        let mut board = Board::resumed(game, recording);
        for key in Key::ALL {
            board.send(Command::Release(*key));
        }
        board.over().is_none().then_some(board)
    }
}

/// Makes a board show the other side of a match, at the moment that a [`Viewer`] shows.
#[derive(Component, Debug)]
#[require(Paused)]
pub struct Follower {
    viewer: Entity,
    timeline: Timeline,
    playback: Playback,
    seeks: u32,
}

impl Follower {
    /// A board that keeps the timeline in step with the viewer on that entity.
    pub fn board(viewer: Entity, timeline: Timeline) -> (Board, Self) {
        let board = Board::new(timeline.recording().start());
        let follower = Self {
            viewer,
            playback: timeline.seek(0),
            timeline,
            seeks: 0,
        };
        (board, follower)
    }
}

fn play(
    time: Res<Time>,
    mut viewers: Query<(Entity, &mut Viewer, &mut Board), Without<Paused>>,
    mut outbox: Deferred<Outbox>,
) {
    for (entity, viewer, mut board) in &mut viewers {
        let viewer = viewer.into_inner();
        if let Some(ticks) = viewer.seek.take() {
            viewer.playback = viewer.timeline.seek(ticks);
            viewer.seeks += 1;
            outbox.post(entity, ticks, Event::Rearranged);
        } else if viewer.playing {
            viewer.owed += time.delta().mul_f32(viewer.speed.max(0.0));
            let ticks = (viewer.owed.as_nanos() / TICK.as_nanos()) as u32;
            viewer.owed -= TICK * ticks;
            let (until, recording) = (viewer.ticks() + ticks, viewer.timeline.recording());
            viewer.playback.run_to(recording, until, |tick, event| {
                outbox.post(entity, tick, event)
            });
            viewer.playing = viewer.ticks() < viewer.timeline.ticks();
        } else {
            continue;
        }
        board.game.clone_from(viewer.playback.game());
    }
}

fn follow(
    viewers: Query<&Viewer>,
    mut followers: Query<(Entity, &mut Follower, &mut Board)>,
    mut outbox: Deferred<Outbox>,
) {
    for (entity, follower, mut board) in &mut followers {
        let follower = follower.into_inner();
        let Ok(viewer) = viewers.get(follower.viewer) else {
            continue;
        };
        let ticks = viewer.playback.game().ticks();
        if std::mem::replace(&mut follower.seeks, viewer.seeks) != viewer.seeks {
            follower.playback = follower.timeline.seek(ticks);
            outbox.post(entity, ticks, Event::Rearranged);
        } else if ticks > board.ticks() {
            let report = |tick, event| outbox.post(entity, tick, event);
            follower
                .playback
                .run_to(follower.timeline.recording(), ticks, report);
        } else {
            continue;
        }
        board.game.clone_from(follower.playback.game());
    }
}
