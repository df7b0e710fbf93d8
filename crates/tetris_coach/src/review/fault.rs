//! Finds what is wrong with a move, by setting it beside the better one.

use tetris_logic::{Award, Cell, Chain, Piece, Spin};

use super::{Reason, Step, Turn, shape, steps};
use tetris_search::bot::Aim;
use tetris_search::{Board, Placement, Search};

/// The stack is too high within this many rows of the top of the view.
const DANGER_ROWS: u32 = 5;

/// The plainest way in which the turn's move is worse than the first step of `better`.
pub(super) fn find(search: &Search, aim: Aim, turn: &Turn, better: &[Step]) -> Reason {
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
