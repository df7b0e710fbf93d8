//! The replay of a match.

use tetris_logic::{Command, Ending, Game, Match, Recording, Round, Standing, Tally, Timeline};

use super::{Budget, ImportedRound};
use crate::{Error, Opponent};

/// Every round of a match, and who it was against. Side 0 is the player's, unless it was imported.
#[derive(Clone, Debug, PartialEq)]
pub struct Versus {
    opponent: Opponent,
    rounds: Vec<Round>,
    /// In an imported match, the rounds of its file. Otherwise it is empty.
    original: Vec<ImportedRound>,
}

impl Versus {
    /// A match that has ended or been left, unless it has no round at all.
    pub fn new(opponent: Opponent, rounds: Vec<Round>) -> Option<Self> {
        (!rounds.is_empty()).then_some(Self {
            opponent,
            rounds,
            original: Vec::new(),
        })
    }

    /// There is none unless it holds just the rounds that were reproduced.
    pub(super) fn with_original(mut self, original: &[ImportedRound]) -> Option<Self> {
        let reproduced = original.iter().filter(|round| round.reproduced).count();
        self.original = original.to_vec();
        (reproduced == self.rounds.len()).then_some(self)
    }

    /// The number, from 1, of each of its [rounds](Self::rounds). An imported match skips the
    /// numbers of those that could not be reproduced.
    pub fn round_numbers(&self) -> Vec<usize> {
        let is_held = |number: &usize| {
            self.original
                .get(number - 1)
                .is_none_or(|round| round.reproduced)
        };
        (1..).filter(is_held).take(self.rounds.len()).collect()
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
        if self.original.is_empty() {
            return Standing::after(mode, &self.rounds[..rounds.min(self.rounds.len())]);
        }
        // The rounds that are left out still count, and a lost connection forfeits only its round.
        let played = self
            .round_numbers()
            .get(rounds)
            .map_or(usize::MAX, |next| next - 1);
        let mut standing = Standing::new(mode);
        for round in self.original.iter().take(played) {
            standing.count([0, 1].map(|side| match round.winner == Some(side) {
                true => Some(Ending::Goal),
                false => Some(Ending::TopOut),
            }));
        }
        standing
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
    /// held, with the same attacks arriving on the same ticks. The boards of an imported match
    /// hold their garbage themselves, and a mod may change what is sent, so in those matches each
    /// board is checked alone.
    pub(crate) fn verify(&self) -> Result<bool, Error> {
        let first = self.rounds[0].recordings.each_ref();
        let boards = Vec::from_iter(self.rounds.iter().flat_map(|round| &round.recordings));
        let mut budget = Budget::of(&boards);
        if !self.original.is_empty() || boards.iter().any(|board| board.is_modded()) {
            return self.verify_boards(&mut budget);
        }
        let mut again = Match::new(first.map(|recording| recording.start().clone()));
        for (index, round) in self.rounds.iter().enumerate() {
            if index > 0 && !again.next_round() {
                return Ok(false);
            }
            play_round(&mut again, round, &mut budget)?;
        }
        Ok(again.rounds() == self.rounds)
    }

    fn verify_boards(&self, budget: &mut Budget) -> Result<bool, Error> {
        for round in &self.rounds {
            for (recording, summary) in round.recordings.iter().zip(&round.summaries) {
                let is_of_its_kind = self.original.is_empty() || is_only_script(recording);
                if !is_of_its_kind || budget.play(recording, |_, _| ())?.summary() != *summary {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

fn is_only_script(recording: &Recording) -> bool {
    let is_step = |(_, command): &(u32, Command)| matches!(command, Command::Script(_));
    Game::new(recording.start()).is_scripted() && recording.commands().iter().all(is_step)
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
