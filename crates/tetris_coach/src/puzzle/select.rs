//! Which of a game's errors are worth setting as puzzles.

use std::cmp::Reverse;

use tetris_logic::{Start, Timeline};

use super::Puzzle;
use crate::Step;
use crate::review::{Fault, Judgement, Review};

/// The most puzzles from one game, or from all the rounds of one match.
const MOST_PUZZLES: usize = 3;
/// The least loss at which the answer is clearly better: one hole.
const CLEAR_LOSS: u32 = 100;
/// Errors that are fewer moves apart than this have much the same board.
const MOVES_APART: usize = 7;
/// Each error that is tried costs a search, so no more are tried than this.
const MOST_TRIED: usize = 12;

/// A solo game or one round of a match, with every move judged.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Reviewed<'a> {
    pub timeline: &'a Timeline,
    pub review: &'a Review,
    pub judgements: &'a [Judgement],
}

/// An error that makes a good puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chosen {
    /// Which of the rounds it is from.
    pub round: usize,
    /// Which move of that round, from 0.
    pub index: usize,
    /// What to give to [`Puzzle::improve`].
    pub position: Start,
    /// What was wrong with the move.
    pub fault: Fault,
    /// Near twins have the same: one fault with one piece on one surface, from whatever game.
    pub likeness: u64,
}

/// The few costliest errors that were wrong ideas and not slips, with no near twins among them.
pub fn choose(rounds: &[Reviewed]) -> Vec<Chosen> {
    let mut errors = Vec::new();
    for (round, reviewed) in rounds.iter().enumerate() {
        for (index, judged) in reviewed.judgements.iter().enumerate() {
            if judged.loss >= CLEAR_LOSS && judged.misdrop.is_none() {
                let error = |fault| (Reverse(judged.loss), round, index, fault);
                errors.extend(judged.reason.fault().map(error));
            }
        }
    }
    errors.sort_unstable();
    let mut chosen: Vec<Chosen> = Vec::new();
    for (_, round, index, fault) in errors.into_iter().take(MOST_TRIED) {
        let Reviewed {
            timeline, review, ..
        } = rounds[round];
        let played = &review.moves()[index];
        let likeness = likeness(&played.step, fault);
        let is_twin = |other: &Chosen| {
            let is_near = other.round == round && other.index.abs_diff(index) < MOVES_APART;
            is_near || other.likeness == likeness
        };
        if chosen.len() == MOST_PUZZLES || chosen.iter().any(is_twin) {
            continue;
        }
        let position = timeline.seek(played.ticks).game().resume(0);
        if Puzzle::from_error(&position, played, review.previews()).is_some() {
            chosen.push(Chosen {
                round,
                index,
                position,
                fault,
                likeness,
            });
        }
    }
    chosen
}

/// The fault, the piece and the steps between the columns, packed four bits to each.
fn likeness(step: &Step, fault: Fault) -> u64 {
    let heights = step.board.heights().map(i64::from);
    let rises = (heights.windows(2)).map(|pair| ((pair[1] - pair[0]).clamp(-3, 3) + 3) as u64);
    let first = (fault as u64) << 4 | step.placement.piece().index() as u64;
    rises.fold(first, |packed, rise| packed << 4 | rise)
}
