//! Slow jobs, such as writing files, done off the main thread and in order.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use bevy::prelude::*;

type Job = Box<dyn FnOnce() + Send>;
type Reply = Box<dyn FnOnce(&mut World) + Send>;

/// Adds the [`Worker`], delivers its results, and lets it finish before the app exits.
pub struct WorkerPlugin;

impl Plugin for WorkerPlugin {
    fn build(&self, app: &mut App) {
        let finish = finish.run_if(on_message::<AppExit>);
        let (jobs, queue) = channel::<Job>();
        let (reply, replies) = channel();
        thread::spawn(move || queue.iter().for_each(|job| job()));
        let undelivered = default();
        app.insert_resource(Worker {
            jobs,
            reply,
            undelivered,
        })
        .insert_resource(Replies(Mutex::new(replies)))
        .configure_sets(Last, WorkerSystems.after(bevy::window::ExitSystems))
        .add_systems(Last, (finish, deliver).chain().in_set(WorkerSystems));
    }
}

/// Delivers results, in `Last`. A job that is given before this is done even if the app is exiting.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WorkerSystems;

/// One thread that does jobs in the order that they were given, so a later save always wins.
///
/// A job that panics gives no result, and the jobs after it still run.
#[derive(Resource, Clone)]
pub struct Worker {
    jobs: Sender<Job>,
    reply: Sender<Reply>,
    undelivered: Arc<AtomicUsize>,
}

#[derive(Resource)]
struct Replies(Mutex<Receiver<Reply>>);

impl Worker {
    /// Runs `work` on the worker's thread, and gives its result to `then` at the end of a frame.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        let sent = self.jobs.send(self.job(work, then));
        sent.expect("the thread lasts as long as any `Worker`");
    }

    /// Like [`Self::run`], but on a thread of its own, which holds up neither a save nor the exit.
    pub fn run_apart<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        thread::spawn(self.job(work, then));
    }

    fn job<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) -> Job {
        self.undelivered.fetch_add(1, Ordering::Relaxed);
        let reply = self.reply.clone();
        Box::new(move || {
            // The panic hook has already printed the cause of a panic.
            let result = catch_unwind(AssertUnwindSafe(work)).ok();
            // This fails only once the app is gone.
            _ = reply.send(Box::new(|world| {
                if let Some(result) = result {
                    then(result, world);
                }
            }));
        })
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.undelivered.load(Ordering::Relaxed) > 0
    }

    /// Blocks until the jobs given to [`Self::run`] so far are done.
    pub fn wait(&self) {
        let (done, wait) = channel();
        self.run(move || done.send(()), |_, _| ());
        _ = wait.recv();
    }
}

fn finish(worker: Res<Worker>) {
    worker.wait();
}

fn deliver(worker: Res<Worker>, mut replies: ResMut<Replies>, mut commands: Commands) {
    if let Ok(replies) = replies.0.get_mut() {
        for reply in replies.try_iter() {
            worker.undelivered.fetch_sub(1, Ordering::Relaxed);
            commands.queue(reply);
        }
    }
}
