//! Slow jobs, such as writing files, done off the main thread and in order.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use bevy::prelude::*;

type Job = Box<dyn FnOnce() -> Reply + Send>;
type Reply = Box<dyn FnOnce(&mut World) + Send>;

/// Adds the [`Worker`], delivers its results, and lets it finish before the app exits.
pub struct WorkerPlugin;

impl Plugin for WorkerPlugin {
    fn build(&self, app: &mut App) {
        let finish = finish.run_if(on_message::<AppExit>);
        let (jobs, queue) = channel::<Job>();
        let (reply, replies) = channel();
        thread::spawn(move || queue.iter().all(|job| reply.send(job()).is_ok()));
        let undelivered = default();
        app.insert_resource(Worker { jobs, undelivered })
            .insert_resource(Replies(Mutex::new(replies)))
            .configure_sets(Last, WorkerSystems.after(bevy::window::ExitSystems))
            .add_systems(Last, (finish, deliver).chain().in_set(WorkerSystems));
    }
}

/// Delivers results, in `Last`. A job that is given before this is done even if the app is exiting.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WorkerSystems;

/// One thread that does jobs in the order that they were given, so a later save always wins.
#[derive(Resource, Clone)]
pub struct Worker {
    jobs: Sender<Job>,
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
        let job: Job = Box::new(|| {
            let result = work();
            Box::new(|world| then(result, world))
        });
        match self.jobs.send(job) {
            Ok(()) => _ = self.undelivered.fetch_add(1, Ordering::Relaxed),
            Err(_) => error!("a job was dropped: the worker's thread has stopped"),
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.undelivered.load(Ordering::Relaxed) > 0
    }

    /// Blocks until the jobs given so far are done.
    pub fn wait(&self) {
        let (done, wait) = channel();
        self.run(move || done.send(()), |_, _| ());
        // An error means that the thread is gone, and then there is nothing to wait for.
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
