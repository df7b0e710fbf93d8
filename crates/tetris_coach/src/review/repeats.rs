//! Charges an error once, to the move that caused it.

use super::moves::PlayedMove;
use super::reason::{Fault, Reason};
use super::verdict::{INACCURACY, Judgement, below};
use crate::shape::{self, Cells};

/// An error is no longer the cause of one that comes more than this many moves after it.
const MEMORY: usize = 6;

/// The errors of the last few moves.
#[derive(Default)]
pub(super) struct Repeats {
    recent: Vec<Charged>,
}

struct Charged {
    index: usize,
    fault: Fault,
    /// The cells that it covered, on the board of the move that comes next.
    covered: Cells,
}

impl Repeats {
    /// Takes each move in order. One that only goes on with an earlier error is not charged again.
    pub fn settle(&mut self, index: usize, played: &PlayedMove, judged: Judgement) -> Judgement {
        let step = &played.step;
        self.recent.retain(|error| index - error.index <= MEMORY);
        let mut marks = Cells::default();
        for cell in &judged.marks {
            marks.0[cell.x as usize] |= 1 << cell.y;
        }
        let fault = judged.reason.fault();
        let is_cause = |error: &&Charged| fault.is_some_and(|fault| error.explains(fault, marks));
        let cause = self.recent.iter().find(is_cause).map(|error| error.index);
        if let Some(fault) = fault.filter(|_| judged.verdict.is_error() && cause.is_none()) {
            self.recent.push(Charged {
                index,
                fault,
                covered: shape::newly_covered(&step.board, step.placement),
            });
        }
        for error in &mut self.recent {
            error.covered = step.carry(error.covered).raised(step.rose);
        }
        if played.rearranged {
            self.recent.clear();
        }
        match cause {
            Some(cause) => {
                let loss = below(INACCURACY, judged.loss);
                Judgement::new(loss, Reason::Continues(cause), judged.best)
            }
            None => judged,
        }
    }
}

impl Charged {
    fn explains(&self, fault: Fault, marks: Cells) -> bool {
        match fault {
            Fault::BuriesHole | Fault::DigsLate => {
                matches!(self.fault, Fault::BuriesHole | Fault::DigsLate)
                    || !(marks & self.covered).is_empty()
            }
            Fault::Misses | Fault::SpoilsSlot => {
                matches!(self.fault, Fault::Misses | Fault::SpoilsSlot)
            }
            Fault::TooHigh | Fault::TopsOut => self.fault == fault || self.fault == Fault::TopsOut,
            // Each new hole and each burn is a choice of its own.
            _ => false,
        }
    }
}
