//! What the coach found in each replay, kept so that it need not be worked out again.
//!
//! These files can all be made afresh, so one that is damaged or out of date is simply replaced.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Error, Profile, json};

const FOLDER: &str = "reviews";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    /// The version of the coach that made it.
    coach: u32,
    /// The length of the replay's file, which tells another game under the same name.
    replay_bytes: u64,
    review: T,
}

impl Profile {
    /// The review that this version of the coach kept for a stored replay, if there is one.
    pub fn kept_review<T: DeserializeOwned>(&self, replay: &Path, coach: u32) -> Option<T> {
        let path = self.review_path(replay)?;
        let stored: Stored<T> = json::read(&path, VERSION, "it will be made again").ok()?;
        let is_current =
            stored.coach == coach && stored.replay_bytes == replay.metadata().ok()?.len();
        is_current.then_some(stored.review)
    }

    /// Keeps the review of a stored replay. For a file elsewhere it does nothing.
    pub fn keep_review(
        &self,
        replay: &Path,
        coach: u32,
        review: &impl Serialize,
    ) -> Result<(), Error> {
        let (Some(path), Ok(file)) = (self.review_path(replay), replay.metadata()) else {
            return Ok(());
        };
        let stored = Stored {
            version: VERSION,
            coach,
            replay_bytes: file.len(),
            review,
        };
        json::write(&path, &stored)
    }

    /// Whether the file is in `replays/` or `imports/`, by whatever path it is named.
    pub fn holds_replay(&self, replay: &Path) -> bool {
        let folders = ["replays", "imports"].map(|name| self.folder().join(name));
        let whole = |path: &Path| path.canonicalize().ok();
        let is_in = |folder: &PathBuf| {
            whole(replay).is_some_and(|replay| replay.parent() == whole(folder).as_deref())
        };
        folders.iter().any(|folder| replay.parent() == Some(folder)) || folders.iter().any(is_in)
    }

    fn review_path(&self, replay: &Path) -> Option<PathBuf> {
        let name = replay.file_name().filter(|_| self.holds_replay(replay))?;
        Some((self.folder().join(FOLDER).join(name)).with_added_extension("json"))
    }
}
