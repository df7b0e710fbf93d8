//! Tells a slip of the fingers from a wrong idea.

use tetris_logic::Piece;
use tetris_search::Placement;

use super::verdict::Misdrop;
use crate::{Step, shape};

/// The misdrop, if `pick_good` finds a good one among the choices that are one key from the move.
pub(super) fn find(
    own: &Step,
    choices: &[Placement],
    pick_good: impl FnOnce(&[Placement]) -> Option<Placement>,
) -> Option<Misdrop> {
    let covers_nothing = |to: &Placement| shape::newly_sealed(&own.board, *to).is_empty();
    let near = (choices.iter().copied()).filter(|to| slip(own.placement, *to).is_some());
    let near: Vec<_> = near.filter(covers_nothing).collect();
    slip(own.placement, pick_good(&near)?)
}

fn slip(played: Placement, intended: Placement) -> Option<Misdrop> {
    let (from, to) = (played.pose(), intended.pose());
    let columns = from.corner.x.abs_diff(to.corner.x);
    // An upright S, Z or I lies one column apart in its two facings, and a placement names only one.
    let slack = u32::from(matches!(from.piece, Piece::S | Piece::Z | Piece::I));
    match (from.facing as u8).abs_diff(to.facing as u8) {
        _ if from.piece != to.piece => None,
        0 if columns == 1 => Some(Misdrop::Column(intended)),
        1 | 3 if columns <= slack => Some(Misdrop::Rotation(intended)),
        _ => None,
    }
}
