//! What came of a move.
//!
//! An opener such as the DT cannon looks like a ruin until its last piece, long after the previews
//! end. So what the player went on to do may acquit a move. It never makes a loss greater.

use tetris_logic::{Award, Ending, Piece, Spin};
use tetris_search::{Board, Placement};

use super::moves::PlayedMove;
use crate::Step;
use crate::engine::Engine;
use crate::shape::{self, Cells};

/// The most pieces from a plan's first to its last: four bags, which the longest openers fit.
const LONGEST_SETUP: usize = 28;
/// A perfect clear of four rows takes ten pieces.
const LONGEST_PERFECT_CLEAR: usize = 10;
/// An overhang is meant for a piece of this bag.
const LONGEST_TUCK: usize = 8;

/// A plan that a move belonged to, and that worked.
#[derive(Clone, Copy)]
pub(super) enum Plan {
    /// It was part of this perfect clear or spin.
    Built(Award),
    /// It covered cells that a spin soon opened again.
    Donated,
    /// It left an overhang that was filled.
    Tucked,
}

/// A move and those that followed it, up to any undo or edit.
pub(super) struct Hindsight {
    /// The move itself comes first.
    pub steps: Vec<Step>,
    /// Whether they were played, and not only imagined.
    pub is_real: bool,
    /// Whether the last of them lost the game.
    fatal: bool,
    /// Whether the last of them reached the mode's goal.
    finished: bool,
    /// Whether no move came after the last of them.
    stops: bool,
}

impl Hindsight {
    /// Of the first of these moves.
    pub fn of(moves: &[PlayedMove]) -> Self {
        let soon = &moves[..moves.len().min(LONGEST_SETUP)];
        let rearranged = soon.iter().position(|played| played.rearranged);
        let soon = &soon[..rearranged.map_or(soon.len(), |last| last + 1)];
        Self {
            steps: soon.iter().map(|played| played.step).collect(),
            is_real: true,
            fatal: soon.last().is_some_and(PlayedMove::is_fatal),
            finished: (soon.last()).is_some_and(|last| last.ending == Some(Ending::Goal)),
            stops: rearranged.is_some() || soon.len() == moves.len(),
        }
    }

    /// Of the first step of a line that was never played out.
    pub fn imagined(steps: Vec<Step>) -> Self {
        Self {
            steps,
            is_real: false,
            fatal: false,
            finished: false,
            stops: true,
        }
    }

    /// The first so many steps, or all that there are.
    pub fn first(&self, pieces: usize) -> &[Step] {
        &self.steps[..self.steps.len().min(pieces)]
    }

    /// Whether the player topped out within this many pieces.
    pub fn tops_out_within(&self, pieces: usize) -> bool {
        self.fatal && self.steps.len() <= pieces
    }

    /// Whether the player reached the goal within this many pieces.
    pub fn finishes_within(&self, pieces: usize) -> bool {
        self.finished && self.steps.len() <= pieces
    }

    /// The placements as they would lie had no garbage risen, up to any that goes into that garbage.
    pub fn placements(&self) -> Vec<Placement> {
        let mut risen = 0;
        let lowered = |step: &Step| {
            let placement = step.placement.moved(0, -risen);
            let above = step.placement.cells()[3].y >= risen;
            risen += step.rose.min(Board::MAX_HEIGHT) as i32;
            above.then_some(placement)
        };
        self.steps.iter().map_while(lowered).collect()
    }

    /// The plan that the move belonged to, if what followed shows that it worked.
    pub fn plan(&self, engine: &Engine) -> Option<Plan> {
        let mut soon = self.first(LONGEST_PERFECT_CLEAR).iter();
        if let Some(last) = soon.find(|step| step.award.all_clear) {
            return Some(Plan::Built(last.award));
        }
        let tucked = || self.is_tucked().then_some(Plan::Tucked);
        self.setup(engine).or_else(tucked)
    }

    /// Looks for a run that burns no row, and ends in a spin with none of its holes still sealed.
    ///
    /// The first piece must be part of it: the roof of a slot, or else in the rows that are cleared.
    fn setup(&self, engine: &Engine) -> Option<Plan> {
        let first = self.steps.first()?;
        let (mut own, mut roofed) = (Cells::of(first.placement), newly_covered(first));
        let is_roof = !roofed.is_empty();
        let (mut unfilled, mut takes_part) = (Cells::default(), false);
        let (mut earned, mut donated) = (None, None);
        for (index, step) in self.steps.iter().enumerate() {
            if step.burns() {
                return donated;
            }
            let (piece, full) = (Cells::of(step.placement), step.full_rows());
            let spins = step.award.spin == Spin::Full && step.award.lines > 0;
            if spins {
                takes_part |= match is_roof {
                    true => !(roofed & piece).is_empty(),
                    false => own.rows() & full != 0,
                };
                earned = earned.or(step.is_big_spin().then_some(step.award));
            }
            unfilled = (unfilled - piece) | newly_covered(step);
            [own, roofed, unfilled] = [own, roofed, unfilled].map(|all| all.after_clearing(full));
            let after = step.after();
            if spins && (unfilled & shape::sealed(&after)).is_empty() {
                let opened = (roofed & shape::covered(&after)).is_empty();
                match earned {
                    Some(award) if takes_part => return Some(Plan::Built(award)),
                    Some(_) if is_roof && opened && index < LONGEST_TUCK => {
                        donated = Some(Plan::Donated);
                    }
                    _ => {}
                }
            }
            if index + 1 < self.steps.len() {
                [own, roofed, unfilled] = [own, roofed, unfilled].map(|all| all.raised(step.rose));
            }
        }
        // A game that stops with the slot ready is not held to the spin, unless this T passed it by.
        let passed_by = first.placement.piece() == Piece::T && engine.slot(&first.board).is_some();
        let last = (self.steps.last()).filter(|_| self.stops && !self.fatal && !passed_by);
        let ready = last.and_then(|last| engine.slot(&last.after()));
        let uses_roof = |t: &Step| !(roofed & Cells::of(t.placement)).is_empty();
        let ready = ready.filter(|t| !is_roof || takes_part || uses_roof(t));
        ready
            .map(|t| Plan::Built(earned.unwrap_or(t.award)))
            .or(donated)
    }

    /// Whether the first piece covered cells, and pieces slid or turned into all of them.
    fn is_tucked(&self) -> bool {
        let first = &self.steps[0];
        let mut unfilled = first.carry(newly_covered(first)).raised(first.rose);
        for step in self.first(LONGEST_TUCK).iter().skip(1) {
            if unfilled.is_empty() || !(unfilled - shape::covered(&step.board)).is_empty() {
                return false;
            }
            if (unfilled - Cells::of(step.placement)).is_empty() {
                return true;
            }
            unfilled = step.carry(unfilled).raised(step.rose);
        }
        false
    }
}

/// How many of the steps it takes until none of these cells is of the kind, such as covered.
pub(super) fn pieces_to_open(
    steps: &[Step],
    mut cells: Cells,
    kind: fn(&Board) -> Cells,
) -> Option<usize> {
    let opens = |step: &Step| {
        cells = (step.carry(cells) & kind(&step.after())).raised(step.rose);
        cells.is_empty()
    };
    Some(steps.iter().position(opens)? + 1)
}

fn newly_covered(step: &Step) -> Cells {
    shape::newly_covered(&step.board, step.placement)
}
