//! A puzzle as a game that can be asked for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tetris_coach::puzzle::Task;
use tetris_logic::{Ending, Game, Piece, RecordedGame};
use tetris_profile::Settings;

use super::puzzles::PuzzleRun;

/// One [`PuzzleRun`] for all the attempts at it, so that trying again is never a first try.
#[derive(Clone, Debug)]
pub struct SharedPuzzle(Arc<Mutex<PuzzleRun>>);

impl From<PuzzleRun> for SharedPuzzle {
    fn from(run: PuzzleRun) -> Self {
        Self(Arc::new(Mutex::new(run)))
    }
}

impl SharedPuzzle {
    /// The run. Let go of it before starting or advancing its game, which needs it too.
    pub fn lock(&self) -> MutexGuard<'_, PuzzleRun> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The pieces to show as next: the rest of a generated puzzle's, or the player's usual previews.
    pub fn previews(&self, board: &Game, settings: &Settings) -> Vec<Piece> {
        let run = self.lock();
        let count = match run.puzzle().task() {
            Task::Improve(_) => settings.look.previews.into(),
            _ => (run.pieces_left(board)).saturating_sub(board.active().is_some().into()),
        };
        board.previews().take(count).collect()
    }

    /// Call it after the phases of each tick. Once the attempt may place no more pieces, it takes
    /// the next one away and ends the board, which says nothing of whether the puzzle is solved.
    pub fn limit_pieces(&self, board: &mut RecordedGame) {
        if board.active().is_some() && !self.lock().is_playing(board) {
            board.game_mut().end(Ending::Goal, |_| ());
        }
    }
}
