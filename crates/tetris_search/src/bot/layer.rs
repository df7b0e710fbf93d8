//! The best placements at one depth of the search.

use std::cmp::Reverse;

use super::model::Model;
use super::node::{Node, Ply};
use super::stacks::{LANES, Stacks};
use super::{Limit, Line};
use crate::Placement;

/// A parent has some fifty children, and most of the best are the same position twice.
const NODES_PER_PLACE: u64 = 12;
/// This bounds the memory: a place takes about 200 bytes.
const MOST_PLACES: u64 = 60_000;

/// A placement that has been weighed. Its board is made again only if it goes on.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub value: i32,
    /// The part of the value that comes from the locks on the way, and so is passed on.
    pub earned: i32,
    pub parent: u32,
    pub lost: bool,
    pub placement: Placement,
}

impl Child {
    /// Best first. No two children are equal in this, so any sort gives the same order.
    fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.value), self.parent, self.placement)
    }
}

pub(super) struct Layer<'a> {
    model: &'a Model,
    ply: &'a Ply,
    /// The children whose stacks are still to be judged, lane by lane.
    waiting: Vec<Child>,
    t_waits: Vec<[i32; 2]>,
    stacks: Stacks,
    best: Vec<Child>,
    places: usize,
    /// A child that is no better than this has no place.
    bar: i32,
}

impl<'a> Layer<'a> {
    pub fn new(model: &'a Model, ply: &'a Ply, limit: Limit) -> Self {
        Self {
            model,
            ply,
            waiting: Vec::with_capacity(LANES),
            t_waits: Vec::with_capacity(LANES),
            stacks: Stacks::new(),
            best: Vec::new(),
            places: (limit.most_nodes() / NODES_PER_PLACE).clamp(4, MOST_PLACES) as usize,
            bar: i32::MIN,
        }
    }

    /// Weighs placements on a node that has earned so much, and returns their number.
    pub fn weigh(&mut self, parent: usize, node: &Node, before: i32, list: &[Placement]) -> u64 {
        for &placement in list {
            let mut after = *node;
            let earned = after.earn(self.model, self.ply, placement);
            let (lost, earned) = (earned.is_none(), before + earned.unwrap_or(Line::LOST));
            self.stacks.set(self.waiting.len(), &after.board);
            if self.model.seeks_slots {
                self.t_waits.push(after.t_waits(self.ply));
            }
            self.waiting.push(Child {
                value: earned + after.worth(self.model, self.ply),
                earned,
                parent: parent as u32,
                lost,
                placement,
            });
            if self.waiting.len() == LANES {
                self.judge();
            }
        }
        list.len() as u64
    }

    /// The children that have a place, best first.
    pub fn ranked(mut self) -> Vec<Child> {
        self.judge();
        self.trim();
        self.best.sort_unstable_by_key(Child::rank);
        self.best
    }

    fn judge(&mut self) {
        let worths = self.stacks.worth(&self.model.weights, &self.t_waits);
        self.t_waits.clear();
        for (mut child, worth) in self.waiting.drain(..).zip(worths) {
            child.value += worth;
            if child.value > self.bar {
                self.best.push(child);
            }
        }
        if self.best.len() >= 2 * self.places {
            self.trim();
        }
    }

    fn trim(&mut self) {
        if self.best.len() > self.places {
            let (_, cut, _) = (self.best).select_nth_unstable_by_key(self.places, Child::rank);
            self.bar = cut.value;
            self.best.truncate(self.places);
        }
    }
}
