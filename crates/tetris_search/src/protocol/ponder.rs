//! Thinking for as long as the front end allows, which the protocol does not announce.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::Placement;
use crate::bot::{Engine, Limit, Line, Position};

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
    best: Option<Line>,
}

struct Running {
    since: Instant,
    stop: Arc<AtomicBool>,
    thread: JoinHandle<Option<Line>>,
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

    /// Thinks about a position. If it is the last one with more previews, what was found still counts.
    pub fn start(&mut self, position: Position) {
        self.collect();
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
        if let Some(running) = &self.running {
            self.allowed.push_front(running.since.elapsed());
            self.allowed.truncate(REMEMBERED);
        }
        self.collect();
        Some(self.best.as_ref()?.steps[0].placement)
    }

    /// Ends the thinking, and forgets it.
    pub fn stop(&mut self) {
        self.collect();
        self.best = None;
    }

    /// Some front ends reveal a piece just before they ask, so the larger search stands.
    fn collect(&mut self) {
        if let Some(running) = self.running.take() {
            running.stop.store(true, Ordering::Relaxed);
            let lines = [self.best.take(), running.thread.join().ok().flatten()];
            self.best = lines.into_iter().flatten().max_by_key(|line| line.nodes);
        }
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
) -> Option<Line> {
    let mut best = engine.best(position, Limit::nodes(LEAST_NODES))?;
    let mut time = deadline.saturating_duration_since(Instant::now());
    while !stop.load(Ordering::Relaxed) && time <= LONGEST {
        let line = engine.best(position, Limit::until(deadline).or_cancel(stop))?;
        let nodes = best.nodes + line.nodes;
        // All lines are equally long, so one from a search that was cut short can still win.
        best = std::cmp::max_by_key(best, line, |line| line.value);
        best.nodes = nodes;
        time = (2 * time).max(FIRST_GUESS);
        deadline = Instant::now() + time;
    }
    Some(best)
}
