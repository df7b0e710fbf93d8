//! Judges moves by the aim of a mode.

use tetris_logic::{Goal, Mode, Rank, Ruleset};
use tetris_search::Placement;
use tetris_search::bot::Position;

use super::case::{CONFIRM, Case, earns};
use super::hindsight::Hindsight;
use super::reason::Reason;
use super::verdict::{Judgement, Verdict};
use crate::engine::{Engine, Query};
use crate::{Aim, Step, Unsupported};

/// The shape of the stack no longer matters this many pieces before the goal.
const LAST_PIECES: usize = 7;

/// Judges moves under one ruleset and mode.
#[derive(Clone, Debug)]
pub(crate) struct Judge {
    pub engine: Engine,
    /// Where a mode leaves the style to the player, a move may be sound for attack instead.
    other_style: Option<Engine>,
    /// Whether the player can see the goal coming. A round against another board ends unforeseen.
    sees_goal: bool,
}

impl Judge {
    pub fn new(rules: &Ruleset, mode: &Mode) -> Result<Self, Unsupported> {
        let aim = Aim::of(mode);
        let any_style = aim == Aim::Stack && mode.rank != Rank::Fastest;
        let other_style = any_style.then(|| Engine::new(rules, Aim::Attack));
        Ok(Self {
            engine: Engine::new(rules, aim)?,
            other_style: other_style.transpose()?,
            sees_goal: !matches!(mode.goal, Goal::Rounds(_)),
        })
    }

    /// Judges the first of hindsight's steps, which was played in this position.
    pub(super) fn judge(&self, position: &Position, hindsight: &Hindsight) -> Judgement {
        if self.sees_goal && hindsight.finishes_within(LAST_PIECES) {
            let own = &hindsight.steps[0];
            return Judgement::new(0, earns(own).unwrap_or(Reason::Sound), vec![*own]);
        }
        let judged = Case::new(&self.engine, position, hindsight).judge();
        let other = (self.other_style.as_ref()).filter(|_| judged.verdict >= Verdict::Inaccuracy);
        match other.map(|engine| Case::new(engine, position, hindsight).judge()) {
            Some(other) if matches!(other.verdict, Verdict::Best | Verdict::Good) => other,
            _ => judged,
        }
    }

    /// Judges a move that nothing is known to follow.
    pub fn judge_alone(&self, position: &Position, placement: Placement) -> Judgement {
        let steps = self.engine.steps(position, &[placement]);
        self.judge(position, &Hindsight::imagined(steps))
    }

    /// The best line whose first move the judge itself finds no fault with, if there is one.
    pub fn answer(&self, position: &Position) -> Option<Vec<Step>> {
        let mut choices = self.engine.choices(position);
        loop {
            let line = self.engine.best(position, Query::new(&choices, CONFIRM))?;
            let first = line.steps[0].placement;
            if self.judge_alone(position, first).verdict <= Verdict::Good {
                return Some(line.steps);
            }
            choices.retain(|other| *other != first);
        }
    }
}
