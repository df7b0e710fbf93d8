//! Thinking for as long as the front end allows, which the protocol does not announce.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::Placement;
use crate::bot::{Engine, Limit, Position};

/// How many of the latest turns foretell the next one's time.
const REMEMBERED: usize = 8;
/// A search is planned to take this share of the time that is expected, in hundredths.
const PLANNED_PERCENT: u32 = 92;
const FIRST_GUESS: Duration = Duration::from_millis(2);
/// A longer search finds nothing more in a queue's worth of pieces.
const LONGEST: Duration = Duration::from_secs(1);
/// The least that it looks at, even when it is asked at once.
const LEAST_NODES: u64 = 4_000;

pub(super) struct Ponder {
    engine: Engine,
    /// The times from a position to the `suggest` for it.
    allowed: VecDeque<Duration>,
    running: Option<Running>,
    best: Option<Placement>,
}

struct Running {
    since: Instant,
    stop: Arc<AtomicBool>,
    thread: JoinHandle<Option<Placement>>,
}

impl Ponder {
    pub fn new(engine: Engine) -> Self {
        Self {
            engine,
            allowed: VecDeque::new(),
            running: None,
            best: None,
        }
    }

    pub fn start(&mut self, position: Position) {
        self.stop();
        let (engine, since) = (self.engine.clone(), Instant::now());
        let mut allowed = Vec::from(self.allowed.clone());
        allowed.sort_unstable();
        let expected = allowed.get(allowed.len() / 4).unwrap_or(&FIRST_GUESS);
        let time = (*expected).min(LONGEST) * PLANNED_PERCENT / 100;
        let stop = Arc::new(AtomicBool::new(false));
        let flag = stop.clone();
        let thread = thread::spawn(move || think(&engine, &position, since + time, &flag));
        self.running = Some(Running {
            since,
            stop,
            thread,
        });
    }

    /// Ends the thinking, and gives its result.
    pub fn suggest(&mut self) -> Option<Placement> {
        if let Some(running) = self.running.take() {
            self.allowed.push_front(running.since.elapsed());
            self.allowed.truncate(REMEMBERED);
            self.best = running.finish();
        }
        self.best
    }

    pub fn stop(&mut self) {
        self.running.take().map(Running::finish);
        self.best = None;
    }
}

impl Running {
    fn finish(self) -> Option<Placement> {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.join().ok()?
    }
}

impl Drop for Ponder {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Searches until the deadline, and then again for ever longer, in case there is more time.
fn think(
    engine: &Engine,
    position: &Position,
    mut deadline: Instant,
    stop: &AtomicBool,
) -> Option<Placement> {
    let mut best = engine.best(position, Limit::nodes(LEAST_NODES))?;
    let mut time = deadline.saturating_duration_since(Instant::now());
    while !stop.load(Ordering::Relaxed) && time <= LONGEST {
        let line = engine.best(position, Limit::until(deadline).or_cancel(stop))?;
        // All lines are equally long, so one from a search that was cut short can still win.
        if line.value >= best.value {
            best = line;
        }
        time = (2 * time).max(FIRST_GUESS);
        deadline = Instant::now() + time;
    }
    Some(best.steps[0].placement)
}
