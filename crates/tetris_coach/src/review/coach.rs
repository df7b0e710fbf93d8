//! From the engine's values to a verdict.

use tetris_logic::{Ending, Goal, Mode, Rank, Ruleset};

use super::opinion::{Comparison, MOST_LOSS, Opinion};
use super::plan::{self, Plan};
use super::verdict::{GOOD, INACCURACY, MISTAKE};
use super::{Judgement, Reason, Step, Turn, Verdict, fault, reason, steps};
use tetris_search::Search;
use tetris_search::bot::{Aim, Limit, Line, Position, Unmodelled};

/// The nodes of each search at a first look, and at the second that a doubtful move gets.
const GLANCE: u64 = 8_000;
const STUDY: u64 = 30_000;
/// Judges moves under one ruleset and mode.
#[derive(Clone, Debug)]
pub(crate) struct Coach {
    search: Search,
    first: Opinion,
    /// Where a mode leaves the style to the player, a move may be sound in another.
    second: Option<Opinion>,
}

impl Coach {
    pub fn new(rules: &Ruleset, mode: &Mode) -> Result<Self, Unmodelled> {
        let aim = match mode.goal {
            // Points against a clock come from the same clears as attack does.
            Goal::Time(_) | Goal::Rounds(_) => Aim::Attack,
            _ => Aim::alone(mode),
        };
        let first = Opinion::new(rules, aim)?;
        let any_style = aim == Aim::Stack && mode.rank != Rank::Fastest;
        Ok(Self {
            search: Search::new(rules).expect("the engine has one for these rules"),
            first,
            second: any_style
                .then(|| Opinion::new(rules, Aim::Attack))
                .transpose()?,
        })
    }

    pub fn aim(&self) -> Aim {
        self.first.aim
    }

    /// The best line, which is empty if no piece can be placed.
    pub fn best(&self, position: &Position) -> Vec<Step> {
        let best = self.first.best(position, Limit::nodes(STUDY));
        best.map_or_else(Vec::new, |line| self.steps(position, &line))
    }

    /// Judges the first of the turns. The others can only speak in its favour.
    pub fn judge(&self, turns: &[Turn]) -> Option<Judgement> {
        let turn = turns.first()?;
        let (loss, reason, best) = match self.compare(turn) {
            _ if turn.ending == Some(Ending::Goal) => {
                (0, reason::merit(turn), self.as_played(turn))
            }
            Some(Comparison { loss, best }) if best.value > Line::LOST => {
                let best = self.steps(&turn.sight, &best);
                let (loss, reason) = self.weigh(turns, loss, &best);
                (loss, reason, best)
            }
            Some(_) if turn.is_loss() => (GOOD, Reason::Hopeless, self.as_played(turn)),
            // The player found a place or a way out that the engine did not.
            _ => (GOOD, reason::merit(turn), self.as_played(turn)),
        };
        Some(Judgement {
            verdict: Verdict::of(loss),
            loss,
            reason,
            best,
        })
    }

    fn compare(&self, turn: &Turn) -> Option<Comparison> {
        let mut found = self.first.compare(turn, GLANCE)?;
        if found.loss >= INACCURACY {
            found = self.first.compare(turn, STUDY)?;
        }
        let second = self.second.as_ref().filter(|_| found.loss >= INACCURACY);
        if let Some(second) = second.and_then(|second| second.compare(turn, GLANCE)) {
            // The mean, unless that style finds nothing wrong: it is kinder to any untidy stack.
            found.loss = match second.loss {
                ..INACCURACY => second.loss.max(GOOD),
                loss => found.loss.min(found.loss.midpoint(loss)),
            };
        }
        Some(found)
    }

    /// The loss that stands, and the reason for it.
    fn weigh(&self, turns: &[Turn], loss: u32, best: &[Step]) -> (u32, Reason) {
        let (turn, plan) = (&turns[0], plan::that_worked(&self.search, turns));
        let merit = match plan {
            Some(Plan::Built(award)) if turn.award.lines == 0 => Reason::Builds(award),
            Some(Plan::Tucked) => Reason::Tucked,
            _ => reason::merit(turn),
        };
        if loss < INACCURACY {
            return (loss, merit);
        }
        let fault = fault::find(&self.search, self.aim(), turn, best);
        let (loss, reason) = match plan {
            Some(Plan::Built(_)) => (below(INACCURACY, loss), merit.clone()),
            Some(Plan::Tucked) => (below(MISTAKE, loss), merit.clone()),
            Some(Plan::Donated) => (loss / 3, fault),
            Some(Plan::Finished) => (below(MISTAKE, loss), fault),
            None if fault.is_taste() && loss == MOST_LOSS => (loss, Reason::TooHigh),
            None if fault.is_taste() => (below(MISTAKE, loss), fault),
            None => (loss, fault),
        };
        (loss, if loss < INACCURACY { merit } else { reason })
    }

    fn steps(&self, position: &Position, line: &Line) -> Vec<Step> {
        let line: Vec<_> = line.steps.iter().map(|step| step.placement).collect();
        steps(self.search.rules(), position.board, position.chain, &line)
    }

    fn as_played(&self, turn: &Turn) -> Vec<Step> {
        let Position { board, chain, .. } = turn.sight;
        steps(self.search.rules(), board, chain, &[turn.played])
    }
}

/// Squeezes a loss in under a limit. Greater losses stay greater.
fn below(limit: u32, loss: u32) -> u32 {
    limit * loss / (loss + limit)
}
