//! When a search stops.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// More nodes than any processor weighs in a microsecond. It sizes the beam under a deadline.
const NODES_PER_MICROSECOND: u64 = 40;

/// How much work a search may do. A node is one placement weighed.
///
/// With nodes alone, the same position gives the same answer on every machine.
#[derive(Clone, Copy, Debug)]
pub struct Limit<'a> {
    nodes: u64,
    deadline: Option<Instant>,
    cancel: Option<&'a AtomicBool>,
}

impl<'a> Limit<'a> {
    /// About this many nodes. However few, the search follows one line to the end of the queue.
    pub fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            deadline: None,
            cancel: None,
        }
    }

    /// As many nodes as there is time for.
    pub fn until(deadline: Instant) -> Self {
        Self {
            deadline: Some(deadline),
            ..Self::nodes(u64::MAX)
        }
    }

    /// Once the flag is set, the search follows its best line to the end and returns.
    #[must_use]
    pub fn or_cancel(self, flag: &'a AtomicBool) -> Self {
        let cancel = Some(flag);
        Self { cancel, ..self }
    }

    /// An equal part of what is left, for the first of so many layers.
    pub(super) fn share(self, spent: u64, layers: usize) -> Self {
        let mut share = self;
        share.nodes = self.nodes.saturating_sub(spent) / layers as u64;
        if let Some(deadline) = self.deadline {
            let now = Instant::now();
            let time = deadline.saturating_duration_since(now) / layers as u32;
            let most = (time.as_micros() as u64).saturating_mul(NODES_PER_MICROSECOND);
            (share.nodes, share.deadline) = (share.nodes.min(most), Some(now + time));
        }
        share
    }

    pub(super) fn most_nodes(self) -> u64 {
        self.nodes
    }

    pub(super) fn is_reached(self, spent: u64) -> bool {
        spent >= self.nodes
            || self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
