//! Reading and writing the profile, off the main thread and in order.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use bevy::prelude::*;
use tetris_profile::Profile;

type Job = Box<dyn FnOnce(&Profile) -> Reply + Send>;
type Reply = Box<dyn FnOnce(&mut World) + Send>;

/// Delivers the results of the [`Disk`]'s jobs, and lets them finish before the app exits.
pub struct DiskPlugin;

impl Plugin for DiskPlugin {
    fn build(&self, app: &mut App) {
        let finish = finish.run_if(on_message::<AppExit>);
        app.add_systems(First, deliver)
            .add_systems(Last, finish.in_set(FinishJobs));
    }
}

/// A job that is queued in `Last` before this set, as the app exits, is still done.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FinishJobs;

/// The player's profile, and the one thread that works on it.
///
/// Jobs run in the order that they were given, so a later save always wins.
#[derive(Resource)]
pub struct Disk {
    profile: Profile,
    jobs: Sender<Job>,
    replies: Mutex<Receiver<Reply>>,
}

impl Disk {
    /// Starts the thread. It ends with this value.
    pub fn new(profile: Profile) -> Self {
        let (jobs, queue) = channel::<Job>();
        let (reply, replies) = channel();
        let own = profile.clone();
        thread::spawn(move || {
            queue
                .into_iter()
                .try_for_each(|job| reply.send(job(&own)))
                .is_ok()
        });
        let replies = Mutex::new(replies);
        Self {
            profile,
            jobs,
            replies,
        }
    }

    /// The profile, for what is too quick to need a job.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Runs `work` on the disk's thread, and gives its result to `then` at the start of a frame.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Profile) -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        let job: Job = Box::new(|profile| {
            let result = work(profile);
            Box::new(|world| then(result, world))
        });
        if self.jobs.send(job).is_err() {
            error!("nothing more can be saved: the thread that writes files has stopped");
        }
    }
}

fn deliver(world: &mut World) {
    let replies = world
        .resource::<Disk>()
        .replies
        .lock()
        .map(|replies| replies.try_iter().collect());
    let replies: Vec<_> = replies.unwrap_or_default();
    replies.into_iter().for_each(|reply| reply(world));
}

fn finish(world: &mut World) {
    let (done, wait) = channel();
    world
        .resource::<Disk>()
        .run(move |_| done.send(()).is_ok(), |_, _| ());
    // An error means that the thread is gone, and then there is nothing to wait for.
    _ = wait.recv();
    deliver(world);
}
