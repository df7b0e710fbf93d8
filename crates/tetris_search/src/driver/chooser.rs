//! What chooses a driver's placements, and the thread that it does so on.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Level;
use crate::Placement;
use crate::bot::{Engine, Limit, Position};
use crate::protocol::{Forfeit, Session};

/// A placement, or none if the piece has nowhere to go.
pub(super) type Answer = Result<Option<Placement>, Forfeit>;
/// Answers a position, and gives up soon after the flag is set.
type Choose = Box<dyn FnMut(&Position, &Arc<AtomicBool>) -> Answer + Send + Sync>;

pub(super) fn builtin(engine: Engine, level: Level) -> Choose {
    Box::new(move |position, stop| {
        let position = position.clone().with_previews(level.previews());
        let line = engine.best(&position, Limit::nodes(level.nodes()).or_cancel(stop));
        Ok(line.map(|line| line.steps[0].placement))
    })
}

/// The program is started at the first question, on the thread that asks it.
pub(super) fn outside(engine: Engine, path: PathBuf, level: Level) -> Choose {
    let time = Duration::from_millis((level.piece_ms() / 2).into());
    let mut running = std::sync::Mutex::new(None);
    Box::new(move |position, stop| {
        let running = running.get_mut().unwrap_or_else(|lock| lock.into_inner());
        let mut session = match running.take() {
            Some(session) => session,
            None => Session::program(&path, engine.clone(), stop.clone())?,
        };
        // The protocol cannot say that the piece has moved, so the bot answers as from the spawn.
        let from = None;
        session.tell(&Position {
            from,
            ..position.clone()
        })?;
        session.wait(time)?;
        session.ask()?;
        let placement = session.answer()?;
        *running = Some(session);
        Ok(Some(placement))
    })
}

/// Takes one question at a time.
pub(super) enum Chooser {
    InPlace(Choose, Option<Answer>),
    OnThread(Worker),
}

pub(super) struct Worker {
    questions: Option<Sender<Position>>,
    /// The lock is never taken. It lets a driver be shared, as a Bevy component must be.
    answers: std::sync::Mutex<Receiver<Answer>>,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Chooser {
    pub fn on_thread(mut think: Choose) -> Self {
        let (questions, asked) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let flag = stop.clone();
        let work = move || {
            for position in asked {
                answered.send(think(&position, &flag)).ok();
            }
        };
        Self::OnThread(Worker {
            questions: Some(questions),
            answers: answers.into(),
            stop,
            thread: thread::Builder::new().name("bot".into()).spawn(work).ok(),
        })
    }

    pub fn ask(&mut self, position: Position) {
        match self {
            Self::InPlace(think, answer) => *answer = Some(think(&position, &Arc::default())),
            Self::OnThread(worker) => {
                if let Some(questions) = &worker.questions {
                    questions.send(position).ok();
                }
            }
        }
    }

    pub fn answer(&mut self) -> Option<Answer> {
        match self {
            Self::InPlace(_, answer) => answer.take(),
            Self::OnThread(worker) => match worker.answers.get_mut().ok()?.try_recv() {
                Ok(answer) => Some(answer),
                Err(TryRecvError::Empty) => None,
                Err(TryRecvError::Disconnected) => Some(Err(Forfeit::Quit)),
            },
        }
    }
}

impl Drop for Worker {
    /// Waits for the thread, so that an outside bot is gone before the program can exit.
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.questions = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
