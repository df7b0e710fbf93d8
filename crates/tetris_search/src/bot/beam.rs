//! The look-ahead: one layer for each piece, of which only the best nodes go on.
//!
//! A layer takes its parents best first until its share of the limit is spent, so the beam is as
//! wide as the limit allows. A position that several lines reach goes on once, by the best of them.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::node::{Node, Turn};
use super::{Engine, Limit, Line};
use crate::Placement;

/// A parent has some fifty children, and most of the best are the same position twice.
const NODES_PER_PLACE: u64 = 12;
/// This bounds the memory: a place takes about 200 bytes.
const MOST_PLACES: u64 = 60_000;

/// A placement that has been weighed. Its board is made again only if it goes on.
#[derive(Clone, Copy)]
struct Child {
    value: i32,
    earned: i32,
    parent: u32,
    lost: bool,
    placement: Placement,
}

impl Child {
    /// Best first. No two children are equal in this, so any sort gives the same order.
    fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.value), self.parent, self.placement)
    }
}

/// The best children so far.
struct Layer {
    children: Vec<Child>,
    places: usize,
    /// A child that is no better than this has no place.
    bar: i32,
}

impl Layer {
    fn new(limit: Limit) -> Self {
        Self {
            children: Vec::new(),
            places: (limit.most_nodes() / NODES_PER_PLACE).clamp(4, MOST_PLACES) as usize,
            bar: i32::MIN,
        }
    }

    #[inline]
    fn offer(&mut self, child: Child) {
        if child.value > self.bar {
            self.children.push(child);
            if self.children.len() >= 2 * self.places {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        if self.children.len() > self.places {
            let children = &mut self.children;
            let (_, cut, _) = children.select_nth_unstable_by_key(self.places, Child::rank);
            self.bar = cut.value;
            children.truncate(self.places);
        }
    }

    fn ranked(mut self) -> Vec<Child> {
        self.trim();
        self.children.sort_unstable_by_key(Child::rank);
        self.children
    }
}

pub(super) struct Found {
    pub placements: Vec<Placement>,
    pub value: i32,
    pub nodes: u64,
}

/// The best line that starts with one of `first`.
pub(super) fn search(
    engine: &Engine,
    root: Node,
    turns: &[Turn],
    first: &[Placement],
    limit: Limit,
) -> Option<Found> {
    let weigh = |layer: &mut Layer, turn, (parent, node): (usize, &Node), before, list: &[_]| {
        for &placement in list {
            let (earned, worth) = node.weigh(engine, turn, placement);
            layer.offer(Child {
                value: before + earned + worth,
                earned: before + earned,
                parent: parent as u32,
                lost: worth == Line::LOST,
                placement,
            });
        }
        list.len() as u64
    };
    let first_turn = turns.first()?;
    let mut layer = Layer::new(limit.share(0, turns.len()));
    let mut nodes = weigh(&mut layer, first_turn, (0, &root), 0, first);
    let (mut parents, mut children) = (vec![root], layer.ranked());
    // For each layer, the children that went on.
    let mut trail: Vec<Vec<Child>> = Vec::new();
    let (mut seen, mut list) = (HashSet::new(), Vec::new());

    for (depth, turn) in turns.iter().enumerate().skip(1) {
        let share = limit.share(nodes, turns.len() - depth);
        let (mut layer, mut spent) = (Layer::new(share), 0);
        let (mut went_on, mut next_parents) = (Vec::new(), Vec::new());
        seen.clear();
        for child in children.iter().filter(|child| !child.lost) {
            let mut node = parents[child.parent as usize];
            node.lock(engine, &turns[depth - 1], child.placement);
            if !seen.insert(fingerprint(&node)) {
                continue;
            }
            let other = node.spare.filter(|spare| Some(*spare) != turn.piece);
            for piece in turn.piece.into_iter().chain(other) {
                engine.search.placements(&node.board, piece, &mut list);
                let parent = (went_on.len(), &node);
                spent += weigh(&mut layer, turn, parent, child.earned, &list);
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
    let cut_short = child.lost || trail.len() + 1 < turns.len();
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
