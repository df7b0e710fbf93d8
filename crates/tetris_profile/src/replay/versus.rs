//! The replay of a match.

use tetris_logic::{Match, Round, Standing, Tally, Timeline};

use super::Budget;
use crate::{Error, Opponent};

/// Every round of a match, and who it was against. Side 0 is the player's.
#[derive(Clone, Debug, PartialEq)]
pub struct Versus {
    opponent: Opponent,
    rounds: Vec<Round>,
}

impl Versus {
    /// A match that has ended or been left, unless it has no round at all.
    pub fn new(opponent: Opponent, rounds: Vec<Round>) -> Option<Self> {
        (!rounds.is_empty()).then_some(Self { opponent, rounds })
    }

    /// Who played side 1.
    pub fn opponent(&self) -> &Opponent {
        &self.opponent
    }

    /// The rounds, in order. There is at least one.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The score after this many rounds.
    pub fn standing_after(&self, rounds: usize) -> Standing {
        let mode = self.rounds[0].recordings[0].start().mode();
        Standing::after(mode, &self.rounds[..rounds.min(self.rounds.len())])
    }

    /// The score at the end.
    pub fn standing(&self) -> Standing {
        self.standing_after(self.rounds.len())
    }

    /// One side's figures and time, over all the rounds.
    pub fn totals(&self, side: usize) -> (Tally, u32) {
        let (mut total, mut time_ms) = (Tally::default(), 0_u32);
        for summary in self.rounds.iter().map(|round| &round.summaries[side]) {
            total.add(&summary.tally);
            time_ms = time_ms.saturating_add(summary.time_ms);
        }
        (total, time_ms)
    }

    /// Makes both boards of each round ready to watch. It refuses boards that do not fit together.
    pub fn timelines(&self) -> Result<Vec<[Timeline; 2]>, Error> {
        if !self.verify()? {
            let cause = "playing this match again does not give the result that it holds";
            return Err(Error::Refused(cause.into()));
        }
        let both = |round: &Round| round.recordings.clone().map(Timeline::new);
        Ok(self.rounds.iter().map(both).collect())
    }

    /// Whether the first round's starts and both sides' commands alone give every round as it is
    /// held, with the same attacks arriving on the same ticks.
    pub(crate) fn verify(&self) -> Result<bool, Error> {
        let first = self.rounds[0].recordings.each_ref();
        let mut again = Match::new(first.map(|recording| recording.start().clone()));
        let mut budget = Budget::of(&first);
        for (index, round) in self.rounds.iter().enumerate() {
            if index > 0 && !again.next_round() {
                return Ok(false);
            }
            play_round(&mut again, round, &mut budget)?;
        }
        Ok(again.rounds() == self.rounds)
    }
}

fn play_round(again: &mut Match, round: &Round, budget: &mut Budget) -> Result<(), Error> {
    let mut commands = (round.recordings.each_ref()).map(|recording| recording.commands());
    let ticks = round.recordings[0].ticks();
    for now in 0..=ticks {
        for (side, left) in commands.iter_mut().enumerate() {
            while let Some(((tick, command), rest)) = left.split_first()
                && *tick <= now
            {
                again.send(side, command.clone());
                *left = rest;
            }
        }
        if now == ticks || again.round_is_over() {
            break;
        }
        again.tick(|_, event| budget.spend(event));
        budget.check()?;
    }
    Ok(())
}
