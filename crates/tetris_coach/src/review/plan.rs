//! Plans that reach further than the previews do.
//!
//! An opener such as the DT cannon looks like a ruin until its last piece, long after the engine's
//! sight ends. So what the player went on to do may acquit a move, though it never condemns one.

use tetris_logic::{Award, Cell, Ending, Piece, Spin};

use super::shape::{self, Cells};
use super::{Turn, fault};
use tetris_search::Search;

/// The most pieces from a plan's first to its last: four bags, which the longest openers fit.
const LONGEST_SETUP: usize = 28;
/// A perfect clear of four rows takes ten pieces.
const LONGEST_PERFECT_CLEAR: usize = 10;
/// An overhang is meant for a piece that is in sight.
const LONGEST_TUCK: usize = 7;

/// What came of a move.
#[derive(Clone, Copy)]
pub(super) enum Plan {
    /// It was part of this perfect clear or spin.
    Built(Award),
    /// It covered cells that a spin soon opened again.
    Donated,
    /// It left an overhang that was filled.
    Tucked,
    /// The goal soon followed.
    Finished,
}

/// The plan that the first of these turns belonged to, if the others show that it worked.
pub(super) fn that_worked(search: &Search, turns: &[Turn]) -> Option<Plan> {
    let unbroken = turns.iter().position(|turn| turn.cut);
    let turns = &turns[..unbroken.map_or(turns.len(), |last| last + 1)];
    let soon = |pieces| turns.iter().take(pieces);

    if let Some(last) = soon(LONGEST_PERFECT_CLEAR).find(|turn| turn.award.all_clear) {
        return Some(Plan::Built(last.award));
    }
    let finishes = soon(LONGEST_TUCK).any(|turn| turn.ending == Some(Ending::Goal));
    setup(search, turns)
        .or_else(|| is_tucked(turns).then_some(Plan::Tucked))
        .or(finishes.then_some(Plan::Finished))
}

/// Looks for a run that wastes no row, and ends in a spin with none of its holes still buried.
///
/// The first piece must be part of it: the roof of a slot, or else in the rows that are cleared.
fn setup(search: &Search, turns: &[Turn]) -> Option<Plan> {
    let first = turns.first()?;
    let (mut own, mut roofed) = (cells(first), newly_covered(first));
    let is_roof = shape::count(roofed) > 0;
    let (mut owed, mut takes_part) = (Cells::default(), false);
    let (mut paid, mut lesser) = (None, None);
    for (index, turn) in turns.iter().take(LONGEST_SETUP).enumerate() {
        let (award, full) = (turn.award, turn.filled().full_rows());
        let spins = award.spin == Spin::Full && award.lines > 0;
        if award.lines > 0 && !spins && award.lines < 4 {
            return lesser;
        }
        if spins {
            takes_part |= match is_roof {
                true => shape::count(shape::both(roofed, cells(turn))) > 0,
                false => own.iter().any(|column| column & full != 0),
            };
            paid = paid.or((award.lines >= 2).then_some(award));
        }
        owed = shape::either(shape::without(owed, cells(turn)), newly_covered(turn));
        [own, roofed, owed] = [own, roofed, owed].map(|cells| shape::closed_up(cells, full));
        let after = turn.after();
        if spins && shape::count(shape::both(owed, shape::buried(&after))) == 0 {
            let opened = shape::count(shape::both(roofed, shape::covered(&after))) == 0;
            match paid {
                Some(award) if takes_part => return Some(Plan::Built(award)),
                Some(_) if is_roof && opened && index < LONGEST_TUCK => {
                    lesser = Some(Plan::Donated)
                }
                _ => {}
            }
        }
        [own, roofed, owed] = [own, roofed, owed].map(|cells| raised(cells, turn.rose));
    }
    // A game that stops with the slot ready is not held to the spin, unless this T passed it by.
    let passed_by =
        first.played.piece() == Piece::T && fault::slot(search, &first.sight.board).is_some();
    let last = turns
        .last()
        .filter(|last| turns.len() <= LONGEST_SETUP && !last.is_loss() && !passed_by);
    let ready = last.and_then(|last| fault::slot(search, &last.after()));
    let is_roofed = |cell: &Cell| roofed[cell.x as usize] >> cell.y & 1 != 0;
    let ready = ready.filter(|(t, _)| !is_roof || takes_part || t.cells().iter().any(is_roofed));
    ready
        .map(|(_, award)| Plan::Built(paid.unwrap_or(award)))
        .or(lesser)
}

/// Whether the first piece covered cells, and pieces slid or turned into all of them.
fn is_tucked(turns: &[Turn]) -> bool {
    let mut owed = Cells::default();
    for (index, turn) in turns.iter().take(LONGEST_TUCK).enumerate() {
        owed = match index {
            0 => newly_covered(turn),
            _ => shape::without(owed, cells(turn)),
        };
        if shape::count(owed) == 0 {
            return index > 0;
        }
        owed = shape::closed_up(owed, turn.filled().full_rows());
        if shape::both(owed, shape::covered(&turn.after())) != owed {
            return false;
        }
        owed = raised(owed, turn.rose);
    }
    false
}

fn cells(turn: &Turn) -> Cells {
    shape::without(*turn.filled().columns(), *turn.sight.board.columns())
}

fn newly_covered(turn: &Turn) -> Cells {
    shape::newly_covered(&turn.sight.board, turn.played)
}

fn raised(cells: Cells, rows: u32) -> Cells {
    cells.map(|column| column.unbounded_shl(rows))
}
