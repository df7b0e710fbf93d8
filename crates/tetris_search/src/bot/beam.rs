//! The look-ahead: one layer for each piece, of which only the best nodes go on.
//!
//! A layer takes its parents best first until its share of the limit is spent, so the beam is as
//! wide as the limit allows. A position that several lines reach goes on once, by the best of them.

use std::collections::HashSet;

use super::layer::{Child, Layer};
use super::model::Model;
use super::node::{Node, Ply};
use super::{Limit, Line};
use crate::Placement;

pub(super) struct Found {
    pub placements: Vec<Placement>,
    pub value: i32,
    pub nodes: u64,
}

/// The best line that starts with one of `first`.
pub(super) fn search(
    model: &Model,
    root: Node,
    plies: &[Ply],
    first: &[Placement],
    limit: Limit,
) -> Option<Found> {
    let first_ply = plies.first()?;
    let mut layer = Layer::new(model, first_ply, limit.share(0, plies.len()));
    let mut nodes = layer.weigh(0, &root, 0, first);
    let (mut parents, mut children) = (vec![root], layer.ranked());
    // For each layer, the children that went on.
    let mut trail: Vec<Vec<Child>> = Vec::new();
    let (mut seen, mut list) = (HashSet::new(), Vec::new());

    for (depth, ply) in plies.iter().enumerate().skip(1) {
        let share = limit.share(nodes, plies.len() - depth);
        let (mut layer, mut spent) = (Layer::new(model, ply, share), 0);
        let (mut went_on, mut next_parents) = (Vec::new(), Vec::new());
        seen.clear();
        for child in children.iter().filter(|child| !child.lost) {
            let mut node = parents[child.parent as usize];
            node.lock(model, &plies[depth - 1], child.placement);
            if !seen.insert(fingerprint(&node)) {
                continue;
            }
            let other = node.spare.filter(|spare| Some(*spare) != ply.piece);
            for piece in ply.piece.into_iter().chain(other) {
                model
                    .search
                    .placements_after(&node.board, piece, node.chain, &mut list);
                spent += layer.weigh(went_on.len(), &node, child.earned, &list);
            }
            went_on.push(*child);
            next_parents.push(node);
            if spent > 0 && share.is_reached(spent) {
                break;
            }
        }
        if spent == 0 {
            break;
        }
        nodes += spent;
        trail.push(went_on);
        (parents, children) = (next_parents, layer.ranked());
    }

    let mut child = *children.first()?;
    let cut_short = child.lost || trail.len() + 1 < plies.len();
    let value = if cut_short { Line::LOST } else { child.value };
    let mut placements = vec![child.placement];
    for layer in trail.iter().rev() {
        child = layer[child.parent as usize];
        placements.push(child.placement);
    }
    placements.reverse();
    Some(Found {
        placements,
        value,
        nodes,
    })
}

/// Two nodes that share one by chance cost the search a line, and nothing worse.
fn fingerprint(node: &Node) -> u64 {
    let spare = node.spare.map_or(7, |piece| piece.index() as u8);
    let (combo, difficult) = (node.chain.clears as u8, node.chain.difficult as u8);
    let rest = [spare, combo, difficult, node.incoming, node.risen, 0, 0, 0];
    let mix = |hash: u64, word: &u64| {
        let spread = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        spread ^ spread >> 32
    };
    let words = node.board.columns().iter();
    words.fold(mix(1 << 63, &u64::from_le_bytes(rest)), mix)
}
