//! The threads that share a long search.

use std::num::NonZeroUsize;
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A pool of this many threads, or of one for each core if that is fewer.
pub(crate) fn pool(threads: NonZeroUsize) -> ThreadPool {
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let builder = ThreadPoolBuilder::new().num_threads(threads.min(cores).get());
    builder.build().expect("each core can have a thread")
}
