//! Why a move got its verdict, in words that a beginner can check against the board.

use std::fmt;

use tetris_logic::{Award, Cell, Chain, Piece, Spin};

use super::{Step, Turn, shape, steps};
use crate::bot::Aim;
use crate::{Board, Placement, Search};

/// The stack is too high within this many rows of the top of the view.
const DANGER_ROWS: u32 = 5;

/// What sets a move apart. It displays as the rest of a sentence that begins "This move".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It ends the game.
    TopsOut,
    /// The better move earns this, at once or with this many more pieces.
    Misses(Award, usize),
    /// It covers these cells, where a piece could have cleared rows.
    CoversWell(Vec<Cell>),
    /// It covers these cells.
    LeavesHoles(Vec<Cell>),
    /// It lies on top of these holes, which are the next to be dug out.
    BuriesHoles(Vec<Cell>),
    /// A T could spin for two rows or more before it, and cannot after.
    SpoilsSlot,
    /// It clears a few rows plainly, which ends a back-to-back chain.
    BreaksChain,
    /// It builds near the top, where the better move does not.
    TooHigh,
    /// It clears a few rows plainly, which the better move keeps for more.
    Burns,
    /// It makes a second gap three rows deep.
    NeedsI,
    /// It leaves a less even top than the better move.
    Rough,
    /// The better move suits the previews, and nothing else tells them apart.
    Awkward,
    /// It earns this.
    Earns(Award),
    /// It is part of a plan that went on to earn this.
    Builds(Award),
    /// It leaves an overhang that the player went on to fill.
    Tucked,
    /// No move would have saved the game.
    Hopeless,
    /// It has no fault.
    Sound,
}

impl Reason {
    /// The cells that it speaks of.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::CoversWell(cells) | Self::LeavesHoles(cells) | Self::BuriesHoles(cells) => cells,
            _ => &[],
        }
    }

    /// Whether good players would differ over it, so that it makes no more than an inaccuracy.
    pub(super) fn is_taste(&self) -> bool {
        match self {
            Self::Misses(_, pieces) => *pieces > 0,
            _ => matches!(
                self,
                Self::Burns | Self::NeedsI | Self::Rough | Self::Awkward
            ),
        }
    }
}

/// What there is to say for a good move.
pub(super) fn merit(turn: &Turn) -> Reason {
    match turn.award.lines {
        0 => Reason::Sound,
        _ => Reason::Earns(turn.award),
    }
}

/// The plainest way in which the turn's move is worse than the first step of `better`.
pub(super) fn fault(search: &Search, aim: Aim, turn: &Turn, better: &[Step]) -> Reason {
    let Some(best) = better.first() else {
        return Reason::Awkward;
    };
    let (before, played) = (&turn.sight.board, turn.after());
    let instead = before.after(best.placement).0;
    let attacks = aim == Aim::Attack;
    let prized = |award: &Award| match aim {
        Aim::Attack => award.all_clear || award.lines >= 4 || is_big_spin(award),
        _ => award.lines >= 4,
    };
    let has_slot = |board: &Board| slot(search, board).is_some();
    let burns = |award: &Award| (1..4).contains(&award.lines) && award.spin == Spin::None;
    let limit = (search.rules().visible_rows() as u32).saturating_sub(DANGER_ROWS);

    let covered = shape::newly_covered(before, turn.played);
    let harm = |placement| {
        let kinds = [shape::newly_buried, shape::newly_covered];
        kinds.map(|kind| shape::count(kind(before, placement)))
    };
    let covers_more = harm(turn.played) > harm(best.placement);
    let well = shape::both(covered, shape::well(before));
    let buried = piled_on(turn);
    if turn.is_loss() {
        Reason::TopsOut
    } else if covers_more && shape::count(well) >= 2 {
        Reason::CoversWell(shape::list(well))
    } else if covers_more {
        Reason::LeavesHoles(shape::list(covered))
    } else if prized(&best.award) && !prized(&turn.award) {
        Reason::Misses(best.award, 0)
    } else if attacks && has_slot(before) && !has_slot(&played) {
        match has_slot(&instead) && !is_big_spin(&turn.award) {
            true => Reason::SpoilsSlot,
            false => matter_of_taste(turn, better, &instead, prized),
        }
    } else if !buried.is_empty() && !lies_over(best.placement.cells(), &buried) {
        Reason::BuriesHoles(buried)
    } else if aim == Aim::Dig && best.award.lines > turn.award.lines {
        Reason::Misses(best.award, 0)
    } else if played.stack_height() > limit.max(instead.stack_height()) {
        Reason::TooHigh
    } else if attacks && burns(&turn.award) && !burns(&best.award) {
        match turn.sight.chain.difficult {
            0 => Reason::Burns,
            _ => Reason::BreaksChain,
        }
    } else if harm(turn.played)[0] > 0 {
        // The better move buries cells too, but ones that are easier to open.
        Reason::LeavesHoles(shape::list(covered))
    } else {
        matter_of_taste(turn, better, &instead, prized)
    }
}

fn matter_of_taste(
    turn: &Turn,
    better: &[Step],
    instead: &Board,
    prized: impl Fn(&Award) -> bool,
) -> Reason {
    let played = turn.after();
    let special =
        |step: &Step| prized(&step.award) && (step.award.all_clear || step.award.lines < 4);
    if shape::deep_gaps(&played) > shape::deep_gaps(instead).max(1) {
        Reason::NeedsI
    } else if let Some(index) = better.iter().position(special).filter(|index| *index > 0) {
        Reason::Misses(better[index].award, index)
    } else if shape::roughness(&played) > shape::roughness(instead) {
        Reason::Rough
    } else {
        Reason::Awkward
    }
}

fn is_big_spin(award: &Award) -> bool {
    award.spin == Spin::Full && award.lines >= 2
}

/// Where a T could spin for two rows or more, and what that would earn.
pub(super) fn slot(search: &Search, board: &Board) -> Option<(Placement, Award)> {
    let mut placements = Vec::new();
    search.placements(board, Piece::T, &mut placements);
    let earned = |t| {
        (
            t,
            steps(search.rules(), *board, Chain::default(), &[t])[0].award,
        )
    };
    let spins = placements.into_iter().filter(|t| t.spin() == Spin::Full);
    spins.map(earned).find(|(_, award)| is_big_spin(award))
}

/// The highest holes that the turn's piece adds to the cover of.
fn piled_on(turn: &Turn) -> Vec<Cell> {
    let mut holes = shape::list(shape::top_holes(&turn.sight.board));
    holes.retain(|hole| turn.award.lines == 0 && lies_over(turn.played.cells(), &[*hole]));
    holes
}

fn lies_over(cells: [Cell; 4], holes: &[Cell]) -> bool {
    let over = |cell: &Cell| holes.iter().any(|hole| hole.x == cell.x && hole.y < cell.y);
    cells.iter().any(over)
}

/// Such as "a T-spin double".
pub(super) fn name(award: &Award) -> String {
    let name = match award.all_clear {
        true => "perfect clear".into(),
        false => award.name().unwrap_or_default(),
    };
    // These letters are spoken with a vowel first.
    let article = match name.starts_with(['I', 'O', 'S', 'L']) {
        true => "an",
        false => "a",
    };
    format!("{article} {name}")
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TopsOut => f.write_str("ends the game, when there was a way out"),
            Self::Misses(award, 0) => write!(f, "misses {}", name(award)),
            Self::Misses(award, pieces) => {
                write!(f, "misses {} in {} pieces", name(award), pieces + 1)
            }
            Self::CoversWell(_) => f.write_str("covers the well"),
            Self::LeavesHoles(cells) if cells.len() == 1 => f.write_str("leaves a hole"),
            Self::LeavesHoles(cells) => write!(f, "leaves {} holes", cells.len()),
            Self::BuriesHoles(_) => f.write_str("piles onto the next hole to dig out"),
            Self::SpoilsSlot => f.write_str("spoils the slot for a T-spin"),
            Self::BreaksChain => f.write_str("breaks the back-to-back chain"),
            Self::TooHigh => f.write_str("builds too near the top"),
            Self::Burns => f.write_str("spends rows on a small clear"),
            Self::NeedsI => f.write_str("leaves a second gap that only an I fills"),
            Self::Rough => f.write_str("leaves a rougher surface"),
            Self::Awkward => f.write_str("suits the next pieces less well"),
            Self::Earns(award) => write!(f, "makes {}", name(award)),
            Self::Builds(award) => write!(f, "builds towards {}", name(award)),
            Self::Tucked => f.write_str("leaves an overhang that you went on to fill"),
            Self::Hopeless => f.write_str("comes too late: no move saves the game"),
            Self::Sound => f.write_str("is well placed"),
        }
    }
}
