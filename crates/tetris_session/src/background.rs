//! Slow work on a thread of its own.

use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

/// A value that another thread is working out.
#[derive(Debug)]
pub struct Background<T> {
    value: Arc<OnceLock<T>>,
    thread: JoinHandle<()>,
}

impl<T: Send + Sync + 'static> Background<T> {
    /// Starts the work. Dropping this does not stop it.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let value = Arc::new(OnceLock::new());
        let shared = value.clone();
        let thread = thread::spawn(move || _ = shared.set(work()));
        Self { value, thread }
    }

    /// The value, once it is there.
    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }

    /// Whether the work is still going on.
    pub fn is_running(&self) -> bool {
        self.get().is_none() && !self.thread.is_finished()
    }
}
