//! Review and puzzles, tested on games that are played through `Game`.

mod human;
mod planted;
mod puzzles;
mod reasons;

use tetris_coach::review::{Judgement, Review};
use tetris_logic::{Command, Game, Move, Recording, Start};
use tetris_search::{Placement, path};

/// A game that is played placement by placement, and recorded.
#[derive(Clone)]
struct Table {
    game: Game,
    recording: Recording,
}

impl Table {
    fn new(start: Start) -> Self {
        Self {
            game: Game::new(&start),
            recording: Recording::new(start),
        }
    }

    /// Holds if it must, and waits for the next piece.
    fn place(&mut self, placement: Placement) {
        let in_play = self.game.active().unwrap().piece == placement.piece();
        let keys = path(self.game.rules(), self.game.matrix(), placement).unwrap();
        for step in (!in_play).then_some(Move::Hold).into_iter().chain(keys) {
            self.recording.send(&mut self.game, Command::Step(step));
        }
        self.game.tick(|_| ());
        while self.game.active().is_none() && self.game.over().is_none() {
            self.game.tick(|_| ());
        }
        self.recording.extend_to(self.game.ticks());
    }

    fn review(&self) -> Vec<Judgement> {
        let judged: Vec<_> = Review::new(&self.recording).unwrap().judgements().collect();
        assert_eq!(judged.len(), self.game.tally().pieces as usize);
        judged
    }
}
