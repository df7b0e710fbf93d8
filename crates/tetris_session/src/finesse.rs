//! Finesse faults: counted in every game, and trained in a drill.

use tetris_logic::{Cell, Command, Game, Matrix, Move, RecordedGame};
use tetris_profile::Action;
use tetris_search::{Placement, finesse};
use wording::Phrase;

use crate::text;

/// Watches one board, and judges each piece that locks on it.
#[derive(Clone, Debug)]
pub struct FinesseJudge {
    faults: u32,
    /// The stack as the last tick left it, which is what a piece that locks in this one was put on.
    stack: Matrix,
    verdict: DrillVerdict,
    redo: Option<Redo>,
}

/// A piece that the drill took back.
#[derive(Clone, Debug)]
struct Redo {
    cells: [Cell; 4],
    fewest: Vec<Move>,
}

/// How the last piece of a drill went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrillVerdict {
    /// No piece has locked yet.
    Waiting,
    /// It took the fewest presses.
    Clean,
    /// It was a tuck or a spin.
    NotJudged,
    /// It took this many presses, which is more than it needed, and came back.
    Fault(u32),
    /// A piece that had come back went elsewhere than its marked place, and came back again.
    Misplaced,
}

impl FinesseJudge {
    /// A judge for this game, from its next piece on.
    pub fn new(game: &Game) -> Self {
        Self {
            faults: 0,
            stack: game.matrix().clone(),
            verdict: DrillVerdict::Waiting,
            redo: None,
        }
    }

    /// The presses so far beyond the fewest that would have placed the same pieces.
    pub fn faults(&self) -> u32 {
        self.faults
    }

    /// How the last piece of a drill went.
    pub fn verdict(&self) -> DrillVerdict {
        self.verdict
    }

    /// Where the piece that came back must go.
    pub fn target(&self) -> Option<[Cell; 4]> {
        self.redo.as_ref().map(|redo| redo.cells)
    }

    /// Call it in each tick, after the phases and before the clock advances. Returns whether a
    /// piece was judged.
    pub fn watch(&mut self, board: &mut RecordedGame) -> bool {
        let judged = self.judge(board).is_some();
        if self.stack.row_bits() != board.matrix().row_bits() {
            self.stack = board.matrix().clone();
        }
        judged
    }

    fn judge(&mut self, board: &mut RecordedGame) -> Option<()> {
        let (pose, spin, presses) = board.just_locked()?;
        let placement = Placement::new(board.rules(), pose, spin);
        let fewest = finesse(board.rules(), &self.stack, placement);
        // A charge or a rotation from before the spawn is free, so there may be fewer presses.
        let extra = (fewest.as_ref()).map_or(0, |keys| presses.saturating_sub(keys.len() as u32));
        self.faults = self.faults.saturating_add(extra);
        if !board.mode().drills_finesse {
            return Some(());
        }

        let cells = placement.cells();
        (self.verdict, self.redo) = match (self.redo.take(), fewest) {
            (Some(redo), _) if redo.cells != cells => (DrillVerdict::Misplaced, Some(redo)),
            (_, None) => (DrillVerdict::NotJudged, None),
            (_, Some(_)) if extra == 0 => (DrillVerdict::Clean, None),
            (_, Some(fewest)) => (DrillVerdict::Fault(presses), Some(Redo { cells, fewest })),
        };
        if self.redo.is_some() {
            board.send(Command::Undo);
        }
        Some(())
    }

    /// What the drill says about the last piece.
    pub fn remark(&self) -> Phrase {
        let fewest = self.redo.as_ref().map_or(0, |redo| redo.fewest.len());
        match self.verdict {
            DrillVerdict::Waiting => text!("drill-task"),
            DrillVerdict::Clean => text!("drill-clean"),
            DrillVerdict::NotJudged => text!("drill-not-judged"),
            DrillVerdict::Fault(used) => text!("drill-fault", used = used, fewest = fewest),
            DrillVerdict::Misplaced => text!("drill-misplaced"),
        }
    }

    /// The keys that put the piece that came back in its place, each with how to press it.
    pub fn right_keys(&self) -> Vec<(Action, Phrase)> {
        let moves = (self.redo.iter()).flat_map(|redo| redo.fewest.iter().chain(&[Move::Drop]));
        let key = |step: &Move| match step {
            Move::Left => (Action::Left, text!("drill-tap")),
            Move::Right => (Action::Right, text!("drill-tap")),
            Move::WallLeft => (Action::Left, text!("drill-das")),
            Move::WallRight => (Action::Right, text!("drill-das")),
            Move::Clockwise => (Action::Clockwise, text!("action-clockwise")),
            Move::Anticlockwise => (Action::Anticlockwise, text!("action-anticlockwise")),
            Move::Flip => (Action::Flip, text!("action-flip")),
            _ => (Action::HardDrop, text!("action-hard-drop")),
        };
        moves.map(key).collect()
    }
}
