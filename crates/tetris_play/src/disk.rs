//! Reading and writing the profile, off the main thread and in order.

use arcade::worker::Worker;
use bevy::prelude::*;
use tetris_profile::Profile;

/// The player's profile, and the [`Worker`] that does the slow things to it.
#[derive(Resource)]
pub struct Disk {
    profile: Profile,
    worker: Worker,
}

impl Disk {
    /// Gives the profile's jobs to this worker.
    pub fn new(profile: Profile, worker: &Worker) -> Self {
        let worker = worker.clone();
        Self { profile, worker }
    }

    /// The profile, for what is too quick to need a job.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Blocks until the jobs given so far are done.
    pub fn wait(&self) {
        self.worker.wait();
    }

    /// Runs `work` on the worker's thread, and gives its result to `then` at the end of a frame.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Profile) -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        let profile = self.profile.clone();
        self.worker.run(move || work(&profile), then);
    }
}
