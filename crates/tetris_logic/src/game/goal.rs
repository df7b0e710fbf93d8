//! The goal phase, and the ways to end.

use super::{Game, Report};
use crate::{Call, Chain, Ending, Event};

impl Game {
    #[inline]
    pub(super) fn goal_phase(&mut self, report: impl FnMut(Event)) {
        let progress = self
            .mode
            .goal
            .progress(&self.position.tally, self.clock.time_after_tick());
        if progress.is_some_and(|(done, goal)| done >= goal) {
            self.end(Ending::Goal, report);
        }
    }

    /// Ends the game, unless it is over: for a match that is won, or a mod's own goal.
    pub fn end(&mut self, ending: Ending, mut report: impl FnMut(Event)) {
        self.note(|| Call::End(ending));
        if self.over.is_none() {
            // The score phase is still to come in this tick, but a driver may now skip it.
            self.add_drop_points();
            self.over = Some(ending);
            self.active = None;
            report(Event::Over(ending));
        }
    }

    /// Ends the game, or in a forgiving mode sweeps the matrix.
    pub(super) fn lose(&mut self, ending: Ending, report: Report) {
        if self.mode.forgiving {
            self.position.matrix = self.rules.empty_matrix();
            self.position.chain = Chain::default();
            report(Event::Rearranged);
        } else {
            self.end(ending, report);
        }
    }
}
