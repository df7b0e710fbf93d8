//! Finds the best moves that were hard to find.

use tetris_search::Placement;
use tetris_search::bot::Position;

use super::verdict::Praise;
use crate::Step;
use crate::engine::Engine;
use crate::shape::Cells;

/// A move is obvious unless at least this many others look better at a glance.
const TEMPTING_OTHERS: usize = 3;
/// By how much it must beat every other line, in hundredths of a hole.
const MARGIN: i32 = 50;

/// A move that the search found nothing better than.
pub(super) struct Candidate<'a> {
    pub position: &'a Position,
    pub choices: &'a [Placement],
    /// The move, and the best line after it.
    pub played: &'a [Step],
    /// The move, and what the player really did next.
    pub real: &'a [Step],
}

impl Candidate<'_> {
    /// `margins` gives the move's lead over the best other line, by ever wider searches.
    /// It gives none where no other line survives.
    pub fn praise(
        &self,
        engine: &Engine,
        margins: impl Iterator<Item = Option<i32>>,
    ) -> Option<Praise> {
        let own = &self.played[0];
        let looks = |to: &Placement| engine.at_a_glance(self.position, *to);
        let own_looks = looks(&own.placement);
        let tempting = self.choices.iter().filter(|to| looks(to) > own_looks);
        // A player who goes on in another way had not seen what makes the move good.
        let next = |line: &[Step]| line.get(1).map(|step| step.placement.pose().corner.x);
        let follows_up = self.real.len() == 1 || next(self.real) == next(self.played);
        if tempting.count() < TEMPTING_OTHERS || !follows_up {
            return None;
        }
        let mut others_survive = false;
        for margin in margins.flatten() {
            if margin < MARGIN {
                return None;
            }
            others_survive = true;
        }
        let is_prize = |step: &Step| step.is_big_spin() || step.award.all_clear;
        let under_stack = Cells::of(own.placement).under(Cells(*own.board.columns()));
        Some(if !others_survive {
            Praise::Escape
        } else if !under_stack.is_empty() {
            Praise::Tuck
        } else if self.real.iter().take(self.played.len()).any(is_prize) {
            Praise::Setup
        } else {
            Praise::Foresight
        })
    }
}
