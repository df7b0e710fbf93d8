//! The player tries another move in a review, and has it judged.

use std::sync::Arc;

use tetris_coach::review::{Judgement, first_placements};
use tetris_logic::{Cell, Command, Game, Move, Recording, Start};
use tetris_search::Placement;

use super::frame::Frame;
use super::subject::BoardGame;
use crate::background::Background;

/// One piece to steer in a reviewed position, with no gravity and no clock.
#[derive(Debug)]
pub struct Trial {
    board: Arc<BoardGame>,
    index: usize,
    /// The review's own verdict, which stands if the player makes the same move again.
    original: Option<Judgement>,
    start: Start,
    game: Game,
    recording: Recording,
    placed: Option<Placement>,
    judging: Option<Background<Judgement>>,
    judgement: Option<Judgement>,
}

impl Trial {
    pub(super) fn new(
        board: Arc<BoardGame>,
        index: usize,
        original: Option<Judgement>,
    ) -> Option<Self> {
        let ticks = board.review.moves().get(index)?.ticks;
        let start = board.timeline.seek(ticks).game().resume(0);
        let start = start.with_mode(tetris_coach::puzzle::mode());
        Some(Self {
            board,
            index,
            original,
            game: Game::new(&start),
            recording: Recording::new(start.clone()),
            start,
            placed: None,
            judging: None,
            judgement: None,
        })
    }

    /// Moves, turns, holds or drops the piece. Once it has locked, any move starts another try.
    pub fn steer(&mut self, step: Move) {
        if self.placed.take().is_some() {
            (self.game, self.recording) =
                (Game::new(&self.start), Recording::new(self.start.clone()));
            (self.judging, self.judgement) = (None, None);
            return;
        }
        self.recording.send(&mut self.game, Command::Step(step));
        // Some rulesets read their commands only once in several ticks.
        let ticks = (1..).find(|ticks| self.game.frames_within(*ticks) > 0 || *ticks > 1000);
        (0..ticks.unwrap_or(1)).for_each(|_| self.game.tick(|_| ()));
        self.recording.extend_to(self.game.ticks());
        self.placed = first_placements(&self.recording, 1).pop();
        if let Some(placement) = self.placed {
            let (board, index) = (self.board.clone(), self.index);
            let is_same = board.review.moves()[index].step.placement == placement;
            let known = self.original.clone().filter(|_| is_same);
            self.judging = Some(Background::start(move || {
                known.unwrap_or_else(|| board.review.judge_instead(index, placement))
            }));
        }
    }

    /// The board, with the piece where it is now or where it locked.
    pub fn frame(&self) -> Frame {
        let mut frame = Frame::before(&self.board, self.index);
        let Some(placement) = self.placed else {
            let piece = self.game.active().map(|pose| pose.piece);
            frame.piece = piece.zip(self.game.active_cells());
            let drawn = 1 + usize::from(frame.hold.is_none() && self.game.hold().is_some());
            frame.queue.drain(..drawn.min(frame.queue.len()));
            frame.hold = self.game.hold();
            return frame;
        };
        let marks = self.judgement.as_ref().map_or(&[][..], |one| &one.marks);
        frame
            .line(
                &[self.board.review.step_instead(self.index, placement)],
                marks,
            )
            .remove(0)
    }

    /// Where the piece would land, until it has locked.
    pub fn ghost(&self) -> Option<[Cell; 4]> {
        self.game.ghost().filter(|_| self.placed.is_none())
    }

    /// The verdict on the move that was tried, once the piece has locked and been judged.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref()
    }

    pub(super) fn is_working(&self) -> bool {
        self.judging.is_some()
    }

    pub(super) fn poll(&mut self) -> bool {
        let done = self.judging.take_if(|judging| !judging.is_running());
        done.map(|done| self.judgement = done.get().cloned())
            .is_some()
    }
}
