//! The run of rounds in a match.

use std::path::PathBuf;

use tetris_logic::{Command, RecordedGame, Ruleset, Series};
use tetris_profile::{Opponent, Versus};
use wording::Phrase;

use crate::bot_player::BotPlayer;
use crate::{names, text};

/// How long the end of a round is left in view.
const INTERVAL_MS: u32 = 2000;

/// A match in progress, apart from its two boards, which the front end holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rounds {
    /// The earlier rounds and the score.
    pub series: Series,
    opponent: Opponent,
    program: PathBuf,
    failure: Option<Phrase>,
    waited_ms: u32,
}

impl Rounds {
    /// A match against this opponent. `program` is the path of an outside bot.
    pub fn new(series: Series, opponent: Opponent, program: PathBuf) -> Self {
        Self {
            series,
            opponent,
            program,
            failure: None,
            waited_ms: 0,
        }
    }

    /// Who plays the second board.
    pub fn opponent(&self) -> &Opponent {
        &self.opponent
    }

    /// The opponent for one round, if it is a bot.
    pub fn bot(&self, rules: &Ruleset) -> Result<Option<BotPlayer>, Phrase> {
        BotPlayer::new(&self.opponent, rules, &self.program)
    }

    /// Notes how the round's bot broke down, if it did. Call it before dropping the bot.
    pub fn note_failure(&mut self, bot: &BotPlayer) {
        let name = names::opponent(&self.opponent);
        self.failure = (bot.failure()).map(|cause| text!("bot-failed", name = name, cause = cause));
    }

    /// How the bot broke down, as a sentence.
    pub fn failure(&self) -> Option<&Phrase> {
        self.failure.as_ref()
    }

    /// Lets time pass. Once a round has been over for a while, returns the boards of the next.
    pub fn wait(&mut self, ms: u32, boards: [&RecordedGame; 2]) -> Option<[RecordedGame; 2]> {
        if self.series.round_is_over() {
            self.waited_ms = self.waited_ms.saturating_add(ms);
        }
        let next = (self.waited_ms >= INTERVAL_MS).then(|| self.series.next_round(boards))??;
        self.waited_ms = 0;
        Some(next)
    }

    /// Whether the last round has been over for long enough to show the result.
    pub fn is_finished(&self) -> bool {
        self.series.standing().is_over() && self.waited_ms >= INTERVAL_MS
    }

    /// Whether to leave now would be to lose: once the player has placed a piece against a bot.
    pub fn leaving_forfeits(&self, first_board: &RecordedGame) -> bool {
        let standing = self.series.standing();
        let has_begun = standing.rounds() > 0 || first_board.tally().pieces > 0;
        self.opponent != Opponent::Player && has_begun && !standing.is_over()
    }

    /// The player leaves, and loses the match if [that is a forfeit](Self::leaving_forfeits).
    pub fn leave(&mut self, mut boards: [&mut RecordedGame; 2]) {
        while self.leaving_forfeits(boards[0]) {
            if let Some([first, second]) = self.series.next_round([boards[0], boards[1]]) {
                (*boards[0], *boards[1]) = (first, second);
            }
            boards[0].send(Command::Forfeit);
            while !self.series.round_is_over() {
                let both = boards.each_mut().map(|board| &mut **board);
                self.series.tick(both, |_, _| ());
            }
        }
    }

    /// Every round so far.
    pub fn versus(&self, boards: [&RecordedGame; 2]) -> Option<Versus> {
        Versus::new(self.opponent.clone(), self.series.rounds(boards))
    }
}
