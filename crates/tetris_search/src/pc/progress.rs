//! How far a search has come, and the way to stop it.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::{MAX_MEMORY, NoClear};
use crate::threads;

/// Shared between one search and whoever waits for it.
#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    /// Makes the search end at its next position, with [`NoClear::Cancelled`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// How many parts of the work are done, and how many there are.
    pub fn parts(&self) -> (u64, u64) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }

    pub(super) fn check(&self) -> Result<(), NoClear> {
        match self.is_cancelled() {
            true => Err(NoClear::Cancelled),
            false => Ok(()),
        }
    }

    /// Shares numbered parts among threads. `worker` is told the bytes that its thread may use.
    pub(super) fn share<W: FnMut(u64)>(
        &self,
        parts: u64,
        threads: NonZeroUsize,
        worker: impl Fn(usize) -> W + Sync,
    ) -> Result<(), NoClear> {
        self.done.store(0, Relaxed);
        self.total.store(parts, Relaxed);
        let pool = threads::pool(threads);
        let threads = pool.current_num_threads();
        // Neighbouring parts have much in common, so a thread takes several at a time.
        let batch = (parts / 64 / threads as u64).clamp(1, 1024);
        let next = AtomicU64::new(0);
        // Each thread keeps one table of positions throughout, and takes its parts in order.
        pool.broadcast(|_| {
            // A quarter of the memory is kept for the results.
            let mut work = worker(MAX_MEMORY / 4 * 3 / threads);
            let starts = std::iter::repeat_with(|| next.fetch_add(batch, Relaxed));
            let mine = starts.flat_map(|start| start..start + batch);
            for part in mine.take_while(|part| *part < parts && !self.is_cancelled()) {
                work(part);
                self.done.fetch_add(1, Relaxed);
            }
        });
        self.check()
    }
}
