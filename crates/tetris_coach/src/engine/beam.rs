//! The look-ahead: one layer for each piece in sight, of which only the best nodes go on.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use tetris_logic::{Piece, Spin};
use tetris_search::Placement;

use super::node::{Model, Node};
use super::restriction::Restriction;

/// What to search for.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    /// The placements that the line may begin with.
    pub first: &'a [Placement],
    /// How many nodes go on from each layer.
    pub width: usize,
    /// What the line may not do.
    pub restriction: Option<Restriction>,
    /// A line that goes on from every layer, however poor it looks there. The player's own is
    /// given, so that a plan which the search would have dropped is still valued.
    pub follow: &'a [Placement],
}

impl<'a> Query<'a> {
    pub fn new(first: &'a [Placement], width: usize) -> Self {
        Self {
            first,
            width,
            restriction: None,
            follow: &[],
        }
    }
}

/// A weighed placement, ordered best last. No two are equal, so the search has one outcome.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Child {
    value: i32,
    parent: Reverse<u32>,
    placement: Placement,
}

/// A child that went on.
struct Kept {
    child: Child,
    node: Node,
    earned: i32,
    restriction: Option<Restriction>,
    followed: bool,
}

/// The best line that lasts through all of `offered`, which is the queue's piece at each depth.
pub(super) fn search(
    model: &Model,
    root: Node,
    offered: &[Option<Piece>],
    query: Query,
) -> Option<(Vec<Placement>, i32)> {
    let mut layers = vec![vec![Kept {
        child: Child {
            value: 0,
            parent: Reverse(0),
            placement: *query.first.first()?,
        },
        node: root,
        earned: 0,
        restriction: query.restriction,
        followed: true,
    }]];
    for (depth, &piece) in offered.iter().enumerate() {
        let parents = &layers[depth];
        let (children, followed) = weigh(model, parents, depth, piece, &query);
        let is_last = depth + 1 == offered.len();
        let width = if is_last { 1 } else { query.width };
        let (mut heap, mut seen) = (BinaryHeap::from(children), HashSet::new());
        let best_first = std::iter::from_fn(|| heap.pop());
        let keep = |child: Child| {
            let parent = &parents[child.parent.0 as usize];
            let (mut node, to) = (parent.node, child.placement);
            let restriction = match &parent.restriction {
                Some(restriction) => Some(restriction.after(depth, &node.board, to)?),
                None => None,
            };
            Some(Kept {
                earned: parent.earned + node.lock(model, depth, piece, to)?,
                followed: Some(child) == followed,
                child,
                node,
                restriction,
            })
        };
        let distinct = (best_first.filter_map(keep)).filter(|kept| seen.insert(kept.node));
        let mut layer: Vec<_> = distinct.take(width).collect();
        if !layer.iter().any(|kept| kept.followed) {
            layer.extend(followed.and_then(keep));
        }
        layers.push(layer);
    }

    let best = layers.last()?.first()?.child;
    let (mut line, mut index) = (Vec::new(), 0);
    for layer in layers[1..].iter().rev() {
        line.push(layer[index].child.placement);
        index = layer[index].child.parent.0 as usize;
    }
    line.reverse();
    Some((line, best.value))
}

/// Every child that does not top out, and the one that the followed line takes.
fn weigh(
    model: &Model,
    parents: &[Kept],
    depth: usize,
    offered: Option<Piece>,
    query: &Query,
) -> (Vec<Child>, Option<Child>) {
    let (mut children, mut followed) = (Vec::with_capacity(64 * parents.len()), None);
    let wanted = query.follow.get(depth).map(|to| to.with_spin(Spin::None));
    let mut list = Vec::new();
    for (parent, index) in parents.iter().zip(0..) {
        let mut add = |placements: &[Placement]| {
            for &placement in placements {
                let mut node = parent.node;
                let Some(earned) = node.lock(model, depth, offered, placement) else {
                    continue;
                };
                let child = Child {
                    value: parent.earned + earned + node.worth(model),
                    parent: Reverse(index),
                    placement,
                };
                if parent.followed && wanted == Some(placement.with_spin(Spin::None)) {
                    followed = Some(child);
                }
                children.push(child);
            }
        };
        if depth == 0 {
            add(query.first);
            continue;
        }
        let spare = parent.node.spare.filter(|spare| Some(*spare) != offered);
        for piece in offered.into_iter().chain(spare) {
            (model.search).placements_after(
                &parent.node.board,
                piece,
                parent.node.chain,
                &mut list,
            );
            add(&list);
        }
    }
    (children, followed)
}
