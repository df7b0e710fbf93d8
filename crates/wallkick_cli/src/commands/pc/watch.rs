//! The progress bar of a search, and Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;
use tetris_search::pc::{NoClear, Progress};

const REDRAW: Duration = Duration::from_millis(100);

/// Runs a search under a progress bar, until it ends or the user presses Ctrl-C.
///
/// That a sound request has no solution is an answer. Any other reason is an error.
pub fn watched<T: Send>(
    search: impl FnOnce(&Progress) -> Result<T, NoClear> + Send,
) -> Result<Result<T, NoClear>> {
    let (interrupted, ended) = <(Arc<AtomicBool>, Arc<AtomicBool>)>::default();
    signal_hook::flag::register(SIGINT, interrupted.clone())?;
    signal_hook::flag::register_conditional_default(SIGINT, ended.clone())?;
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left")?;
    let (bar, progress) = (ProgressBar::new(1).with_style(style), &Progress::default());

    let (sender, receiver) = mpsc::channel();
    let found = thread::scope(|scope| {
        scope.spawn(move || sender.send(search(progress)).ok());
        loop {
            match receiver.recv_timeout(REDRAW) {
                Err(RecvTimeoutError::Timeout) => {}
                found => break found,
            }
            if interrupted.load(Ordering::Relaxed) {
                progress.cancel();
            }
            let (done, parts) = progress.parts();
            bar.set_length(parts.max(1));
            bar.set_position(done);
        }
    });
    bar.finish_and_clear();
    ended.store(true, Ordering::Relaxed);
    match found? {
        _ if interrupted.load(Ordering::Relaxed) => Err(NoClear::Cancelled.into()),
        found @ (Ok(_)
        | Err(NoClear::NotFound | NoClear::AlreadyClear | NoClear::WalledOff { .. })) => Ok(found),
        Err(reason) => Err(reason.into()),
    }
}
