//! Faults that show only when a move is set beside a better line.

use tetris_logic::{Award, Spin};

use super::hindsight::pieces_to_open;
use super::reason::Reason;
use super::verdict::{MISTAKE, below};
use crate::engine::{Engine, SOON};
use crate::shape::{self, Cells};
use crate::{Aim, Step};

/// A clear that comes within this many pieces was put off, and not missed.
const PUT_OFF: usize = 8;
/// What is taken off the loss for a fault that takes planning to see, in hundredths of a hole.
const PLANNING_ALLOWANCE: u32 = 50;
/// By this many rows of steps, a surface is plainly rougher than another.
const PLAINLY_ROUGHER: u32 = 4;

/// Three ways on from one position. Each has at least one step.
pub(super) struct Lines<'a> {
    /// The line that the player would be shown.
    pub better: &'a [Step],
    /// The player's move, and the best that the search could do after it.
    pub played: &'a [Step],
    /// The player's move, and what they really did next.
    pub real: &'a [Step],
}

/// A way in which a move is worse than a better line.
pub(super) struct Difference {
    pub reason: Reason,
    pub marks: Cells,
    clarity: Clarity,
}

/// How clear a fault is, which decides how much of the search's loss it answers for.
#[derive(Clone, Copy)]
enum Clarity {
    /// All of it: any good player would see the fault at once.
    Plain,
    /// It takes some planning to see, and a person would not get all that the search does.
    Planned,
    /// Good players would differ, so it makes no more than an inaccuracy.
    Taste,
}

impl Difference {
    fn new(reason: Reason, marks: Cells, clarity: Clarity) -> Self {
        Self {
            reason,
            marks,
            clarity,
        }
    }

    /// The loss that stands, of the one that the search found.
    pub fn charge(&self, loss: u32) -> u32 {
        match self.clarity {
            Clarity::Plain => loss,
            Clarity::Planned => below(MISTAKE, loss).max(loss.saturating_sub(PLANNING_ALLOWANCE)),
            Clarity::Taste => below(MISTAKE, loss),
        }
    }
}

impl<'a> Lines<'a> {
    /// The better, the played and the real line, none longer than the better one.
    pub fn all(&self) -> [&'a [Step]; 3] {
        [self.better, self.played, self.real].map(|line| &line[..line.len().min(self.better.len())])
    }

    /// The lines by which the better line's attack exceeds that of both others.
    pub fn extra_attack(&self) -> u32 {
        let [better, played, _] = self.all().map(attack);
        let real = attack(&self.real[..self.real.len().min(PUT_OFF)]);
        better.saturating_sub(played.max(real))
    }

    /// The plainest way in which the move is worse, if there is any that a player could check.
    pub fn difference(&self, engine: &Engine) -> Option<Difference> {
        let unmarked = |reason, clarity| Difference::new(reason, Cells::default(), clarity);
        let missed = match engine.aim {
            Aim::Attack => self.missed_prize(engine),
            Aim::Dig => self.missed_row(),
            Aim::Stack => None,
        };
        let extra =
            Some(self.extra_attack()).filter(|lines| engine.aim == Aim::Attack && *lines >= 2);
        missed
            .or_else(|| self.late_dig())
            .or_else(|| self.burn().filter(|_| extra.is_some()))
            .or_else(|| self.second_deep_gap())
            .or_else(|| {
                self.is_rougher()
                    .then(|| unmarked(Reason::Rough, Clarity::Planned))
            })
            .or_else(|| extra.map(|lines| unmarked(Reason::SendsLess(lines), Clarity::Taste)))
    }

    /// How many pieces the better line takes to open these holes, if both others take far longer.
    pub fn opens_sooner(&self, holes: Cells) -> Option<usize> {
        let opens = |steps| pieces_to_open(steps, holes, shape::covered);
        let better = opens(self.better)?;
        let is_late = |steps| opens(steps).is_none_or(|own| own >= better + SOON);
        (is_late(self.played) && is_late(self.real)).then_some(better)
    }

    /// Whether a quad, big spin or perfect clear like this can still follow the move, or really did.
    pub fn still_comes(&self, prize: &Award) -> bool {
        let is_alike = |step: &Step| match prize.lines {
            _ if prize.all_clear => step.award.all_clear,
            4.. => step.award.lines >= 4,
            _ => step.is_big_spin(),
        };
        let real = self.real.iter().take(PUT_OFF);
        self.played.iter().chain(real).any(is_alike)
    }

    /// The better line's first quad, big spin or perfect clear, if nothing like it follows the move.
    fn missed_prize(&self, engine: &Engine) -> Option<Difference> {
        let index = self.better.iter().position(Step::is_prize)?;
        let (prize, own) = (&self.better[index], &self.played[0]);
        if own.is_prize() || self.still_comes(&prize.award) || self.extra_attack() < 2 {
            return None;
        }
        let spoiled = (engine.slot(&own.board))
            .filter(|_| prize.is_big_spin() && engine.slot(&own.after()).is_none());
        let (award, pieces, none) = (prize.award, index as u32 + 1, Cells::default());
        let wastes =
            own.placement.piece() == prize.placement.piece() && own.award.spin == Spin::None;
        match spoiled {
            Some(slot) => Some(Difference::new(
                Reason::SpoilsSlot,
                Cells::of(slot.placement),
                Clarity::Plain,
            )),
            None if index < SOON => Some(Difference::new(
                Reason::Misses { award, pieces },
                none,
                Clarity::Planned,
            )),
            None if wastes && !award.all_clear => Some(Difference::new(
                Reason::Wastes(award),
                none,
                Clarity::Planned,
            )),
            None if !award.all_clear && self.extra_attack() >= 4 => Some(Difference::new(
                Reason::Misses { award, pieces },
                none,
                Clarity::Taste,
            )),
            None => None,
        }
    }

    /// A digger passes up a clear, and falls behind.
    fn missed_row(&self) -> Option<Difference> {
        let [better, played, real] = self.all().map(|line| rows(&line[..line.len().min(SOON)]));
        let Step {
            award, placement, ..
        } = self.better[0];
        let missed =
            award.lines > 0 && self.played[0].award.lines == 0 && better > played.max(real);
        let reason = Reason::Misses { award, pieces: 1 };
        missed.then(|| Difference::new(reason, Cells::of(placement), Clarity::Plain))
    }

    fn late_dig(&self) -> Option<Difference> {
        let holes = shape::top_holes(&self.played[0].board);
        let is_late = self.played[0].award.lines == 0 && self.opens_sooner(holes)? < SOON;
        is_late.then(|| Difference::new(Reason::DigsLate, holes, Clarity::Planned))
    }

    fn burn(&self) -> Option<Difference> {
        let burns = self.played[0].burns() && !self.better.iter().take(SOON).any(Step::burns);
        burns.then(|| Difference::new(Reason::Burns, Cells::default(), Clarity::Planned))
    }

    fn second_deep_gap(&self) -> Option<Difference> {
        let gaps = |step: &Step| shape::deep_gaps(&step.after());
        let count = |gaps: Cells| gaps.0.iter().filter(|column| **column != 0).count();
        let own = &self.played[0];
        let (before, after) = (shape::deep_gaps(&own.board), gaps(own));
        let has_two = |step: &Step| count(gaps(step)) >= 2;
        let [better, _, real] = self.all();
        let stays = real.iter().take(SOON + 1).all(has_two);
        let is_new = own.award.lines == 0 && count(after) > count(before);
        (is_new && stays && !better.iter().take(SOON).any(has_two)).then(|| Difference {
            reason: Reason::NeedsI,
            marks: Cells(std::array::from_fn(|x| match before.0[x] {
                0 => after.0[x],
                _ => 0,
            })),
            clarity: Clarity::Planned,
        })
    }

    /// Whether it is rougher at once, and still is a few pieces on.
    fn is_rougher(&self) -> bool {
        let after = |pieces: usize| {
            (self.all()).map(|line| shape::roughness(&line[line.len().min(pieces) - 1].after()))
        };
        let ([better, played, _], [better_soon, played_soon, real_soon]) = (after(1), after(SOON));
        played >= better + PLAINLY_ROUGHER && played_soon.min(real_soon) > better_soon
    }
}

/// The lines of attack that the steps make.
pub(super) fn attack(steps: &[Step]) -> u32 {
    let each = steps.iter().map(|step| step.award.attack);
    each.fold(0, u32::saturating_add)
}

fn rows(steps: &[Step]) -> u32 {
    steps.iter().map(|step| step.award.lines).sum()
}
