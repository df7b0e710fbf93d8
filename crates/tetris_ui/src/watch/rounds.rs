//! The replay of a match: both boards, a round at a time.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Timeline;
use tetris_play::{Board, Follower, Viewer};
use tetris_profile::{Error, Versus};
use tetris_view::Muted;

use crate::Screen;
use crate::versus::{Scoreboard, spawn_arena};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_score.run_if(in_state(Screen::Watch)));
}

/// A match that is ready to watch, and the round on show.
pub(super) struct Rounds {
    versus: Versus,
    timelines: Vec<[Timeline; 2]>,
    shown: usize,
}

impl Rounds {
    pub fn new(versus: Versus) -> Result<Self, Error> {
        Ok(Self {
            timelines: versus.timelines()?,
            versus,
            shown: 0,
        })
    }

    /// Goes on to the next round, or from the last to the first.
    pub fn turn(&mut self) {
        self.shown = (self.shown + 1) % self.timelines.len();
    }

    /// Spawns the round on show. Returns the board with the [`Viewer`], and the place for hints.
    pub fn spawn(&self, commands: &mut Commands) -> (Entity, Node) {
        let scope = || DespawnOnExit(Screen::Watch);
        let [first, second] = self.timelines[self.shown].clone();
        let first = commands.spawn((Viewer::board(first), scope())).id();
        let second = commands
            .spawn((Follower::board(first, second), Muted, scope()))
            .id();
        let standing = self.versus.standing_after(self.shown);
        let arena = spawn_arena(
            commands,
            [first, second],
            self.versus.opponent(),
            standing,
            scope,
        );

        let line = |rect| Node {
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            column_gap: px(16),
            ..Stage::node(rect)
        };
        let round = format!("Round {} of {}", self.shown + 1, self.timelines.len());
        let place = line(Rect::new(-100.0, -267.0, 100.0, -297.0));
        commands.spawn((place, ChildOf(arena), children![widgets::caption(&round)]));
        (first, line(Rect::new(-520.0, -298.0, 520.0, -326.0)))
    }
}

fn keep_score(
    watched: Res<super::Watched>,
    board: Single<&Board, With<Viewer>>,
    mut scoreboard: Single<&mut Scoreboard>,
) {
    if let Some(rounds) = &watched.rounds {
        let ended = rounds.shown + usize::from(board.over().is_some());
        scoreboard.standing = rounds.versus.standing_after(ended);
    }
}
