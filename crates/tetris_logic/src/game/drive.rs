//! The methods that run a game. Each notes its call for the recording, and then does the work.

use super::Game;
use crate::{Call, Cell, Command, Event, Matrix, Move, Phase};

impl Game {
    /// Queues a command for the next input phase.
    pub fn push(&mut self, command: Command) {
        if self.is_traced() {
            self.trace.push(self.clock.ticks(), command.clone());
        }
        if self.over.is_none() {
            if self.scripted && !matches!(command, Command::Script(_)) {
                self.leave_script();
            }
            self.commands.push_back(command);
        }
    }

    /// Runs every phase once, and advances the clock by a millisecond.
    #[inline]
    pub fn tick(&mut self, report: impl FnMut(Event)) {
        self.run_phases(report);
        self.advance_clock();
    }

    /// Runs every phase once, for a driver that has more to do before the clock advances.
    #[inline]
    pub fn run_phases(&mut self, mut report: impl FnMut(Event)) {
        self.as_phases(&Phase::ALL, |game| {
            if game.scripted {
                return game.follow_script(&mut report);
            }
            game.input_phase(&mut report);
            game.gravity_phase(&mut report);
            game.lock_phase(&mut report);
            game.clear_phase(&mut report);
            game.score_phase(&mut report);
            game.garbage_phase(&mut report);
            game.goal_phase(&mut report);
            game.spawn_phase(&mut report);
        });
    }

    /// Ends a tick. The clock stops after the tick in which the game ends.
    #[inline]
    pub fn advance_clock(&mut self) {
        if self.trace.is_on {
            self.trace.end_tick(self.clock.ticks(), self.over.is_some());
        }
        self.now = Default::default();
        self.clock.advance();
        if self.over.is_some() {
            self.clock.stop();
        }
    }

    /// Runs the queued commands, auto-repeat and soft drop.
    ///
    /// It stops at a hard drop. The commands after that act in the next frame, on the next piece.
    #[inline]
    pub fn input(&mut self, report: impl FnMut(Event)) {
        self.as_phases(&[Phase::Input], |game| game.input_phase(report));
    }

    /// Runs the gravity timer, and lets the piece fall as many rows as it has earned.
    #[inline]
    pub fn gravity(&mut self, report: impl FnMut(Event)) {
        self.as_phases(&[Phase::Gravity], |game| game.gravity_phase(report));
    }

    /// Runs the lock timer, and locks a piece that was dropped or whose time is up.
    #[inline]
    pub fn lock(&mut self, report: impl FnMut(Event)) {
        self.as_phases(&[Phase::Lock], |game| game.lock_phase(report));
    }

    /// Removes the full rows after a lock.
    #[inline]
    pub fn clear(&mut self, report: impl FnMut(Event)) {
        self.as_phases(&[Phase::Clear], |game| game.clear_phase(report));
    }

    /// Adds the points for drops, and judges a lock: its points, chains, level and attack.
    #[inline]
    pub fn score(&mut self, report: impl FnMut(Event)) {
        self.as_phases(&[Phase::Score], |game| game.score_phase(report));
    }

    /// Sends the mode's own garbage, and raises what is ready after a lock that cleared nothing.
    #[inline]
    pub fn garbage(&mut self, report: impl FnMut(Event)) {
        self.as_phases(&[Phase::Garbage], |game| game.garbage_phase(report));
    }

    /// Ends the game if the mode's goal is reached.
    #[inline]
    pub fn goal(&mut self, report: impl FnMut(Event)) {
        self.as_phases(&[Phase::Goal], |game| game.goal_phase(report));
    }

    /// Waits out the countdown or the delay after a lock, and brings in the next piece.
    #[inline]
    pub fn spawn(&mut self, report: impl FnMut(Event)) {
        self.as_phases(&[Phase::Spawn], |game| game.spawn_phase(report));
    }

    /// Makes a move with no time passing: no timer runs, only a drop locks, and delays are skipped.
    ///
    /// This is for scripts and puzzles. A drop locks even under rules that have no hard drop.
    pub fn play(&mut self, step: Move, report: impl FnMut(Event)) {
        self.note(|| Call::Play(step));
        self.untraced(|game| game.play_move(step, report));
    }

    /// Lets a mod change the stack. Rows that this fills clear at once, and the score phase
    /// counts them as one more link of the combo. A piece in play is lifted clear of the change.
    pub fn change_matrix(
        &mut self,
        change: impl FnOnce(&mut Matrix),
        mut report: impl FnMut(Event),
    ) {
        let mut matrix = self.position.matrix.clone();
        change(&mut matrix);
        let size = |matrix: &Matrix| (matrix.width(), matrix.height());
        if self.over.is_some() || size(&matrix) != size(&self.position.matrix) {
            return;
        }
        let old = std::mem::replace(&mut self.position.matrix, matrix);
        if self.is_traced() {
            self.trace.call(difference(&old, &self.position.matrix));
        }
        self.untraced(|game| {
            game.clear_rows(&mut report);
            game.lift_clear_of_stack(&mut report);
        });
    }

    /// Notes a call, if a recording wants to know of it.
    #[inline]
    pub(super) fn note(&mut self, call: impl FnOnce() -> Call) {
        if self.is_traced() {
            self.trace.call(call());
        }
    }

    #[inline]
    fn is_traced(&self) -> bool {
        self.trace.is_on && self.over.is_none()
    }

    #[inline]
    fn as_phases(&mut self, phases: &[Phase], work: impl FnOnce(&mut Self)) {
        if self.is_traced() {
            phases.iter().for_each(|phase| self.trace.phase(*phase));
        }
        self.untraced(work);
    }

    #[inline]
    fn untraced(&mut self, work: impl FnOnce(&mut Self)) {
        let was_on = std::mem::take(&mut self.trace.is_on);
        work(self);
        self.trace.is_on = was_on;
    }
}

fn difference(old: &Matrix, new: &Matrix) -> Call {
    let rows = 0..old.stack_height().max(new.stack_height());
    let cells = rows.flat_map(|y| (0..new.width()).map(move |x| Cell::new(x, y)));
    let changed = cells.filter(|cell| old.get(*cell) != new.get(*cell));
    Call::ChangeMatrix(changed.map(|cell| (cell, new.get(cell))).collect())
}
