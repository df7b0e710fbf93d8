//! From the search's values to a verdict on one move.
//!
//! Every move is screened by two narrow searches: of the move, and of all moves. One that may be an
//! error is searched again more widely, against the best line that avoids the suspected fault.

use tetris_logic::Spin;
use tetris_search::Placement;
use tetris_search::bot::Position;

use super::difference::Lines;
use super::hindsight::{Hindsight, Plan};
use super::reason::Reason;
use super::suspicion::{Suspicion, covers_briefly};
use super::verdict::{Cost, Judgement, Verdict, below, in_holes};
use super::verdict::{GOOD, INACCURACY, LOST_GAME, MOST_LOSS};
use super::{misdrop, praise};
use crate::engine::{Blamed, Engine, Line, Query, Restriction};
use crate::{Step, shape};

/// The width of the searches that screen a move.
const SCREEN: usize = 24;
/// The width of those that confirm an error.
pub(super) const CONFIRM: usize = 120;

/// One move, and all that one engine needs to judge it.
pub(super) struct Case<'a> {
    engine: &'a Engine,
    position: &'a Position,
    hindsight: &'a Hindsight,
    own: Step,
    choices: Vec<Placement>,
}

impl<'a> Case<'a> {
    pub fn new(engine: &'a Engine, position: &'a Position, hindsight: &'a Hindsight) -> Self {
        Self {
            engine,
            position,
            hindsight,
            own: hindsight.steps[0],
            choices: engine.choices(position),
        }
    }

    pub fn judge(&self) -> Judgement {
        let plain = |to: &Placement| to.with_spin(Spin::None);
        if !(self.choices.iter()).any(|to| plain(to) == plain(&self.own.placement)) {
            return Judgement::new(0, Reason::Unreachable, Vec::new());
        }
        let Some(played) = self.played(SCREEN).or_else(|| self.played(CONFIRM)) else {
            return self.lost();
        };
        let best = self.best(SCREEN).filter(|best| best.value > played.value);
        let best = best.unwrap_or_else(|| played.clone());
        let loss = in_holes(best.value - played.value);
        let plan = self.plan(&played);
        if !matches!(plan, Some(Plan::Built(_)))
            && let Some(judged) = self.find_fault(loss, &played, plan)
        {
            return judged;
        }
        self.faultless(loss as u32, best, &played, plan)
    }

    fn best(&self, width: usize) -> Option<Line> {
        (self.engine).best(self.position, Query::new(&self.choices, width))
    }

    /// The best line that begins with the player's move. Their own is among those weighed.
    fn played(&self, width: usize) -> Option<Line> {
        let (first, follow) = ([self.own.placement], self.hindsight.placements());
        let mut query = Query::new(&first, width);
        query.follow = &follow;
        self.engine.best(self.position, query)
    }

    /// The best line that neither repeats the move nor does what is blamed.
    fn avoiding(&self, first: &[Placement], blamed: Blamed, width: usize) -> Option<Line> {
        let mut query = Query::new(first, width);
        query.restriction = Some(Restriction::new(self.own.placement, blamed));
        self.engine.best(self.position, query)
    }

    /// The best line without the move in it, even one that seals a hole.
    fn any_other(&self, width: usize) -> Option<Line> {
        let mut query = Query::new(&self.choices, width);
        query.restriction = Some(Restriction::allowing_holes(self.own.placement));
        self.engine.best(self.position, query)
    }

    fn lines<'b>(&'b self, better: &'b Line, played: &'b Line) -> Lines<'b> {
        Lines {
            better: &better.steps,
            played: &played.steps,
            real: &self.hindsight.steps,
        }
    }

    /// Where no move followed, the search's line shows what an overhang could have been for.
    fn plan(&self, played: &Line) -> Option<Plan> {
        let (board, to) = (&self.own.board, self.own.placement);
        let overhangs = !shape::newly_covered(board, to).is_empty()
            && shape::newly_sealed(board, to).is_empty();
        let imagined = || Hindsight::imagined(played.steps.clone()).plan(self.engine);
        let is_alone = self.hindsight.steps.len() == 1;
        (self.hindsight.plan(self.engine)).or_else(|| (is_alone && overhangs).then(imagined)?)
    }

    /// Every line after the move tops out.
    fn lost(&self) -> Judgement {
        let pieces = self.position.queue.len();
        if self.hindsight.is_real && !self.hindsight.tops_out_within(pieces + 1) {
            return Judgement::new(0, Reason::Survived, Vec::new());
        }
        let Some(way_out) = self.any_other(CONFIRM) else {
            return Judgement::new(GOOD, Reason::Hopeless, vec![self.own]);
        };
        Judgement {
            cost: Some(Cost::Game),
            ..Judgement::new(LOST_GAME, Reason::TopsOut, way_out.steps)
        }
    }

    /// The first fault that makes an error, or failing that the first that makes an inaccuracy.
    fn find_fault(&self, loss: i32, played: &Line, plan: Option<Plan>) -> Option<Judgement> {
        let mut wider = None;
        let mut confirmed = || -> Line {
            let search = || {
                self.played(CONFIRM)
                    .filter(|wide| wide.value > played.value)
            };
            (wider.get_or_insert_with(search).clone()).unwrap_or_else(|| played.clone())
        };
        let mut inaccuracy = None;
        let suspicions = Suspicion::all(
            self.engine,
            self.position,
            &self.choices,
            self.hindsight,
            plan,
        );
        for suspicion in suspicions.iter().map(Some).chain([None]) {
            let has_lasted = suspicion.is_some_and(Suspicion::has_lasted);
            if loss < INACCURACY as i32 && !has_lasted {
                continue;
            }
            let mut judged = self.test(suspicion, played, SCREEN);
            let is_error = |judged: &Judgement| judged.verdict.is_error();
            if has_lasted || judged.as_ref().is_some_and(is_error) {
                judged = self.test(suspicion, &confirmed(), CONFIRM);
            }
            match judged {
                Some(judged) if is_error(&judged) => return Some(judged),
                judged => inaccuracy = inaccuracy.or(judged),
            }
        }
        inaccuracy
    }

    /// Tests a suspicion, or with none looks for a difference from the best other line.
    fn test(
        &self,
        suspicion: Option<&Suspicion>,
        played: &Line,
        width: usize,
    ) -> Option<Judgement> {
        let mut first = self.choices.clone();
        first.retain(|to| suspicion.is_none_or(|one| one.allows_first(self.position, *to)));
        let blamed = suspicion.map_or(Blamed::Nothing, |one| one.blamed);
        let better = self.avoiding(&first, blamed, width)?;
        let lines = self.lines(&better, played);
        let loss = in_holes(better.value - played.value);
        let loss = suspicion.map_or(loss, |one| one.charge(loss));
        let loss = below(
            MOST_LOSS,
            loss.try_into().ok().filter(|loss| *loss >= INACCURACY)?,
        );
        let (loss, reason, marks) = match suspicion {
            Some(one) => (one.is_borne_out(&lines)).then_some((loss, one.reason, one.marks))?,
            None => {
                let found = lines.difference(self.engine)?;
                (found.charge(loss), found.reason, found.marks)
            }
        };
        let mut judged = Judgement::new(loss, reason, better.steps.clone());
        judged.marks = marks.list();
        if judged.verdict.is_error() && width == CONFIRM {
            let risk = suspicion.and_then(|one| one.cost(self.engine, self.position, &lines));
            judged.cost = risk.or(Some(Cost::of(loss, self.engine.aim)));
            judged.misdrop = misdrop::find(&self.own, &first, |near| {
                let line = self.avoiding(near, blamed, SCREEN)?;
                let is_good = in_holes(better.value - line.value) < INACCURACY as i32;
                is_good.then_some(line.steps[0].placement)
            });
        }
        Some(judged)
    }

    /// A loss that no fault explains makes a move no worse than good.
    fn faultless(&self, loss: u32, best: Line, played: &Line, plan: Option<Plan>) -> Judgement {
        let comes_later = best.steps[1..]
            .iter()
            .any(|step| step.placement == self.own.placement);
        let reason = earns(&self.own).unwrap_or(match plan {
            Some(Plan::Built(award)) => Reason::Builds(award),
            Some(Plan::Tucked) => Reason::Tucked,
            Some(Plan::Donated) => Reason::Reopened,
            None if covers_briefly(self.hindsight) => Reason::Reopened,
            None if loss < GOOD => Reason::Sound,
            None if comes_later => Reason::Reordered,
            None => Reason::Playable,
        });
        let mut judged = Judgement::new(below(INACCURACY, loss), reason, best.steps);
        if judged.verdict == Verdict::Best {
            let margin = |width| Some(in_holes(played.value - self.any_other(width)?.value));
            let candidate = praise::Candidate {
                position: self.position,
                choices: &self.choices,
                played: &played.steps,
                real: &self.hindsight.steps,
            };
            judged.praise =
                candidate.praise(self.engine, [SCREEN, CONFIRM].into_iter().map(margin));
        }
        judged
    }
}

/// The reason for a move that clears rows.
pub(super) fn earns(step: &Step) -> Option<Reason> {
    (step.award.lines > 0).then_some(Reason::Earns(step.award))
}
