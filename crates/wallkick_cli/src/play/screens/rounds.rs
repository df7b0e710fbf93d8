//! What the replay of a match adds to the viewer: the other board, and a choice of round.

use ratatui::buffer::Buffer;
use ratatui::text::Line;
use tetris_logic::{Playback, Timeline};
use tetris_profile::{Error, Versus};

use crate::play::widgets::{Arena, Board, Effects, put};

pub struct Rounds {
    versus: Versus,
    timelines: Vec<[Timeline; 2]>,
    shown: usize,
    playback: Playback,
    effects: Effects,
}

impl Rounds {
    pub fn new(versus: Versus) -> Result<Self, Error> {
        let timelines = versus.timelines()?;
        Ok(Self {
            playback: timelines[0][1].seek(0),
            versus,
            timelines,
            shown: 0,
            effects: Effects::default(),
        })
    }

    /// Goes on to the next round, or from the last to the first. Returns its first board.
    pub fn turn(&mut self) -> Timeline {
        self.shown = (self.shown + 1) % self.timelines.len();
        self.timelines[self.shown][0].clone()
    }

    pub fn seek(&mut self, ticks: u32) {
        self.playback = self.timelines[self.shown][1].seek(ticks);
        self.effects = Effects::default();
    }

    /// Plays on to `ticks`, after `ms` of real time.
    pub fn advance(&mut self, ms: u32, ticks: u32) {
        self.effects.advance(ms);
        let recording = self.timelines[self.shown][1].recording();
        (self.playback).run_to(recording, ticks, |tick, event| {
            self.effects.see(event, tick)
        });
    }

    pub fn draw(&self, buffer: &mut Buffer, first: Board) -> Arena {
        let (game, effects, theme) = (self.playback.game(), &self.effects, first.theme);
        let arena = Arena::new(first.game.rules(), buffer.area);
        let standing =
            (self.versus).standing_after(self.shown + usize::from(game.over().is_some()));
        let second = Board {
            game,
            effects,
            ..first
        };
        arena.draw(buffer, [first, second], self.versus.opponent(), standing);
        let round = format!("Round {} of {}", self.shown + 1, self.timelines.len());
        put(
            buffer,
            arena.caption,
            0,
            Line::styled(round, theme.dim).centered(),
        );
        arena
    }
}
