//! Faults that show on the board at once, before any search.
//!
//! Each is only a suspicion. It becomes the move's reason if the best line that avoids it is worth
//! more than the player's move, and still differs from that move in the same way at its end.

use tetris_search::Placement;
use tetris_search::bot::Position;

use super::difference::{Lines, attack};
use super::hindsight::{Hindsight, Plan, pieces_to_open};
use super::reason::Reason;
use super::verdict::Cost;
use crate::engine::{Blamed, Engine, SOON};
use crate::shape::{self, Cells};
use crate::{Aim, Step};

/// Cells that are open again within this many pieces, the move included, were covered on purpose.
const BRIEFLY: usize = 4;
/// A hole that is still sealed after this many pieces has got in the player's way.
const LASTING: usize = 10;
/// What a lasting hole of one cell, two, and three or more costs above the search's figure, in
/// hundredths of a hole. The search digs almost for nothing, as it never slips. A person does.
const HOLE_SURCHARGES: [i32; 3] = [60, 80, 100];
/// A lasting hole is not excused by a lead of less than this, which the search gets only by
/// opening it again in a way that the player did not find.
const UNEARNED_LEAD: i32 = 100;
/// A hole under more cells than this is not yet being dug for.
const DEEPEST_DIG: u32 = 4;
/// A stack is too high within this many rows of the top of the view.
const DANGER_ROWS: u32 = 5;

/// Something that may be wrong with a move.
pub(super) struct Suspicion {
    pub reason: Reason,
    pub marks: Cells,
    /// What a better line must not do.
    pub blamed: Blamed,
    /// Added to the loss that the search finds.
    surcharge: i32,
}

impl Suspicion {
    fn new(reason: Reason, marks: Cells, blamed: Blamed) -> Self {
        Self {
            reason,
            marks,
            blamed,
            surcharge: 0,
        }
    }

    /// Those of the move, plainest first, without any that hindsight lays to rest.
    pub fn all(
        engine: &Engine,
        position: &Position,
        choices: &[Placement],
        hindsight: &Hindsight,
        plan: Option<Plan>,
    ) -> Vec<Self> {
        let covers = covers(engine.aim, hindsight).filter(|_| plan.is_none());
        let all = [
            covers,
            passes_up(engine, position, choices, &hindsight.steps[0]),
            too_high(engine, position, hindsight),
            piles(&hindsight.steps[0]),
            breaks_chain(engine, position, &hindsight.steps[0]),
        ];
        all.into_iter().flatten().collect()
    }

    /// Whether it is a hole that lasted, which may be an error however well the move screened.
    pub fn has_lasted(&self) -> bool {
        self.surcharge > 0
    }

    /// The loss that stands, where the search finds the better line this far ahead.
    pub fn charge(&self, loss: i32) -> i32 {
        match self.has_lasted() && loss > -UNEARNED_LEAD {
            true => loss.max(0) + self.surcharge,
            false => loss,
        }
    }

    /// Whether a better line may begin with this placement.
    pub fn allows_first(&self, position: &Position, placement: Placement) -> bool {
        match self.reason {
            Reason::LeavesOverhang => shape::newly_covered(&position.board, placement).is_empty(),
            Reason::Misses { .. } => Cells::of(placement) == self.marks,
            _ => true,
        }
    }

    /// Whether the fault really tells the better line from the player's.
    pub fn is_borne_out(&self, lines: &Lines) -> bool {
        match self.reason {
            Reason::BuriesHole => lines.opens_sooner(self.marks).is_some(),
            Reason::Misses { award, .. } => !lines.still_comes(&award),
            Reason::TooHigh => {
                let [better, played, real] = lines.all().map(height_soon);
                better + 2 <= played.min(real)
            }
            Reason::BreaksChain => {
                let extends = lines.better.iter().any(|step| step.award.back_to_back);
                extends && lines.extra_attack() >= 2
            }
            _ => true,
        }
    }

    /// The cost of a stack that is too high is the risk of topping out.
    pub fn cost(&self, engine: &Engine, position: &Position, lines: &Lines) -> Option<Cost> {
        let room = |steps: &[Step]| {
            let cancelled = attack(&steps[..steps.len().min(SOON)]);
            let height = height_soon(steps) + position.incoming.saturating_sub(cancelled);
            (engine.rules().visible_rows() as u32).saturating_sub(height)
        };
        let (left, better) = (room(lines.real), room(lines.better));
        (self.reason == Reason::TooHigh && better > left).then_some(Cost::Room { left, better })
    }
}

/// Whether the move covers cells, and they are open again within a few pieces.
pub(super) fn covers_briefly(hindsight: &Hindsight) -> bool {
    let step = &hindsight.steps[0];
    let covered = shape::newly_covered(&step.board, step.placement);
    let opened = pieces_to_open(hindsight.first(BRIEFLY), covered, shape::covered);
    !covered.is_empty() && opened.is_some()
}

fn covers(aim: Aim, hindsight: &Hindsight) -> Option<Suspicion> {
    let step = &hindsight.steps[0];
    let covered = shape::newly_covered(&step.board, step.placement);
    let sealed = shape::newly_sealed(&step.board, step.placement);
    if covered.is_empty() || covers_briefly(hindsight) {
        return None;
    }
    let well = sealed & shape::well(&step.board);
    let (reason, marks) = match (well.count(), sealed.count()) {
        (2.., _) => (Reason::CoversWell, well),
        (_, 0) => (Reason::LeavesOverhang, covered),
        (_, holes) => (Reason::LeavesHoles(holes), sealed),
    };
    let blamed = Blamed::Covering(marks - shape::covered(&step.board));
    let mut suspicion = Suspicion::new(reason, marks, blamed);
    let soon = hindsight.first(LASTING);
    if sealed.is_empty() {
        let stays = pieces_to_open(soon, covered, shape::covered).is_none();
        return stays.then_some(suspicion);
    }
    if pieces_to_open(soon, sealed, shape::sealed).is_none() {
        let surcharge = HOLE_SURCHARGES[(sealed.count() as usize).min(HOLE_SURCHARGES.len()) - 1];
        // Digging well often means covering a lower hole for a while.
        suspicion.surcharge = surcharge / if aim == Aim::Dig { 2 } else { 1 };
    }
    Some(suspicion)
}

/// A quad, a big spin or a perfect clear that a piece at hand could make at once.
fn passes_up(
    engine: &Engine,
    position: &Position,
    choices: &[Placement],
    own: &Step,
) -> Option<Suspicion> {
    if engine.aim != Aim::Attack || own.is_prize() {
        return None;
    }
    let clears = choices.iter().filter(|to| position.board.after(**to).1 > 0);
    let prizes = clears
        .flat_map(|to| engine.steps(position, &[*to]))
        .filter(Step::is_prize);
    let Step {
        award, placement, ..
    } = prizes.max_by_key(|step| step.award.attack)?;
    let reason = Reason::Misses { award, pieces: 1 };
    Some(Suspicion::new(
        reason,
        Cells::of(placement),
        Blamed::Nothing,
    ))
}

fn too_high(engine: &Engine, position: &Position, hindsight: &Hindsight) -> Option<Suspicion> {
    let (step, rows) = (&hindsight.steps[0], engine.rules().visible_rows() as u32);
    let limit = rows - DANGER_ROWS.min(rows / 4);
    let (height, waiting) = (step.after().stack_height(), position.incoming);
    let in_danger = |height: u32, attack: u32| height + waiting.saturating_sub(attack) > limit;
    let stays = in_danger(height_soon(&hindsight.steps), attack(hindsight.first(SOON)));
    (step.award.lines == 0 && in_danger(height, 0) && stays)
        .then(|| Suspicion::new(Reason::TooHigh, Cells::default(), Blamed::Height(height)))
}

fn piles(step: &Step) -> Option<Suspicion> {
    let marks = shape::top_holes(&step.board).under(Cells::of(step.placement));
    let heights = step.board.heights();
    let mut holes = marks.list().into_iter();
    let is_near = holes.any(|hole| heights[hole.x as usize] <= hole.y as u32 + 1 + DEEPEST_DIG);
    (step.award.lines == 0 && is_near)
        .then(|| Suspicion::new(Reason::BuriesHole, marks, Blamed::Piling(marks)))
}

/// A burn is sound when it digs out a hole, brings a high stack down, or releases a surge.
fn breaks_chain(engine: &Engine, position: &Position, step: &Step) -> Option<Suspicion> {
    let breaks = engine.aim == Aim::Attack && position.chain.difficult > 0 && step.burns();
    let digs = pieces_to_open(&[*step], shape::top_holes(&step.board), shape::covered).is_some();
    let has_holes = !shape::sealed(&step.board).is_empty();
    let height = step.board.stack_height().saturating_add(position.incoming);
    let is_high = 3 * height > 2 * engine.rules().visible_rows() as u32;
    let excused = has_holes && digs || is_high || step.award.attack >= 4;
    (breaks && !excused)
        .then(|| Suspicion::new(Reason::BreaksChain, Cells::default(), Blamed::Burning))
}

/// The stack's height after a line's first few pieces, without any garbage that rose meanwhile.
fn height_soon(steps: &[Step]) -> u32 {
    let Some((last, earlier)) = steps[..steps.len().min(SOON)].split_last() else {
        return 0;
    };
    let risen: u32 = earlier.iter().map(|step| step.rose).sum();
    last.after().stack_height().saturating_sub(risen)
}
