//! The rules of a match, apart from where its two boards are kept.

use super::{Round, Standing};
use crate::{Arrival, Event, Mode, RecordedGame};

/// The earlier rounds of a match and its score. Each method is lent the boards of this round.
///
/// [`Match`](crate::Match) holds the boards itself. A driver that keeps them elsewhere uses this.
#[derive(Clone, Debug)]
pub struct Series {
    earlier: Vec<Round>,
    standing: Standing,
}

impl Series {
    /// Before the first round.
    pub fn new(mode: &Mode) -> Self {
        Self::after(mode, Vec::new())
    }

    /// In the round after these.
    pub fn after(mode: &Mode, earlier: Vec<Round>) -> Self {
        let standing = Standing::after(mode, &earlier);
        Self { earlier, standing }
    }

    /// The score in rounds. It counts this round once that has ended.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// The rounds before this one.
    pub fn earlier(&self) -> &[Round] {
        &self.earlier
    }

    /// Whether this round has ended.
    pub fn round_is_over(&self) -> bool {
        self.standing.rounds() as usize > self.earlier.len()
    }

    /// Runs a whole tick of both boards, unless the round is over.
    pub fn tick(&mut self, mut boards: [&mut RecordedGame; 2], report: impl FnMut(usize, Event)) {
        if !self.round_is_over() {
            self.run_phases(boards.each_mut().map(|board| &mut **board), report);
            boards.into_iter().for_each(RecordedGame::advance_clock);
        }
    }

    /// Runs the phases of both boards and then the exchange, but does not advance their clocks.
    pub fn run_phases(
        &mut self,
        mut boards: [&mut RecordedGame; 2],
        mut report: impl FnMut(usize, Event),
    ) {
        let mut sent = [0; 2];
        for (side, board) in boards.iter_mut().enumerate() {
            board.game_mut().run_phases(|event| {
                if let Event::AttackSent { lines } = event {
                    sent[side] += lines;
                }
                report(side, event);
            });
        }
        self.exchange(boards, sent, report);
    }

    /// After a tick's phases: carries over the lines that each side sent, and ends the round if a
    /// board has fallen.
    pub fn exchange(
        &mut self,
        mut boards: [&mut RecordedGame; 2],
        sent: [u32; 2],
        mut report: impl FnMut(usize, Event),
    ) {
        let arrivals = Arrival::exchange([&*boards[0], &*boards[1]], sent);
        for (side, (board, arrival)) in boards.iter_mut().zip(arrivals).enumerate() {
            if let Some(arrival) = arrival {
                board.deliver(arrival, |event| report(side, event));
            }
        }
        self.count(boards.map(|board| &*board));
    }

    /// Counts this round, if both boards have ended and it is not counted yet.
    pub fn count(&mut self, boards: [&RecordedGame; 2]) {
        if !self.round_is_over() {
            self.standing.count(boards.map(|board| board.over()));
        }
    }

    /// The boards of the next round, if this one is over and the match is not.
    pub fn next_round(&mut self, boards: [&RecordedGame; 2]) -> Option<[RecordedGame; 2]> {
        if !self.round_is_over() || self.standing.is_over() {
            return None;
        }
        self.earlier.push(round(boards));
        let starts = boards.map(|board| Round::next_start(board.recording().start()));
        let next = starts.map(RecordedGame::new);
        // On set boards, the first piece may have no room.
        self.count(next.each_ref());
        Some(next)
    }

    /// Every round so far, with this one last.
    pub fn rounds(&self, boards: [&RecordedGame; 2]) -> Vec<Round> {
        [&self.earlier[..], &[round(boards)]].concat()
    }
}

fn round(boards: [&RecordedGame; 2]) -> Round {
    let recordings = boards.map(|board| board.recording().clone());
    Round::new(recordings, boards.map(|board| board.summary()))
}
